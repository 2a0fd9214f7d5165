<script lang="ts">
  import Notice from '../components/Notice.svelte';
  import BusyNotice from '../job/BusyNotice.svelte';
  import LimitsSetup from '../limits/LimitsSetup.svelte';
  import { PROGRESS_LINK } from '../state/active-run.svelte.ts';
  import { parseRoute } from '../state/fragment.ts';
  import { route } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';

  const { active } = useWorkspace();
  const { subject } = $derived(route());
  const isLive = $derived(subject === 'progress' && active.status !== 'idle');

  // A run that has ended stays at its own address, so that a link to a form always leads to the form.
  $effect(() => {
    if (!active.busy || subject === 'progress') return;
    // This page is still there for a moment after the address has left it.
    if (parseRoute(location.hash).page === 'run') location.replace(PROGRESS_LINK);
  });
</script>

<BusyNotice job={active} />
{#if !isLive}
  {#await import('./UnfinishedRun.svelte') then { default: UnfinishedRun }}<UnfinishedRun />{/await}
{/if}
{#if !isLive && subject !== 'suite'}
  <LimitsSetup />
{:else}
  {#await isLive ? import('./LiveRun.svelte') : import('./RunSetup.svelte') then { default: Page }}
    <Page />
  {:catch}
    <Notice tone="bad">This page could not be fetched. Check the connection and reload.</Notice>
  {/await}
{/if}
