<script lang="ts">
  import { whole } from '../../core/words.ts';
  import type { Preview } from '../../formats/datasets/preview.ts';
  import type { SavedSource } from '../../store/store.ts';
  import Facts from '../components/Facts.svelte';
  import Meter from '../components/Meter.svelte';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { datasetsWorker } from '../state/workers.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import DatasetReading from './DatasetReading.svelte';
  import ExcerptView from './ExcerptView.svelte';
  import { importer } from './importer.svelte.ts';
  import Notices from './Notices.svelte';

  const { preview, onsaved }: { preview: Preview; onsaved: (saved: SavedSource) => void } = $props();
  const { sources } = useWorkspace();
  const saving = new Action();
  let name = $derived(preview.name);

  async function save(): Promise<void> {
    const stored = preview;
    const saved = await datasetsWorker().save(name);
    await sources.refresh();
    if (importer.preview === stored) importer.clear();
    onsaved(saved);
  }
</script>

<Section title="How it was read" note="Nothing is stored yet.">
  {#snippet controls()}
    <form class="row" onsubmit={saving.onSubmit(save)}>
      <label class="row hint">Name <input required maxlength="100" bind:value={name} /></label>
      <button class="primary" disabled={saving.busy}>Store the {preview.kind}</button>
      <button type="button" disabled={saving.busy} onclick={() => importer.clear()}>Discard</button>
    </form>
  {/snippet}
  {#if saving.busy}<Meter label="Storing" />{/if}
  {#if saving.error}<Notice tone="bad">{saving.error}</Notice>{/if}
  {#if preview.kind === 'dataset'}
    <DatasetReading {preview} />
  {:else}
    <Facts column="15rem" facts={{ Length: `about ${whole(preview.tokens)} tokens` }} />
    <Notices notices={preview.notices} />
    <ExcerptView excerpt={preview.text} />
  {/if}
</Section>

<style>
  input {
    color: var(--ink);
    font-size: var(--text-m);
  }
</style>
