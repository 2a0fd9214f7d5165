<script lang="ts">
  import type { OnPick } from '../../display/curve.ts';
  import { type TextTable, textsOf, type TrialsTable } from '../../display/section.ts';
  import Table from './Table.svelte';

  /** A table of nothing but text. The first cell of a row is its heading, and leads to its trials if it has any. */
  type Props = (TextTable | TrialsTable) & { label: string; grid?: boolean; onpick?: OnPick };

  const { rows, onpick, ...table }: Props = $props();
</script>

<Table {...table}>
  {#each rows as row, line (line)}
    {const [heading, ...cells] = $derived(textsOf(row))}
    <tr>
      <th scope="row">
        {#if onpick && 'trials' in row}
          <button class="link" disabled={row.trials.length === 0} onclick={() => onpick(row)}>
            {heading}
          </button>
        {:else}{heading}{/if}
      </th>
      {#each cells as text, at (at)}
        <td
          class={{
            number: at + 1 >= table.words.length,
            score: 'trials' in row && at + 1 === table.words.length,
          }}
        >
          {text}
        </td>
      {/each}
    </tr>
  {/each}
</Table>

<style>
  .score {
    font-weight: 600;
  }
</style>
