<script lang="ts">
  import {
    compareRuns,
    hasFlipped,
    type Matchup,
    matchupsOf,
    modesOf,
    pairsByTask,
  } from '../../core/analysis/compare/compare-runs.ts';
  import { logprobShift } from '../../core/analysis/compare/logprob-shift.ts';
  import { comparePaired } from '../../core/analysis/compare/paired.ts';
  import type { Pair } from '../../core/analysis/statistics/difference.ts';
  import type { RunRecord } from '../../core/records/run.ts';
  import { counted } from '../../core/words.ts';
  import { shiftInWords } from '../../display/format.ts';
  import { partLabel, taskTitle } from '../../display/labels.ts';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import FlippedPairs from './FlippedPairs.svelte';
  import PairsTable from './PairsTable.svelte';
  import Verdict from './Verdict.svelte';

  const { a, b, names }: { a: RunRecord; b: RunRecord; names: readonly [string, string] } = $props();

  const options = $derived.by((): Matchup[][] => {
    const usual = matchupsOf(a, b);
    const every = modesOf(a).flatMap((ofA) => modesOf(b).map((ofB): Matchup[] => [[ofA, ofB]]));
    return [usual, ...every.filter((one) => String(one) !== String(usual))];
  });
  let chosen = $state(0);
  const { comparison, measure, pairs, parts, refusal, warnings } = $derived(
    compareRuns(a, b, options[chosen]),
  );
  const flipped = $derived(pairs.filter(hasFlipped));
  const shift = $derived(logprobShift(pairs));
  const tasks = $derived(measure === 'accuracy' ? pairsByTask(pairs) : []);
  let reading: Pair[] | undefined = $state.raw();

  const nameOf = ([only, ...more]: Matchup[]): string =>
    only && more.length === 0 ? `A in ${only[0]}, B in ${only[1]}` : 'Every mode that both ran';
</script>

<Section title="Paired comparison" note="On the samples that both runs were given.">
  {#snippet controls()}
    {#if options.length > 1}
      <select aria-label="Modes" bind:value={chosen}>
        {#each options as option, place (place)}<option value={place}>{nameOf(option)}</option>{/each}
      </select>
    {/if}
    {#if flipped.length > 0}
      <button onclick={() => (reading = flipped)}>
        Read the {counted(flipped.length, 'sample')} that flipped
      </button>
    {/if}
  {/snippet}

  {#if refusal}
    <Notice tone="warn">{refusal}</Notice>
  {:else}
    <Verdict {comparison} {parts} {names} {measure} {warnings} />
    {#if shift}<p>From A to B, the right answer's log-probability moves by {shiftInWords(shift)}.</p>{/if}
  {/if}
  {#if !refusal && parts.length > 0}
    <PairsTable
      label="By length and capability"
      corner="Part"
      rows={parts.map((part) => ({ ...part, name: partLabel(part) }))}
      {measure}
      hasVerdicts
      onread={(some) => (reading = some)}
    />
    <p class="hint">A part's verdict allows for there being {parts.length} of them. Its interval does not.</p>
  {/if}
  {#if !refusal && tasks.length > 1}
    <PairsTable
      label="By task"
      corner="Task"
      rows={tasks.map(([task, own]) => ({
        name: taskTitle(task),
        detail: task,
        pairs: own,
        comparison: comparePaired(own),
      }))}
      {measure}
      onread={(some) => (reading = some)}
    />
    <p class="hint">Among many tasks, one in twenty shows a gap by luck.</p>
  {/if}
</Section>

{#if reading}<FlippedPairs pairs={reading} {names} onclose={() => (reading = undefined)} />{/if}
