<script lang="ts">
  import Notice from '../components/Notice.svelte';
  import { link, route } from '../state/route.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { OpenRuns } from './open-runs.svelte.ts';
  import RunAtAddress from './RunAtAddress.svelte';
  import RunList from './RunList.svelte';
  import RunReport from './RunReport.svelte';
  import SideBySide from './SideBySide.svelte';

  const { store } = useWorkspace();

  // As text, so that a change elsewhere in the address does not load the runs again.
  const wanted = $derived(
    JSON.stringify(route().subject ? [route().subject] : route().query.getAll('compare')),
  );
  const ids = $derived([...new Set<string>(JSON.parse(wanted))]);
  const address = $derived(route().query.get('from'));
  const opened = new OpenRuns(store, () => ids);
</script>

{#if address !== null}
  {#key address}<RunAtAddress {address} />{/key}
{:else if ids.length === 0}
  <RunList />
{:else}
  {#key ids}
    {const { records, error, isGoingOn } = $derived(opened)}
    {#if error}
      <Notice tone="bad">{error} <a href={link('results')}>See the runs that are here.</a></Notice>
    {:else if !records}
      <p class="muted">Opening…</p>
    {:else}
      {#if isGoingOn}<Notice>Work on this is still going on, so these results will change.</Notice>{/if}
      {#if records[0] && records.length === 1}
        <RunReport record={records[0]} />
      {:else}
        <SideBySide {records} />
      {/if}
    {/if}
  {/key}
{/if}
