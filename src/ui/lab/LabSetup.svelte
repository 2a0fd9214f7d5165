<script lang="ts">
  import { untrack } from 'svelte';
  import { counted, whole } from '../../core/words.ts';
  import { hasUsableGpu } from '../../engines/device/device.ts';
  import type { Processor } from '../../lab/choose-backend.ts';
  import { layoutOf } from '../../lab/model.ts';
  import { recipeId, TRAIN_LENGTHS, UPDATES, WIDTHS } from '../../lab/record.ts';
  import { ARCHITECTURE_LABELS, PROBLEM_LABELS } from '../../lab/results/labels.ts';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import { parseRoute } from '../state/fragment.ts';
  import { jobs } from '../state/job.svelte.ts';
  import { Remembered } from '../state/remembered.svelte.ts';
  import { link, route } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { lab } from './lab.svelte.ts';
  import Picks from './Picks.svelte';
  import { faultOf, FIRST_SETUP, MOST_SEEDS, queryOf, recipesOf, setupFrom, setupSchema } from './setup.ts';

  const { device } = useWorkspace();
  const remembered = new Remembered('lab', setupSchema, FIRST_SETUP);
  let setup = $state(remembered.value);
  let processor: Processor = $state(hasUsableGpu(device) ? 'faster' : 'wasm');
  let isBadLink = $state(false);

  const fault = $derived(faultOf(setup));
  const recipes = $derived(fault ? [] : recipesOf(setup));
  const missing = $derived(
    recipes.filter((recipe) => !lab.trainings.some(({ id }) => id === recipeId(recipe))),
  );
  const isRepeat = $derived(recipes.length > 0 && missing.length === 0);
  const sizes = $derived([...new Set(recipes.map((recipe) => layoutOf(recipe).size))].sort((a, b) => a - b));

  $effect.pre(() => {
    const { query } = route();
    const linked = query.size > 0 ? setupFrom(query) : undefined;
    isBadLink = query.size > 0 && !linked;
    if (linked) setup = linked;
  });

  // The address always holds the set-up, to be copied. Replacing it raises no event, so this does not loop.
  $effect(() => {
    // The address changes a moment before the route does.
    if (fault || route().page !== 'lab' || parseRoute(location.hash).page !== 'lab') return;
    remembered.value = $state.snapshot(setup);
    history.replaceState(null, '', link('lab', '', queryOf(setup)));
  });

  // The charts are those of the set-up in the form, unless a model is learning in them.
  $effect.pre(() => {
    if (recipes[0] && !untrack(() => lab.busy)) lab.shown = recipes[0];
  });

  function train(): void {
    const loss =
      'Training again replaces the stored models of this set-up, with their farther and rounded tests.';
    if (!isRepeat) lab.train(missing, processor);
    else if (confirm(loss)) lab.train(recipes, processor);
  }
</script>

<Section title="What to train">
  {#if isBadLink}<Notice tone="warn">This link's set-up could not be read. Choose one below.</Notice>{/if}
  <div class="columns" style:--column="24rem">
    <Picks legend="Problems" labels={PROBLEM_LABELS} bind:picked={setup.problems} />
    <Picks legend="Architectures" labels={ARCHITECTURE_LABELS} bind:picked={setup.archs} />
  </div>
  <div class="columns" style:--column="8.5rem">
    <label class="field">
      <span>Size</span>
      <select bind:value={setup.width}>
        {#each WIDTHS as width (width)}<option value={width}>Width {width}</option>{/each}
      </select>
    </label>
    <label class="field">
      <span>Training length</span>
      <select bind:value={setup.trainLength}>
        {#each TRAIN_LENGTHS as length (length)}<option value={length}>{length} steps</option>{/each}
      </select>
    </label>
    <label class="field">
      <span>Updates</span>
      <input type="number" min={UPDATES.min} max={UPDATES.max} bind:value={setup.updates} />
    </label>
    <label class="field">
      <span>First seed</span>
      <input type="number" min="0" bind:value={setup.seed} />
    </label>
    <label class="field">
      <span>Seeds</span>
      <input type="number" min="1" max={MOST_SEEDS} bind:value={setup.seeds} />
    </label>
    {#if device.gpu}
      <label class="field">
        <span>Train on</span>
        <select bind:value={processor}>
          <option value="faster">The faster</option>
          <option value="wasm">CPU</option>
          <option value="webgpu">{device.gpu.software ? 'Simulated GPU' : 'GPU'}</option>
        </select>
      </label>
    {/if}
  </div>
  <div class="row">
    <button class="primary" disabled={jobs.busy || fault !== undefined} onclick={train}>
      {isRepeat ? 'Train again' : 'Train'}
    </button>
    <p class="hint" role="status">
      {#if fault}
        {fault}
      {:else}
        {counted(recipes.length, 'model')} of
        {[...new Set([sizes[0], sizes.at(-1)])].map((size = 0) => whole(size)).join(' to ')} parameters, each with
        the same budget.
        {#if missing.length < recipes.length}Already trained: {recipes.length - missing.length}.{/if}
      {/if}
    </p>
  </div>
</Section>
