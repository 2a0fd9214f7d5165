<script lang="ts">
  import { messageOf } from '../../core/input-error.ts';
  import { counted, whole } from '../../core/words.ts';
  import { REFERENCES } from '../card/references.ts';
  import Notice from '../components/Notice.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { link } from '../state/route.svelte.ts';
  import { runsWorker } from '../state/workers.ts';
  import RunReport from './RunReport.svelte';

  const { address }: { address: string } = $props();
  const reference = $derived(REFERENCES.find((one) => one.address === address));
  const url = $derived(URL.canParse(address, location.href) ? new URL(address, location.href) : undefined);
  const keeping = new Action();
  // Anyone can send a link, and it must not make this browser call an address unasked.
  let isAgreed = $state(false);
</script>

{#if !url || !/^https?:$/.test(url.protocol)}
  <h1>Results</h1>
  <Notice tone="bad">That is not a web address. One starts with https://.</Notice>
{:else if !reference && !isAgreed}
  <h1>Open someone's result</h1>
  <p class="address">
    This link names a run file at {url.href}. Opening it contacts <strong>{url.host}</strong>.
  </p>
  <p><button class="primary" onclick={() => (isAgreed = true)}>Fetch and check it</button></p>
{:else}
  {#await runsWorker().fetchRun(url.href)}
    <p class="muted">Fetching the run, and making its samples again…</p>
  {:then { record, checked, disagreements, unverified, whyUnverified, notices }}
    <RunReport {record} {address}>
      <button
        disabled={keeping.busy}
        onclick={() =>
          keeping.run(async () => (location.hash = link('results', await runsWorker().keep(record))))}
      >
        Keep a copy
      </button>
      {#snippet origin()}
        {#if keeping.error}<Notice tone="bad">{keeping.error}</Notice>{/if}
        <Notice tone={notices.length + disagreements.length + unverified > 0 ? 'warn' : 'good'}>
          {reference?.method ?? `From ${url.host}.`}
          {notices.join(' ')}
          Scored again here: {counted(checked, 'reply', 'replies')}, of which {whole(
            checked - disagreements.length,
          )}
          agreed with the file. The replies themselves are taken on trust.
          {#if unverified > 0}Unverified: {whole(unverified)}. {whyUnverified}{/if}
        </Notice>
      {/snippet}
    </RunReport>
  {:catch error}
    <h1>Results</h1>
    <Notice tone="bad">{messageOf(error)} <a href={link('results')}>See the runs that are here.</a></Notice>
  {/await}
{/if}

<style>
  .address {
    overflow-wrap: anywhere;
  }
</style>
