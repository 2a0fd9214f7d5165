<script lang="ts">
  import type { Run } from '../../core/records/run.ts';
  import { counted } from '../../core/words.ts';
  import Notice from '../components/Notice.svelte';
  import { download } from '../results/download.ts';
  import { Action } from '../state/action.svelte.ts';
  import { jobs } from '../state/job.svelte.ts';
  import { link, route } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';

  const { active, store } = useWorkspace();
  const { saver } = active;
  const action = new Action();
  const run = $derived(saver.unsaved.at(-1)?.run);

  /** On this thread, because a worker would see only what is stored. */
  async function exportRun(run: Run): Promise<void> {
    const { runFileName, writeRunFile } = await import('../../formats/run-file.ts');
    const record = saver.whole((await store.runs.get(run.id)) ?? { run, trials: [] });
    download(new Blob([...writeRunFile(record)]), runFileName(run, 'longtrack.jsonl'));
  }

  function discard(): void {
    if (confirm('Discard what is not stored? Resuming the run asks the model again.')) saver.discard();
  }
</script>

{#if run}
  {const isPaused = $derived(jobs.latest?.holds(run.id))}
  <Notice tone="bad">
    <div class="row spread">
      <p>
        {#if isPaused}
          <strong>The browser's storage is full, so the run is paused.</strong>
          It goes on by itself once there is room.
        {:else}
          <strong>The browser would not store all of the run of {run.model.name}.</strong>
        {/if}
        Only this tab has {counted(saver.unsaved.length, 'finished trial')}, so keep it open.
        {action.error}
      </p>
      <div class="row">
        {#if route().page !== 'storage'}<a class="button" href={link('storage')}>Make room</a>{/if}
        <button onclick={() => action.run(() => exportRun(run))}>Export the run</button>
        {#if !jobs.busy}
          <button onclick={() => active.resume([run.id])}>Store and go on</button>
          <button onclick={discard}>Discard</button>
        {/if}
      </div>
    </div>
  </Notice>
{/if}
