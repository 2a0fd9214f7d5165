<script lang="ts">
  import { whole } from '../../core/words.ts';
  import { TEST_LENGTHS } from '../../lab/exam.ts';
  import { BITS, type Training } from '../../lab/record.ts';
  import type { TrainingCell } from '../../lab/results/cells.ts';
  import { jobs } from '../state/job.svelte.ts';
  import { lab } from './lab.svelte.ts';

  const { cell }: { cell: TrainingCell } = $props();

  const reachOf = ({ scores }: Training): number => scores.at(-1)?.length ?? 0;
  const reached = $derived(Math.min(...cell.trainings.map(reachOf)));
  const farther = $derived(TEST_LENGTHS.filter((length) => length > reached));
  let reach = $derived(farther[0] ?? reached);

  function test(): void {
    const short = cell.trainings.filter((training) => reachOf(training) < reach);
    void lab.runTasks(short.map((training) => ({ kind: 'retest', training, reach, bits: BITS.max })));
  }
</script>

{#if farther.length > 0}
  <div class="row">
    <select aria-label="Longest test" bind:value={reach}>
      {#each farther as length (length)}<option value={length}>{whole(length)} steps</option>{/each}
    </select>
    <button disabled={jobs.busy} onclick={test}>Test farther</button>
    <p class="hint">
      Every seed is tested to {whole(reached)} steps. With attention, twice the length takes up to four times as
      long.
    </p>
  </div>
{/if}
