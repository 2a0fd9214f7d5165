<script lang="ts">
  import Notice from '../components/Notice.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import Section from '../components/Section.svelte';
  import { length } from '../../display/format.ts';
  import { compareLink } from '../results/links.ts';
  import { distinctNames } from '../../analysis/setup-words.ts';
  import Verdict from '../results/Verdict.svelte';
  import BusyNotice from '../job/BusyNotice.svelte';
  import JobNotices from '../job/JobNotices.svelte';
  import { jobs } from '../state/job.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { activeContest, type SavedContest } from './active-contest.svelte.ts';
  import ContestProgress from './ContestProgress.svelte';
  import PilotFindings from './PilotFindings.svelte';

  const { saved }: { saved: SavedContest } = $props();
  const workspace = useWorkspace();

  const { contest, decision, fault } = $derived(saved);
  const [nameA = '', nameB = ''] = $derived(distinctNames(contest.pilots));
  const { suite, modes } = $derived(contest.pilots[0]);
  const lengths = $derived([...new Set(suite.cells.map(({ tokens }) => length(tokens ?? 0)))].join(', '));
</script>

<PageHeading title="Which is better?" lead="{nameA} against {nameB}, at {lengths} tokens in {modes[0]} mode.">
  {#if activeContest.busy}
    <button onclick={() => activeContest.stop()}>Pause</button>
  {:else if !activeContest.isElsewhere}
    <button onclick={() => activeContest.forget()}>New contest</button>
    {#if decision === undefined}
      <button class="primary" disabled={jobs.busy} onclick={() => activeContest.resume(workspace)}>
        Resume
      </button>
    {:else if decision}
      <a class="button primary" href={compareLink(contest.finalIds)}>See the samples</a>
    {/if}
  {/if}
</PageHeading>

{#if decision === undefined}<BusyNotice job={activeContest} />{/if}
<JobNotices
  job={activeContest}
  onfallback={(model, failure) => activeContest.fallBack(failure.model, model, workspace)}
/>

{#if decision === undefined}
  <ContestProgress {contest} />
{:else if decision}
  <Section title="Verdict" note="Pooled over the tasks, from the samples after the pilot, and decided once.">
    <Verdict
      comparison={decision}
      parts={decision.parts}
      names={[nameA, nameB]}
      warnings={decision.warnings}
    />
  </Section>
{:else if fault}
  <Notice tone="bad">
    There is no verdict, because of a server. {fault} See to the server, and start a new contest.
  </Notice>
{:else}
  <Notice tone="warn">
    There is no verdict: no sample after the pilot was scored by both models in time. Start a new contest with
    more time, fewer tasks or shorter lengths. Whatever was run is on the Results page.
  </Notice>
{/if}
<PilotFindings {contest} />
