<script lang="ts">
  import { range } from '../../core/lists.ts';
  import { usualReach } from '../../lab/exam.ts';
  import { BITS, type Training } from '../../lab/record.ts';
  import { bitsLabel, recipeLabel } from '../../lab/results/labels.ts';
  import { spreadOf } from '../../lab/results/seed-spread.ts';
  import { jobs } from '../state/job.svelte.ts';
  import { lab } from './lab.svelte.ts';
  import LengthChart from './LengthChart.svelte';

  const USUAL = [11, 8, 6, 4];
  const OPTIONS = [
    { label: '11, 8, 6 and 4 bits', all: USUAL },
    ...range(BITS.max - BITS.min).map((fewer) => {
      const bits = BITS.max - 1 - fewer;
      return { label: bitsLabel(bits), all: [bits] };
    }),
  ];

  const { training }: { training: Training } = $props();
  const { recipe, scores, rounded } = $derived(training);
  let chosen = $state.raw(USUAL);

  const curves = $derived(
    [{ bits: BITS.max, scores }, ...rounded].map(({ bits, scores }, place) => ({
      label: bitsLabel(bits),
      place,
      points: spreadOf([scores]),
    })),
  );

  function test(): void {
    void lab.runTasks(
      chosen.map((bits) => ({ kind: 'retest', training, reach: usualReach(recipe.arch), bits })),
    );
  }
</script>

<figure class="stack" style:--gap="var(--space-2)">
  <figcaption>
    <h3>With fewer bits</h3>
    <p class="hint">
      The same model, with each number of its state rounded to so many significant bits after every step.
    </p>
  </figcaption>
  <LengthChart
    label="Accuracy with a rounded state"
    note="{recipeLabel(recipe)}."
    {curves}
    problem={recipe.problem}
    trainLength={recipe.trainLength}
  />
  <div class="row">
    <select aria-label="Bits to keep" bind:value={chosen}>
      {#each OPTIONS as { label, all } (label)}<option value={all}>{label}</option>{/each}
    </select>
    <button disabled={jobs.busy} onclick={test}>Round and test</button>
  </div>
</figure>
