<script lang="ts">
  import { accuracyOf } from '../../core/analysis/accuracy.ts';
  import type { Measure } from '../../core/analysis/cells.ts';
  import { hasFlipped } from '../../core/analysis/compare/compare-runs.ts';
  import type { Comparison } from '../../core/analysis/compare/paired.ts';
  import { verdictInShort } from '../../core/analysis/compare/verdict-words.ts';
  import type { Pair } from '../../core/analysis/statistics/difference.ts';
  import { whole } from '../../core/words.ts';
  import { decimal, figure, points, range } from '../../display/format.ts';
  import Table from '../components/Table.svelte';

  interface Props {
    label: string;
    corner: string;
    rows: { name: string; detail?: string; pairs: Pair[]; comparison: Comparison }[];
    measure: Measure;
    hasVerdicts?: boolean;
    onread: (flipped: Pair[]) => void;
  }

  const { label, corner, rows, measure, hasVerdicts = false, onread }: Props = $props();
  const show = $derived(measure === 'skill' ? decimal : points);
</script>

<Table
  {label}
  words={hasVerdicts ? [corner, 'Verdict'] : [corner]}
  numbers={[
    'Pairs',
    'A right',
    'B right',
    `A minus B, in ${measure === 'skill' ? 'skill' : 'points'}`,
    'Flipped',
  ]}
>
  {#each rows as { name, detail, pairs, comparison }, place (place)}
    {const { difference, low, high, onlyA, onlyB } = $derived(comparison)}
    <tr>
      <th scope="row">{name} <span class="muted">{detail}</span></th>
      {#if hasVerdicts}<td>{verdictInShort(comparison)}</td>{/if}
      <td class="number">{whole(pairs.length)}</td>
      {#each [0, 1] as const as side (side)}
        {const own = $derived(accuracyOf(pairs.map((pair) => pair[side])))}
        <td class="number">{figure(own.accuracy, own)}</td>
      {/each}
      <td class="number">
        {figure(difference, comparison, show)} <span class="muted">({range(low, high, show)})</span>
      </td>
      <td class="number">
        {#if onlyA + onlyB > 0}
          <button class="link" onclick={() => onread(pairs.filter(hasFlipped))}>
            {whole(onlyA + onlyB)}
          </button>
        {:else}0{/if}
      </td>
    </tr>
  {/each}
</Table>
