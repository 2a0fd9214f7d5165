<script lang="ts">
  import { untrack } from 'svelte';
  import { duration } from '../../display/format.ts';
  import Notice from '../components/Notice.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import BusyNotice from '../job/BusyNotice.svelte';
  import JobNotices from '../job/JobNotices.svelte';
  import { jobs } from '../state/job.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { activeChoice, type SavedChoice } from './active-choice.svelte.ts';
  import ChoiceProgress from './ChoiceProgress.svelte';

  const { saved }: { saved: SavedChoice } = $props();
  const workspace = useWorkspace();

  const { result, busy, isElsewhere } = $derived(activeChoice);
  const isPaused = $derived(saved.secondsLeft >= 1);
  const mayGoOn = $derived(result?.setups.some(({ status, fault }) => status === 'undecided' || fault));

  $effect(() => {
    if (!busy && saved) void untrack(() => activeChoice.showStored(workspace));
  });

  function startAnew(): void {
    if (confirm('Start a new choice? This answer goes, and its runs stay on the Results page.'))
      activeChoice.forget();
  }
</script>

<PageHeading
  title="Choose a set-up"
  lead="{saved.setups.length} set-ups, with {saved.choice.labels[0]} as the reference."
>
  {#if busy}
    <button onclick={() => activeChoice.stop()}>Pause</button>
  {:else if !isElsewhere}
    <button onclick={startAnew}>New choice</button>
    {#if isPaused}
      <button class="primary" disabled={jobs.busy} onclick={() => activeChoice.resume(workspace)}>
        Resume
      </button>
    {:else if mayGoOn}
      <button disabled={jobs.busy} onclick={() => activeChoice.resume(workspace, saved.seconds)}>
        Go on for {duration(saved.seconds)} more
      </button>
    {/if}
  {/if}
</PageHeading>

{#if isPaused || mayGoOn}<BusyNotice job={activeChoice} />{/if}
<JobNotices job={activeChoice} />
{#if busy || isElsewhere || isPaused}<ChoiceProgress {saved} />{/if}
{#if result && (result.setups.some(({ rounds, fault }) => rounds > 0 || fault) || !(busy || isPaused))}
  {#await import('./ChoiceAnswer.svelte') then { default: ChoiceAnswer }}
    <ChoiceAnswer {result} isFinal={!busy && !isPaused} />
  {:catch}
    <Notice tone="bad">The answer's chart could not be fetched. Check the connection and reload.</Notice>
  {/await}
{/if}
