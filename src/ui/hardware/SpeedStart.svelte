<script lang="ts">
  import { valueOrError } from '../../core/input-error.ts';
  import { duration } from '../../display/format.ts';
  import { memoryWarning } from '../../engines/catalogue/memory.ts';
  import type { Model } from '../../engines/model.ts';
  import { speedSeconds } from '../../experiments/speed/duration.ts';
  import { windowAt } from '../../experiments/speed/protocol.ts';
  import Notice from '../components/Notice.svelte';
  import BusyNotice from '../job/BusyNotice.svelte';
  import { jobs } from '../state/job.svelte.ts';
  import { basisOf, paceOfOne } from '../state/pace.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { activeSpeed } from './active-speed.svelte.ts';
  import { planSpeed, speedDraft } from './speed-draft.svelte.ts';

  const { model }: { model: Model } = $props();
  const workspace = useWorkspace();
  const { device } = workspace;

  /** What the protocol takes at most on a laptop's GPU. */
  const USUAL_SECONDS = 300;

  const pace = $derived(paceOfOne(model, device));
  const { value: plan, error } = $derived(valueOrError(() => planSpeed(model, device)));
</script>

<section class="plan card stack" aria-label="Plan">
  {#if plan}
    {const { settings } = $derived(plan)}
    {const { fixed, climb } = $derived(speedSeconds(model, settings, pace))}
    {const warning = $derived(memoryWarning(model, windowAt(Math.max(...settings.depths), settings), device))}
    <div>
      <p class="estimate">About {duration(fixed)}</p>
      <p class="hint">
        {basisOf([pace])}{model.engine === 'endpoint' ? '' : ', plus any download'}.
        {#if climb > 0 && model.trainedLength !== null}
          The climb adds up to {duration(climb)}.
        {:else if settings.climb && climb > 0}
          The climb adds to that, as far as the server lets it go.
        {/if}
      </p>
    </div>
    {#if fixed - settings.sustainedSeconds > USUAL_SECONDS && speedDraft.length !== 'shortest'}
      <Notice tone="warn">
        That is long. A shorter test or a smaller model is quicker, but does not give the headline score.
      </Notice>
    {/if}
    {#if warning && model.engine !== 'endpoint'}<Notice tone="warn">{warning}</Notice>{/if}
  {:else}
    <Notice tone="bad">{error}</Notice>
  {/if}
  <BusyNotice job={activeSpeed} />
  <button
    class="primary"
    disabled={!plan || jobs.busy}
    onclick={() => plan && activeSpeed.start(plan, workspace)}
  >
    Start
  </button>
  <p class="hint">
    Plug in, close other programs, and keep this tab in view. If you stop, what was measured is kept.
  </p>
</section>
