<script lang="ts">
  import { bytes } from '../../display/format.ts';
  import { buildLabel } from '../../display/labels.ts';
  import type { Model } from '../../engines/model.ts';
  import Meter from '../components/Meter.svelte';
  import Section from '../components/Section.svelte';
  import BusyNotice from '../job/BusyNotice.svelte';
  import JobNotices from '../job/JobNotices.svelte';
  import { modelsToOffer } from '../job/models-to-offer.ts';
  import { jobs } from '../state/job.svelte.ts';
  import { chosenModelId } from '../state/preferences.ts';
  import { link } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { type LiveModels, secondModelId } from './live-models.svelte.ts';

  const { live }: { live: LiveModels } = $props();
  const workspace = useWorkspace();
  const { status, loading, models } = $derived(live);
  const [first, second] = $derived(models);

  const all = $derived(modelsToOffer(workspace, models));
  const others = $derived(all.filter(({ id }) => id !== first?.id));
  const label = (model: Model): string =>
    `${model.name} · ${model.engine === 'endpoint' ? buildLabel(model) : bytes(model.downloadBytes)}`;
  const note = $derived(
    status === 'ready'
      ? `Replies are live. ${live.together ? '' : 'Memory is short, so the two models take turns.'}`
      : 'Until you load one, replies come from a recording of a real model. A model is downloaded once, and kept.',
  );
</script>

<Section title="Live model" {note}>
  {#snippet controls()}<a class="hint" href={link('models')}>Add your own, or a server</a>{/snippet}
  <div class="row">
    <label class="field">
      <span>Model</span>
      <select
        disabled={status !== 'off'}
        bind:value={() => first?.id ?? '', (id) => (chosenModelId.value = id)}
      >
        {#each all as model (model.id)}<option value={model.id}>{label(model)}</option>{/each}
      </select>
    </label>
    <label class="field">
      <span>Beside it</span>
      <select
        disabled={status !== 'off'}
        bind:value={() => second?.id ?? '', (id) => (secondModelId.value = id)}
      >
        <option value="">No second model</option>
        {#each others as model (model.id)}<option value={model.id}>{label(model)}</option>{/each}
      </select>
    </label>
    {#if status === 'off'}
      <button class="primary" disabled={jobs.busy || !first} onclick={() => live.load()}>
        {second ? 'Load both' : 'Load the model'}
      </button>
    {:else}
      <button onclick={() => live.unload()}>{status === 'ready' ? 'Unload' : 'Cancel'}</button>
    {/if}
  </div>
  {#if loading}
    {const { model, progress } = $derived(loading)}
    <p class="hint">
      {progress.phase === 'download'
        ? `Downloading ${model.name}: ${bytes(progress.done)}`
        : `Loading ${model.name}`}
    </p>
    <Meter label="Loading" {...progress.phase === 'download' ? progress : {}} />
  {/if}
  {#if status === 'off'}<BusyNotice job={live.job} />{/if}
</Section>
<JobNotices job={live.job} onfallback={(model, failure) => live.fallBack(failure.model, model)} />

<style>
  .row {
    align-items: end;
  }

  label {
    flex: 1 1 14rem;
  }
</style>
