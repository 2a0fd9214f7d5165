<script lang="ts">
  import type { TalkItem } from '../../../demo/talk/record.ts';
  import { itemLabel, itemLink } from '../../../demo/talk/talk.ts';
  import OutcomeBadge from '../../components/OutcomeBadge.svelte';

  const { items, onchange }: { items: TalkItem[]; onchange: (items: TalkItem[]) => void } = $props();

  function move(item: TalkItem, from: number, to: number): void {
    onchange(items.toSpliced(from, 1).toSpliced(to, 0, item));
  }

  function remove(at: number, title: string): void {
    if (confirm(`Remove item ${at + 1}, "${title}", from the talk?`)) onchange(items.toSpliced(at, 1));
  }
</script>

<ol aria-label="Running order">
  {#each items as item, at (item)}
    {const { title, detail } = $derived(itemLabel(item))}
    <li class="row">
      <b>{at + 1}</b>
      <div>
        <a href={itemLink(item)}>{title}</a>
        <p class="hint">{detail}</p>
      </div>
      {#if item.kind === 'scene'}
        {#each item.seen as { model, outcome }, place (place)}
          <span class="hint">{model} <OutcomeBadge {outcome} /></span>
        {:else}
          <span class="hint">Not rehearsed</span>
        {/each}
      {/if}
      <span>
        <button aria-label="Move item {at + 1} up" disabled={at === 0} onclick={() => move(item, at, at - 1)}>
          ↑
        </button>
        <button
          aria-label="Move item {at + 1} down"
          disabled={at === items.length - 1}
          onclick={() => move(item, at, at + 1)}
        >
          ↓
        </button>
        <button aria-label="Remove item {at + 1}" onclick={() => remove(at, title)}> Remove </button>
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
  }

  li {
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  b {
    width: 1.5em;
    color: var(--muted);
    font-size: var(--text-l);
  }

  div {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
</style>
