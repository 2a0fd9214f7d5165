<script lang="ts">
  import { bytes } from '../../display/format.ts';
  import { buildLabel } from '../../display/labels.ts';
  import { ARCHITECTURE_TRIO } from '../../engines/catalogue/choose.ts';
  import { chosenModelId } from '../state/preferences.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { runnableModels } from './chosen-model.ts';
  import { draft } from './draft.svelte.ts';

  const workspace = useWorkspace();
  const others = $derived(
    runnableModels(workspace).filter(({ id }) => !draft.queued.some((one) => one.id === id)),
  );

  function add({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    draft.queued = [...draft.queued, ...others.filter(({ id }) => id === select.value)];
    select.value = '';
  }

  function compareArchitectures(): void {
    chosenModelId.value = ARCHITECTURE_TRIO[0]?.id ?? '';
    draft.queued = ARCHITECTURE_TRIO.slice(1);
    draft.suite = 'ladder';
    // The recurrent model is not instruction-tuned, so only likelihood is fair to all three.
    draft.modes = 'likelihood';
  }
</script>

{#each draft.queued as model (model.id)}
  <p class="row spread queued">
    <span>
      Then <strong>{model.name}</strong>
      <span class="muted">
        {model.engine === 'endpoint'
          ? buildLabel(model)
          : `${model.architecture}; ${buildLabel(model)}; ${bytes(model.downloadBytes)}`}
      </span>
    </span>
    <button class="link" onclick={() => (draft.queued = draft.queued.filter((other) => other !== model))}>
      Remove
    </button>
  </p>
{/each}
<div class="row hint">
  <select aria-label="Queue another model" onchange={add}>
    <option value="">Queue another model…</option>
    {#each others as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <button class="link" onclick={compareArchitectures}>
    Set a transformer against a hybrid and a recurrent model
  </button>
</div>

<style>
  .queued {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-s);
  }
</style>
