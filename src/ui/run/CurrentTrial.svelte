<script lang="ts">
  import type { RunRecord } from '../../core/records/run.ts';
  import { parseId } from '../../core/tasks/sample-id.ts';
  import { counted, whole } from '../../core/words.ts';
  import { bytes } from '../../display/format.ts';
  import { cellTitle, sampleDetails } from '../../display/labels.ts';
  import type { Progress } from '../../engines/engine.ts';
  import Meter from '../components/Meter.svelte';
  import OutcomeBadge from '../components/OutcomeBadge.svelte';
  import { trialLink } from '../results/links.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { lagging } from './lagging.svelte.ts';

  const { record }: { record: RunRecord } = $props();
  const { active } = useWorkspace();

  const RECENT_TRIALS = 5;
  const recent = $derived(record.trials.slice(-RECENT_TRIALS).reverse());
  const CPU_REDRAW_MS = 1000;
  const current = lagging(
    () => ({ step: active.current.step, progress: active.wait ?? active.progress }),
    () => (active.busy && active.current.engine?.backend === 'wasm' ? CPU_REDRAW_MS : 0),
  );
  const { step, progress } = $derived(current.value);

  function describe(progress: Progress | undefined): string {
    switch (progress?.phase) {
      case 'download':
        return `Downloading: ${bytes(progress.done)}${progress.total ? ` of ${bytes(progress.total)}` : ''}`;
      case 'load':
        return 'Loading the model';
      case 'self-check':
        return 'Checking that the engine computes rightly on this device';
      case 'waiting':
        return 'Waiting for the server';
      case 'prefill':
        return `Reading the prompt: ${whole(progress.done)} of ${counted(progress.total, 'token')}`;
      case 'decode':
        return `Replying: ${counted(progress.done, 'token')}`;
      case undefined:
        return active.current.engine ? 'Reading the prompt' : 'Starting the engine';
    }
  }

  function sampleName(id: string): string {
    const { sources } = record.run;
    return `${cellTitle(parseId(id).cell, sources)}, ${sampleDetails(id, sources)}`;
  }
</script>

<div class="panes">
  {#if active.busy}
    <div class="stack" style:--gap="var(--space-2)">
      <h3>{step && active.current.engine ? sampleName(step.id) : 'Getting the model ready'}</h3>
      <p class="hint">{describe(progress)}</p>
      <Meter label="This step" {...progress && 'total' in progress ? progress : {}} />
      <div class="reply" role="log" aria-live="off" aria-label="Reply">
        <pre>{progress?.phase === 'decode' ? progress.text : ''}</pre>
      </div>
    </div>
  {/if}
  <ul aria-label="Latest trials">
    {#each recent as trial (trial)}
      <li>
        <span><OutcomeBadge outcome={trial.outcome} /></span>
        <a href={trialLink(record.run.id, trial)}>{sampleName(trial.id)}</a>
        <span class="muted">
          {#if trial.answer !== null}said {trial.answer}{/if}{#if trial.outcome === 'wrong'}, not
            {trial.sample?.target}{/if}
        </span>
      </li>
    {/each}
  </ul>
</div>

<style>
  .panes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-4) var(--space-6);
  }

  /* The reversed column keeps the end of a long reply in view. */
  .reply {
    display: flex;
    flex-direction: column-reverse;
    height: 5.5rem;
    padding: var(--space-2) var(--space-3);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  pre {
    flex: 1 0 auto;
  }

  ul {
    margin: 0;
    padding: 0;
    font-size: var(--text-s);
  }

  li {
    display: grid;
    grid-template-columns: 6.5rem minmax(0, 3fr) minmax(0, 2fr);
    align-items: center;
    gap: var(--space-2);
    height: 2rem;
  }

  li > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
