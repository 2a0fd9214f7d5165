<script lang="ts">
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import KeyField from '../models/KeyField.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { servers } from '../state/servers.svelte.ts';

  const { address, done }: { address: string; done: () => void } = $props();
  const answering = new Action();
  let key = $state('');

  function connect(): void {
    servers.setKey(address, key);
    done();
  }
</script>

<Section title="Connect to the server" note="The prompts, and the key, are sent to {address}.">
  <form class="stack" onsubmit={answering.onSubmit(connect)}>
    <KeyField bind:value={key} />
    {#if answering.error}<Notice tone="bad">{answering.error}</Notice>{/if}
    <div class="row"><button class="primary">Connect</button></div>
  </form>
</Section>
