<script lang="ts">
  import { untrack } from 'svelte';
  import { withJudgements } from '../../records/judgement.ts';
  import type { RunRecord } from '../../records/run.ts';
  import { nameOf } from '../../records/setup.ts';
  import { type Judgement, type Trial, trialKey } from '../../records/trial.ts';
  import type { Selection } from '../../display/curve.ts';
  import { nameChartModels } from '../charts/chart-models.ts';
  import Notice from '../components/Notice.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import { dateTime } from '../../display/format.ts';
  import { Action } from '../state/action.svelte.ts';
  import { link, route } from '../state/route.svelte.ts';
  import { withRunLock } from '../state/run-lock.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import TrialBrowser from '../trials/TrialBrowser.svelte';
  import Capabilities from './Capabilities.svelte';
  import CapabilityMap from './CapabilityMap.svelte';
  import CellTable from './CellTable.svelte';
  import Curves from './Curves.svelte';
  import Diagnoses from './Diagnoses.svelte';
  import EffectiveLengths from './EffectiveLengths.svelte';
  import ExtendRun from './ExtendRun.svelte';
  import FactCurves from './FactCurves.svelte';
  import FormatGrid from './FormatGrid.svelte';
  import InTurn from './InTurn.svelte';
  import Judging from './Judging.svelte';
  import PositionMap from './PositionMap.svelte';
  import RunActions from './RunActions.svelte';
  import RunDetails from './RunDetails.svelte';
  import Speed from './Speed.svelte';
  import Thinking from './Thinking.svelte';
  import { trialLink } from './links.ts';
  import { countedTrials } from './summaries.ts';

  let { record }: { record: RunRecord } = $props();
  const { store } = useWorkspace();
  const { run, trials } = $derived(record);
  const counted = $derived({ run, trials: countedTrials(record) });
  const action = new Action();
  let exportNotices: string[] = $state([]);
  nameChartModels(() => [run]);

  const everything = $derived({ name: 'Every trial', trials });
  const linked = $derived(
    trials.find(({ id, mode }) => id === route().query.get('trial') && mode === route().query.get('mode')),
  );
  let selection: Selection | undefined = $state.raw(untrack(() => linked && everything));
  const onpick = (picked: Selection): void => void (selection = picked);

  function replace(changed: Trial): void {
    const swap = (list: readonly Trial[]): Trial[] =>
      list.map((old) => (trialKey(old) === trialKey(changed) ? changed : old));
    record = { run, trials: swap(trials) };
    selection &&= { ...selection, trials: swap(selection.trials) };
  }

  async function overrule(trial: Trial, judgement: Judgement): Promise<void> {
    await withRunLock(run.id, async () => {
      // Another tab may have judged it since this page was opened.
      const stored = (await store.loadRun(run.id))?.trials.find((one) => trialKey(one) === trialKey(trial));
      const changed = withJudgements(stored ?? trial, [judgement]);
      await store.saveTrial(run.id, changed);
      replace(changed);
    });
  }
</script>

<PageHeading
  title={nameOf(run)}
  lead="The {run.suite.name} suite in {run.modes.join(' and ')} mode, seed {run.seed}. Started {dateTime(
    run.createdAt,
  )}."
>
  <button disabled={trials.length === 0} onclick={() => onpick(everything)}>Read the trials</button>
  <RunActions {record} {action} onnotices={(notices) => (exportNotices = notices)} />
</PageHeading>
{#if action.error}<Notice tone="bad">{action.error}</Notice>{/if}
{#each exportNotices as notice (notice)}<Notice>{notice}</Notice>{/each}
{#if route().query.has('trial') && !linked}
  <Notice tone="warn">The link names a trial that this run does not have.</Notice>
{/if}

<RunDetails {record} onlabel={(label) => (record = { run: { ...run, label }, trials })} />
{#if trials.length > 0}
  <Judging {record} {onpick} />
  <InTurn {trials}><Thinking record={counted} {onpick} /></InTurn>
  <InTurn {trials}><EffectiveLengths record={counted} /></InTurn>
  <InTurn {trials}><CapabilityMap trials={counted.trials} {onpick} /></InTurn>
  <InTurn {trials}><Capabilities trials={counted.trials} {onpick} /></InTurn>
  <InTurn {trials}><Curves records={[record]} {onpick} /></InTurn>
  <InTurn {trials}><FormatGrid trials={counted.trials} {onpick} /></InTurn>
  <InTurn {trials}><PositionMap trials={counted.trials} {onpick} /></InTurn>
  <InTurn {trials}><Diagnoses {trials} {onpick} /></InTurn>
  <InTurn {trials}><FactCurves {trials} {onpick} /></InTurn>
  <InTurn {trials}><Speed {trials} /></InTurn>
  <InTurn {trials}><CellTable {...counted} {onpick} /></InTurn>
  <ExtendRun {run} />
{:else}
  <p class="muted">This run has no trials yet. Resume it to get some.</p>
{/if}

{#if selection}
  <TrialBrowser
    {selection}
    first={linked}
    onjudge={overrule}
    onshow={(trial) => location.replace(trialLink(run.id, trial))}
    onclose={() => {
      selection = undefined;
      location.replace(link('results', run.id));
    }}
  />
{/if}
