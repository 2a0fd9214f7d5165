<script lang="ts">
  import { bytes, length } from '../../display/format.ts';
  import { buildLabel, inWords } from '../../display/labels.ts';
  import { whyNot } from '../../engines/catalogue/choose.ts';
  import { estimateMemory } from '../../engines/catalogue/memory.ts';
  import { withMirrors } from '../../engines/catalogue/mirror.ts';
  import { lengthLimit, type Model } from '../../engines/model.ts';
  import { draft } from '../run/draft.svelte.ts';
  import type { Action } from '../state/action.svelte.ts';
  import { jobs } from '../state/job.svelte.ts';
  import { chosenModelId, mirrors } from '../state/preferences.ts';
  import { link } from '../state/route.svelte.ts';
  import { filesOf } from '../state/workers.ts';
  import { useWorkspace } from '../state/workspace.ts';

  interface Props {
    model: Model;
    tokens: number;
    action: Action;
    /** The user added it. */
    own?: boolean;
  }

  const { model, tokens, action, own = false }: Props = $props();
  const { active, device, ownModels } = useWorkspace();

  const mirrored = $derived(withMirrors(model, mirrors.value));
  const obstacle = $derived(whyNot(model, device));
  const isServed = $derived(model.engine === 'endpoint');
  let stored = $derived(obstacle || isServed ? Promise.resolve(false) : filesOf(model).isStored(mirrored));

  function use(): void {
    chosenModelId.value = model.id;
    active.dismiss();
    location.hash = link('run');
  }

  async function forget(): Promise<void> {
    const question = own
      ? `Remove ${model.name} from this browser?`
      : `Delete this browser's copy of ${model.name}?`;
    if (!confirm(`${question} Its runs are kept.`)) return;
    if (!isServed) await filesOf(model).forget(mirrored);
    stored = Promise.resolve(false);
    if (!own) return;
    await ownModels.remove(model);
    draft.queued = draft.queued.filter(({ id }) => id !== model.id);
  }
</script>

<tr>
  <th scope="row">
    <strong>{model.name}</strong>
    {#if own}<span class="muted">yours</span>{/if}
  </th>
  <td>{buildLabel(model)}</td>
  <td>{inWords(model.architecture)}</td>
  <td>{model.thinks === null ? 'Unknown' : model.thinks ? 'Yes' : 'No'}</td>
  <td class="number">{isServed ? '–' : bytes(model.downloadBytes)}</td>
  <td class="number">{model.trainedLength === null ? 'Unknown' : length(model.trainedLength)}</td>
  <td class="number">
    {isServed ? '–' : tokens > lengthLimit(model) ? 'too long' : bytes(estimateMemory(model, tokens))}
  </td>
  <td class="number">
    {#await stored.catch(() => false) then isStored}
      {#if isStored || own}
        <button class="link" disabled={jobs.busy} onclick={() => action.run(forget)}>
          {own ? 'Remove' : 'Delete download'}
        </button>
      {/if}
    {/await}
    {#if obstacle}
      <span class="muted" title={obstacle}>Cannot run here</span>
    {:else}
      <button class="link" aria-label="Use {model.name}" onclick={use}>Use</button>
    {/if}
  </td>
</tr>

<style>
  td > * {
    margin-left: var(--space-3);
  }
</style>
