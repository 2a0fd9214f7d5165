<script lang="ts">
  import type { Measure } from '../../core/analysis/cells.ts';
  import type { Comparison } from '../../core/analysis/compare/paired.ts';
  import { type DecidedPart, verdictInWords } from '../../core/analysis/compare/verdict-words.ts';
  import { whole } from '../../core/words.ts';
  import { decimal, figure, points, range } from '../../display/format.ts';
  import Facts from '../components/Facts.svelte';
  import Notice from '../components/Notice.svelte';

  interface Props {
    comparison: Comparison;
    parts: readonly DecidedPart[];
    names: readonly [a: string, b: string];
    measure?: Measure;
    warnings: readonly string[];
  }

  const { comparison, parts, names, measure = 'accuracy', warnings }: Props = $props();
  const { pairs, missing, onlyA, onlyB, difference, low, high, p } = $derived(comparison);
  const show = $derived(measure === 'skill' ? decimal : points);
</script>

<div>
  <p class="verdict">{verdictInWords(comparison, names, parts)}</p>
  <p class="hint">A is {names[0]}. B is {names[1]}.</p>
</div>
<Facts
  facts={{
    'A minus B': `${figure(difference, comparison, show)} ${measure === 'skill' ? 'in skill' : 'points'}`,
    '95% interval': range(low, high, show),
    p: p < 0.001 ? 'under 0.001' : p.toFixed(3),
    Pairs: whole(pairs),
    Missing: missing > 0 ? whole(missing) : undefined,
    'Only A right': whole(onlyA),
    'Only B right': whole(onlyB),
  }}
/>
{#if warnings.length > 0}
  <Notice tone="warn">
    {#each warnings as warning (warning)}<span>{warning}</span>{/each}
  </Notice>
{/if}

<style>
  span {
    display: block;
  }

  .verdict {
    font-size: var(--text-xl);
    font-weight: 650;
    letter-spacing: -0.02em;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
