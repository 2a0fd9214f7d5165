<script lang="ts">
  import { sumOf } from '../../core/lists.ts';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { link } from '../state/route.svelte.ts';
  import { type KindWords, size } from './kinds.ts';
  import type { Row, Work } from './rows.ts';

  interface Props {
    words: KindWords;
    rows: Row[];
    work: Work;
    onremove: (row: Row) => Promise<void>;
  }

  const { words, rows, work, onremove }: Props = $props();
  const action = new Action();
</script>

<Section title={words.title}>
  {#snippet controls()}
    {#if rows.length > 1}<span class="hint">{size(sumOf(rows, ({ bytes }) => bytes))} in all</span>{/if}
  {/snippet}
  {#if action.error}<Notice tone="bad">{action.error}</Notice>{/if}
  {#if rows.length > 0}
    <Table label={words.title} words={['Name']} numbers={['Size']} actions>
      {#each rows as row (row.id)}
        <tr>
          <th scope="row"><strong>{row.name}</strong> <span class="muted">{row.detail}</span></th>
          <td class="number">{size(row.bytes)}</td>
          <td class="number">
            {#if row.isUsedBy(work)}
              <span class="muted">In use</span>
            {:else}
              <button
                class="link"
                aria-label="Delete {row.name}"
                disabled={action.busy}
                onclick={() => action.run(() => onremove(row))}
              >
                Delete
              </button>
            {/if}
          </td>
        </tr>
      {/each}
    </Table>
  {:else if words.none}
    <p class="muted">None yet. <a href={link(words.none.page)}>{words.none.text}</a>.</p>
  {/if}
</Section>

<style>
  th {
    width: 100%;
    overflow-wrap: anywhere;
  }

  strong {
    margin-right: var(--space-2);
  }

  th span {
    display: inline-block;
  }
</style>
