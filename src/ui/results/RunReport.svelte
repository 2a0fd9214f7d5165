<script lang="ts">
  import type { Snippet } from 'svelte';
  import { withJudgements } from '../../core/records/judgement.ts';
  import type { RunRecord } from '../../core/records/run.ts';
  import { nameOf } from '../../core/records/setup.ts';
  import { type Judgement, type Trial, trialKey } from '../../core/records/trial.ts';
  import type { Selection } from '../../display/curve.ts';
  import { dateTime } from '../../display/format.ts';
  import { runInWords } from '../../display/labels.ts';
  import { type LaterSection, runSections } from '../../display/run-sections.ts';
  import { searchSection } from '../../experiments/limits/search-plot.ts';
  import { addressLink } from '../card/references.ts';
  import RunCard from '../card/RunCard.svelte';
  import { nameChartModels } from '../charts/chart-models.ts';
  import Notice from '../components/Notice.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { link, route } from '../state/route.svelte.ts';
  import { withRunLock } from '../state/run-lock.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import TrialBrowser from '../trials/TrialBrowser.svelte';
  import Diagnoses from './Diagnoses.svelte';
  import ExtendRun from './ExtendRun.svelte';
  import InTurn from './InTurn.svelte';
  import Judging from './Judging.svelte';
  import { trialLink } from './links.ts';
  import RunActions from './RunActions.svelte';
  import RunDetails from './RunDetails.svelte';
  import Sections from './Sections.svelte';

  interface Props {
    record: RunRecord;
    /** These three are for a run that is not stored: where it is, what can be done with it, and how it was checked. */
    address?: string;
    children?: Snippet;
    origin?: Snippet;
  }

  let { record, address, children, origin }: Props = $props();
  const { store } = useWorkspace();
  const { run, trials } = $derived(record);
  const { scores, closing } = $derived(runSections(record));
  const action = new Action();
  let exportNotices: string[] = $state([]);
  nameChartModels(() => [run]);

  const everything = $derived({ name: 'Every trial', trials });
  const linked = $derived(
    trials.find(({ id, mode }) => id === route().query.get('trial') && mode === route().query.get('mode')),
  );
  const linkTo = (trial?: Trial): string =>
    address ? addressLink(address, trial) : trial ? trialLink(run.id, trial) : link('results', run.id);
  // The address says which trial is open, so Back closes it and a pasted link opens it.
  let picked: Selection | undefined = $state.raw();
  const selection = $derived(
    linked && (picked?.trials.some((one) => trialKey(one) === trialKey(linked)) ? picked : everything),
  );

  function onpick(selected: Selection): void {
    picked = selected;
    // A gap that a stopped run left is no trial, and has nothing to show.
    const keys = new Set(trials.map(trialKey));
    const first = selected.trials.find((one) => keys.has(trialKey(one)));
    if (first) location.hash = linkTo(first);
  }

  function replace(changed: Trial): void {
    const swap = (list: readonly Trial[]): Trial[] =>
      list.map((old) => (trialKey(old) === trialKey(changed) ? changed : old));
    record = { run, trials: swap(trials) };
    picked &&= { ...picked, trials: swap(picked.trials) };
  }

  async function overrule(trial: Trial, judgement: Judgement): Promise<void> {
    await withRunLock(run.id, async () => {
      // Another tab may have judged it since this page was opened.
      const stored = (await store.runs.get(run.id))?.trials.find((one) => trialKey(one) === trialKey(trial));
      const changed = withJudgements(stored ?? trial, [judgement]);
      await store.runs.saveTrial(run.id, changed);
      replace(changed);
    });
  }
</script>

<PageHeading
  title={nameOf(run)}
  lead="{runInWords(run)}, seed {run.seed}. Started {dateTime(run.createdAt)}."
>
  <button disabled={trials.length === 0} onclick={() => onpick(everything)}>Read the trials</button>
  {#if children}{@render children()}{:else}<RunActions
      {record}
      {action}
      onnotices={(notices) => (exportNotices = notices)}
    />{/if}
</PageHeading>
{#if action.error}<Notice tone="bad">{action.error}</Notice>{/if}
{#each exportNotices as notice (notice)}<Notice>{notice}</Notice>{/each}
{#if route().query.has('trial') && !linked}
  <Notice tone="warn">The link names a trial that this run does not have.</Notice>
{/if}

{#if trials.length > 0}<InTurn {trials}><RunCard {record} {address} /></InTurn>{/if}
{@render origin?.()}
<InTurn {trials}>
  <RunDetails
    {record}
    onlabel={address ? undefined : (label) => (record = { run: { ...run, label }, trials })}
  />
</InTurn>
{#snippet inTurns(sections: LaterSection[])}
  {#each sections as workOut, place (place)}
    <InTurn {trials}><Sections of={workOut()} {onpick} /></InTurn>
  {/each}
{/snippet}
{#if trials.length > 0}
  {#if !address && !run.search}<Judging {record} {onpick} />{/if}
  {@render inTurns(run.search ? [() => searchSection(record)] : scores)}
  <InTurn {trials}><Diagnoses {trials} {onpick} /></InTurn>
  {@render inTurns(closing)}
  {#if !address && !run.search}<ExtendRun {run} />{/if}
{:else}
  <p class="muted">This run has no trials yet. Resume it to get some.</p>
{/if}

{#if selection}
  <TrialBrowser
    {selection}
    sources={run.sources}
    first={linked}
    onjudge={address ? undefined : overrule}
    onshow={(trial) => location.replace(linkTo(trial))}
    onclose={() => {
      picked = undefined;
      location.replace(linkTo());
    }}
  />
{/if}
