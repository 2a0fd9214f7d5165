<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Headings of the columns of words, which come first. */
    words: string[];
    numbers?: string[];
    /** A last column with no visible heading. */
    actions?: boolean;
    /** Its columns must line up, so on a phone it scrolls. Any other table becomes a list there. */
    grid?: boolean;
    children: Snippet;
  }

  const { label, words, numbers = [], actions = false, grid = false, children }: Props = $props();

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
  <table class={{ stacked: !grid }}>
    <thead>
      <tr>
        {#each words as heading, place (place)}<th scope="col">{heading}</th>{/each}
        {#each numbers as heading, place (place)}<th scope="col" class="number">{heading}</th>{/each}
        {#if actions}<th scope="col"><span class="visually-hidden">Actions</span></th>{/if}
      </tr>
    </thead>
    <tbody {@attach !grid && labelCells}>{@render children()}</tbody>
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

      th .muted {
        font-weight: 400;
      }

      strong {
        font-weight: inherit;
      }

      td::before {
        color: var(--muted);
        content: attr(data-heading) ' ';
      }

      td:empty {
        display: none;
      }

      td[data-heading=''] {
        margin-left: auto;
      }
    }
  }
</style>
