<script lang="ts">
  import { hasLayer } from '../../lab/model.ts';
  import type { TrainingCell } from '../../lab/results/cells.ts';
  import { recipeLabel, verdictInWords } from '../../lab/results/labels.ts';
  import { verdictOf } from '../../lab/results/verdict.ts';
  import Section from '../components/Section.svelte';
  import Eigenvalues from './Eigenvalues.svelte';
  import Rounding from './Rounding.svelte';
  import TestFarther from './TestFarther.svelte';

  const { cells }: { cells: TrainingCell[] } = $props();
  let pickedId = $state('');

  const models = $derived(cells.flatMap((cell) => cell.trainings.map((training) => ({ cell, training }))));
  const model = $derived(
    models.find(({ training }) => training.id === pickedId) ??
      models.find(({ cell }) => cell.arch === 'deltanet') ??
      models[0],
  );
</script>

{#if model}
  {const { cell, training } = $derived(model)}
  <Section
    title="A closer look"
    note="{verdictInWords(verdictOf(training.scores, training.recipe.trainLength))}."
  >
    {#snippet controls()}
      <select aria-label="Model to look at" bind:value={() => training.id, (id) => (pickedId = id)}>
        {#each models as { training: { id, recipe } } (id)}<option value={id}>
            {recipeLabel(recipe)}
          </option>{/each}
      </select>
    {/snippet}
    {#if hasLayer(cell.arch, 'delta')}
      <div class="columns" style:--column="24rem">
        <Eigenvalues {training} />
        <Rounding {training} />
      </div>
    {:else}
      <p class="hint">
        A transformer has no recurrent state, so there are no eigenvalues to show and nothing to round. Choose
        a DeltaNet or a hybrid for those.
      </p>
    {/if}
    <TestFarther {cell} />
  </Section>
{/if}
