<script lang="ts">
  import { messageOf } from '../core/input-error.ts';
  import Notice from './components/Notice.svelte';
  import Shell from './Shell.svelte';
  import { type StorageFault, openWorkspace } from './state/workspace.ts';

  let storageFault: StorageFault | undefined = $state();
  const opening = openWorkspace((why) => (storageFault = why));

  const OUTDATED =
    'A newer release of Longtrack has been opened in this browser. Every finished trial is stored. Reload to get that release, and a run that was going on here goes on.';
  const CLOSED =
    "The browser has closed Longtrack's storage, as it does when a site's data is cleared. Reload to see what is there.";
</script>

{#snippet reload(why: string)}
  <main class="stack">
    <h1>This tab needs a reload</h1>
    <Notice tone="bad">{why}</Notice>
    <p><button class="primary" onclick={() => location.reload()}>Reload</button></p>
  </main>
{/snippet}

{#if storageFault === 'outdated' || storageFault === 'closed'}
  {@render reload(storageFault === 'closed' ? CLOSED : OUTDATED)}
{:else}
  {#await opening}
    {#if storageFault}
      <main class="stack">
        <h1>Waiting for another tab</h1>
        <Notice tone="warn">
          An older release of Longtrack is open in another tab. Reload or close that tab, and this one goes on
          by itself. Your results are kept.
        </Notice>
      </main>
    {/if}
  {:then workspace}
    <Shell {workspace} />
  {:catch error}
    {#if error?.name === 'VersionError'}
      {@render reload(OUTDATED)}
    {:else}
      <main>
        <Notice tone="bad">
          Longtrack keeps its results in this browser's storage, and could not open it: {messageOf(error)}
          Allow this site to store data, or leave private browsing, and reload.
        </Notice>
      </main>
    {/if}
  {/await}
{/if}

<style>
  main {
    max-width: 42rem;
    margin: var(--space-6) auto;
    padding-inline: var(--space-4);
  }
</style>
