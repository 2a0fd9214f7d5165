<script lang="ts">
  import { valueOrError } from '../../core/input-error.ts';
  import { sumOf } from '../../core/lists.ts';
  import type { Cell } from '../../core/tasks/sample-id.ts';
  import { counted, whole } from '../../core/words.ts';
  import { duration } from '../../display/format.ts';
  import { SETUP_COUNT } from '../../experiments/choose/choice.ts';
  import { contextsNeeded } from '../../experiments/choose/loss.ts';
  import { contextsPerRound, usableCells } from '../../experiments/choose/questions.ts';
  import { trialSeconds } from '../../experiments/suite/pace.ts';
  import Notice from '../components/Notice.svelte';
  import BusyNotice from '../job/BusyNotice.svelte';
  import JobNotices from '../job/JobNotices.svelte';
  import { jobs } from '../state/job.svelte.ts';
  import { paceOfOne } from '../state/pace.ts';
  import { samplesWorker } from '../state/workers.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { activeChoice } from './active-choice.svelte.ts';
  import { draft } from './choice-draft.svelte.ts';

  const workspace = useWorkspace();
  const { device } = workspace;

  /** Sizing makes a sample of each cell, so it waits for a pause in the typing. */
  const TYPING_MS = 300;
  let usable: { cells: Cell[]; refusals: string[] } | undefined = $state.raw();

  const asked = $derived(valueOrError(() => draft.cells()));
  const planned = $derived(
    valueOrError(
      () =>
        usable && { choice: draft.choice(usable.cells), setups: draft.setups(), seconds: draft.seconds() },
    ),
  );
  const error = $derived(
    asked.error ?? planned.error ?? (usable?.cells.length === 0 ? usable.refusals[0] : undefined),
  );

  $effect(() => {
    const [cells, { mode }] = [asked.value ?? [], draft];
    let isCurrent = true;
    usable = undefined;
    const timer = setTimeout(async () => {
      const found = await usableCells(cells, mode, samplesWorker());
      if (isCurrent) usable = found;
    }, TYPING_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  });
</script>

<section class="plan card stack" aria-label="Plan">
  {#if draft.rows.length < SETUP_COUNT.fewest}
    <p class="muted">Pick a model and tick two or more of its set-ups, or add a folder or a server.</p>
  {:else if error}
    <Notice tone="bad">{error}</Notice>
  {:else if !planned.value}
    <p class="muted">Sizing the tasks…</p>
  {:else}
    {const { choice, setups, seconds } = $derived(planned.value)}
    {const { cells, mode, budget, maxLoss } = $derived(choice)}
    {const contexts = $derived(contextsNeeded(maxLoss, setups.length - 1))}
    {const roundSeconds = $derived(
      sumOf(setups.slice(0, 2), ({ model }) =>
        sumOf(cells, ({ tokens }) =>
          trialSeconds(tokens ?? 0, mode, budget, model, paceOfOne(model, device)),
        ),
      ),
    )}
    {const needed = $derived(roundSeconds * Math.ceil(contexts / contextsPerRound(cells)))}
    <div>
      <p class="estimate">From {duration(needed)}</p>
      <p class="hint">
        to show that one set-up is as good, which takes at least {whole(contexts)} contexts. A large loss shows
        sooner.
        {setups.slice(0, 2).every(({ model }) => paceOfOne(model, device).measured)
          ? 'The speeds are from earlier runs here.'
          : 'The speeds are a rough guess until they have run here.'}
        Any download comes out of the time.
      </p>
    </div>
    {#if needed > seconds}
      <Notice tone="warn">
        That is more than you have given, so expect speeds, memory and large losses only. You can add time
        afterwards, or widen the margin or shorten the lengths now.
      </Notice>
    {/if}
    {#if usable?.refusals.length}
      <Notice>
        Left out: {counted(usable.refusals.length, 'cell')} too short for the task, or without this mode.
      </Notice>
    {/if}
    <BusyNotice job={activeChoice} />
    <JobNotices job={activeChoice} />
    <button
      class="primary"
      disabled={jobs.busy}
      onclick={() => activeChoice.start(choice, setups, seconds, workspace)}
    >
      Start
    </button>
  {/if}
</section>
