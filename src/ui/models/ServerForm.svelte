<script lang="ts">
  import { parseKey } from '../../engines/endpoint/address.ts';
  import { checkAnswers, describeServedModel } from '../../engines/endpoint/engine.ts';
  import type { Progress } from '../../engines/engine.ts';
  import type { Model } from '../../engines/model.ts';
  import { addressOf, servers } from '../state/servers.svelte.ts';
  import ServerFields from './ServerFields.svelte';
  import { typed } from './typed-model.svelte.ts';

  const { busy, add }: { busy: boolean; add: (inspect: () => Promise<Model>) => void } = $props();

  /** Long enough for a server that loads the model on its first request. */
  const TIMEOUT_MS = 120_000;

  let key = $state('');
  let waiting = $state('');

  const onProgress = (progress: Progress): void =>
    void (waiting = progress.phase === 'waiting' ? progress.reason : '');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    waiting = '';
    add(async () => {
      const connection = { key: parseKey(key), timeoutMs: TIMEOUT_MS };
      const model = await describeServedModel(typed.server, typed.name, connection, { onProgress });
      await checkAnswers(model, connection, { onProgress });
      servers.setKey(addressOf(model) ?? '', connection.key);
      return model;
    });
  }
</script>

<form class="stack" onsubmit={submit}>
  <ServerFields bind:key>
    <label class="field">
      <span>Name of the model there</span>
      <input type="text" required autocomplete="off" bind:value={typed.name} />
    </label>
  </ServerFields>
  <div class="row"><button disabled={busy}>Add the model</button></div>
  {#if busy && waiting}<p role="status">{waiting}. Trying again.</p>{/if}
</form>
