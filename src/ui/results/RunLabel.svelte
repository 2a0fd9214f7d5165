<script lang="ts">
  import type { Run } from '../../core/records/run.ts';
  import Disclosure from '../components/Disclosure.svelte';
  import Notice from '../components/Notice.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { withRunLock } from '../state/run-lock.ts';
  import { useWorkspace } from '../state/workspace.ts';

  const { run, onlabel }: { run: Run; onlabel: (label: string | undefined) => void } = $props();
  const { store } = useWorkspace();
  const saving = new Action();
  let typed = $derived(run.label ?? '');

  const save = (): Promise<void> =>
    withRunLock(run.id, async () => {
      const label = typed.trim() || undefined;
      // Another tab may have added to it or deleted it.
      const stored = await store.runs.get(run.id);
      if (!stored) throw new Error('This run has been deleted.');
      await store.runs.save({ run: { ...stored.run, label }, trials: [] });
      onlabel(label);
    });
</script>

<Disclosure summary={run.label ? 'Change the label' : 'Give it a label'}>
  <form class="row" onsubmit={saving.onSubmit(save)}>
    <input aria-label="Label" bind:value={typed} />
    <button disabled={saving.busy}>Save the label</button>
  </form>
  <p class="hint">
    Runs with one label count as one set-up, even on a server that cannot identify its weights.
  </p>
  {#if saving.error}<Notice tone="bad">{saving.error}</Notice>{/if}
</Disclosure>
