<script lang="ts">
  import { messageOf } from '../../core/input-error.ts';
  import { failureReport } from '../../display/failure-report.ts';
  import { fallbackLabel } from '../../display/placement.ts';
  import { nextBuild } from '../../engines/catalogue/fallback.ts';
  import { EngineError } from '../../engines/engine-error.ts';
  import type { Model } from '../../engines/model.ts';
  import CopyButton from '../components/CopyButton.svelte';
  import Notice from '../components/Notice.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { type Failure, jobs, type OnFallback } from '../state/job.svelte.ts';
  import { usesGpu } from '../state/pace.ts';
  import { ggufOnGpu } from '../state/preferences.ts';
  import { link } from '../state/route.svelte.ts';
  import { Busy } from '../state/run-lock.ts';
  import { useWorkspace } from '../state/workspace.ts';

  const { failure, verb, onfallback }: { failure: Failure; verb: string; onfallback?: OnFallback } = $props();
  const { device } = useWorkspace();
  const switching = new Action();

  const { model, error } = $derived(failure);
  const kind = $derived(error instanceof EngineError ? error.kind : undefined);
  const next = $derived.by(() => {
    if (!model || !kind || !onfallback) return undefined;
    const other = nextBuild({ model, onGpu: usesGpu(model, device) }, kind, device);
    return other && { model: other, onGpu: other.id !== model.id && usesGpu(other, device) };
  });

  function fallBack(failed: Model, other: Model): unknown {
    if (other.id === failed.id) ggufOnGpu.value = false;
    return onfallback?.(other, { ...failure, model: failed });
  }
</script>

<Notice tone="bad">
  <div class="stack" style:--gap="var(--space-3)">
    <p>
      {#if model}<strong>{model.name}:</strong>{/if}
      {messageOf(error)}
      {#if model?.engine !== 'endpoint' && (kind === 'download' || kind === 'bad_model')}
        On the <a href={link('models')}>Models page</a> you can set a mirror or add a file, and on the
        <a href={link('storage')}>Storage page</a> you can delete a download or make room.
      {/if}
      {switching.error}
    </p>
    {#if !(error instanceof Busy)}
      <div class="row">
        {#if model && next && !jobs.busy}
          <button class="primary" onclick={() => switching.run(() => fallBack(model, next.model))}>
            {verb}
            {fallbackLabel(model, next)}
          </button>
        {/if}
        <CopyButton label="Copy a report" text={failureReport(error, model, device)} />
      </div>
    {/if}
  </div>
</Notice>
