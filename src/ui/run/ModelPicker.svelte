<script lang="ts">
  import type { Snippet } from 'svelte';
  import { bytes, length } from '../../display/format.ts';
  import { buildLabel, inWords } from '../../display/labels.ts';
  import { chooseBuild, ENTRIES, whyNot } from '../../engines/catalogue/choose.ts';
  import { describeDevice } from '../../engines/device/device.ts';
  import { lengthLimit, type Model } from '../../engines/model.ts';
  import Facts from '../components/Facts.svelte';
  import Section from '../components/Section.svelte';
  import { chosenModelId } from '../state/preferences.ts';
  import { link } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import BackendChoice from './BackendChoice.svelte';
  import ServerOptions from './ServerOptions.svelte';
  import SetupOptions from './SetupOptions.svelte';

  const { model, children }: { model: Model | undefined; children: Snippet } = $props();
  const { device, ownModels } = useWorkspace();

  const entries = $derived([
    ...ownModels.list.map((own) => ({ id: own.id, name: `${own.name} (yours)`, builds: [own] })),
    ...ENTRIES,
  ]);
  const entry = $derived(entries.find(({ builds }) => builds.some(({ id }) => id === model?.id)));
  const isServed = $derived(model?.engine === 'endpoint');

  function cost(build: Model | undefined): string {
    if (!build) return 'cannot run here';
    return build.engine === 'endpoint' ? buildLabel(build) : bytes(build.downloadBytes);
  }

  function chooseEntry(id: string): void {
    const chosen = entries.find((candidate) => candidate.id === id);
    chosenModelId.value = (chosen && chooseBuild(chosen, device))?.id ?? '';
  }
</script>

<Section title="Model" note={isServed ? undefined : describeDevice(device)}>
  {#snippet controls()}
    <a class="hint" href={link('models')}>Add your own, or set a mirror</a>
  {/snippet}

  <div class="columns" style:--column="17rem">
    <label class="field">
      <span>Model</span>
      <select bind:value={() => entry?.id ?? '', chooseEntry}>
        {#each entries as option (option.id)}
          {const build = $derived(chooseBuild(option, device))}
          <option value={option.id} disabled={!build}>
            {option.name} · {cost(build)}
          </option>
        {/each}
      </select>
    </label>
    <label class="field">
      <span>Engine and build</span>
      <select bind:value={() => model?.id ?? '', (id) => (chosenModelId.value = id)}>
        {#each entry?.builds ?? [] as build (build.id)}
          {const reason = $derived(whyNot(build, device))}
          <option value={build.id} disabled={reason !== undefined} title={reason}>
            {buildLabel(build)}{reason ? ' · cannot run here' : ''}
          </option>
        {/each}
      </select>
    </label>
  </div>
  {#if model && isServed}
    <ServerOptions {model} />
  {:else if model}
    <Facts
      facts={{
        Download: bytes(model.downloadBytes),
        'Trained length': `${length(lengthLimit(model))} tokens`,
        Architecture: inWords(model.architecture),
        Thinks: model.thinks ? 'Yes' : 'No',
      }}
    />
  {/if}
  {#if model}<SetupOptions {model} />{/if}
  {@render children()}
  {#if model && !isServed}<BackendChoice {model} />{/if}
</Section>
