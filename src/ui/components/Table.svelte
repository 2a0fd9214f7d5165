<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Headings of the columns of words, which come first. */
    words: string[];
    numbers?: string[];
    /** A last column with no visible heading. */
    actions?: boolean;
    /** On a phone each row is a list under its first cell, so that nothing is off screen. */
    stacked?: boolean;
    children: Snippet;
  }

  const { label, words, numbers = [], actions = false, stacked = false, children }: Props = $props();

  /** A stacked cell shows its column's heading. Rows come and go, so they are watched. */
  function labelCells(body: HTMLTableSectionElement): () => void {
    const headings = [...words, ...numbers];
    function mark(): void {
      for (const { cells } of body.rows) {
        for (const cell of cells) cell.dataset.heading = headings[cell.cellIndex] ?? '';
      }
    }
    const observer = new MutationObserver(mark);
    observer.observe(body, { childList: true });
    mark();
    return () => observer.disconnect();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
<div role="group" aria-label={label} tabindex="0">
  <table class={{ stacked }}>
    <thead>
      <tr>
        {#each words as heading, place (place)}<th scope="col">{heading}</th>{/each}
        {#each numbers as heading, place (place)}<th scope="col" class="number">{heading}</th>{/each}
        {#if actions}<th scope="col"><span class="visually-hidden">Actions</span></th>{/if}
      </tr>
    </thead>
    <tbody {@attach stacked && labelCells}>{@render children()}</tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
  }

  @media (max-width: 44rem) {
    .stacked thead {
      display: none;
    }

    .stacked :global {
      tr {
        display: flex;
        flex-wrap: wrap;
        gap: 0 var(--space-4);
        padding-block: var(--space-2);
        border-bottom: 1px solid var(--line);
      }

      tr > * {
        padding: 0;
        border: 0;
        text-align: left;
        white-space: normal;
        overflow-wrap: anywhere;
      }

      th {
        flex-basis: 100%;
        font-weight: 600;
      }

      strong {
        font-weight: inherit;
      }

      td::before {
        color: var(--muted);
        content: attr(data-heading) ' ';
      }

      td[data-heading=''] {
        margin-left: auto;
      }
    }
  }
</style>
