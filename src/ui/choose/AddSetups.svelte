<script lang="ts">
  import { proxy } from 'comlink';
  import { InputError, messageOf } from '../../core/input-error.ts';
  import { ENTRIES, whyNot } from '../../engines/catalogue/choose.ts';
  import { parseKey } from '../../engines/endpoint/address.ts';
  import { listServedModels } from '../../engines/endpoint/engine.ts';
  import { modelsAmong } from '../../engines/gguf/parts.ts';
  import Disclosure from '../components/Disclosure.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Meter from '../components/Meter.svelte';
  import Notice from '../components/Notice.svelte';
  import ServerFields from '../models/ServerFields.svelte';
  import { typed } from '../models/typed-model.svelte.ts';
  import { Action } from '../state/action.svelte.ts';
  import { addressOf, servers } from '../state/servers.svelte.ts';
  import { ggufFiles } from '../state/workers.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import { draft, type Offer, offersOf } from './choice-draft.svelte.ts';

  const { device, ownModels } = useWorkspace();
  const adding = new Action();

  const sources = $derived([
    ...ownModels.list.map((model) => ({ id: model.id, name: `${model.name}, your own`, builds: [model] })),
    ...ENTRIES,
  ]);
  let offers: Offer[] = $state.raw([]);
  let copied = $state({ done: 0, total: 0 });
  let key = $state('');

  function offer(id: string): void {
    const builds = sources.find((source) => source.id === id)?.builds ?? [];
    offers = builds.filter((build) => !whyNot(build, device)).flatMap((build) => offersOf(build));
  }

  async function addFolder(files: File[]): Promise<void> {
    const found = modelsAmong(files);
    if (found.length === 0) throw new InputError('That folder holds no GGUF file.');
    const report = proxy((done: number, total: number) => void (copied = { done, total }));
    const taken = found.slice(0, draft.room);
    const faults = found.slice(taken.length).map(({ label }) => `${label}: the list is full.`);
    offers = [];
    for (const { label, parts } of taken) {
      try {
        const model = await ggufFiles().importFiles(parts, report);
        await ownModels.add(model);
        const own = offersOf(model, label);
        offers = [...offers, ...own];
        draft.add(...own.slice(0, 1));
      } catch (thrown) {
        faults.push(`${label}: ${messageOf(thrown)}`);
      }
    }
    if (faults.length > 0) throw new InputError(`Left out. ${faults.join(' ')}`);
  }

  async function addServer(): Promise<void> {
    const models = await listServedModels(typed.server, { key: parseKey(key) });
    if (!models[0])
      throw new InputError('The server lists no model. Add one by its name, on the Models page.');
    servers.setKey(addressOf(models[0]) ?? '', key);
    offers = models.flatMap((model) => offersOf(model));
    if (offers.length <= draft.room) draft.add(...offers);
  }
</script>

<div class="row">
  <select aria-label="Model" onchange={({ currentTarget }) => offer(currentTarget.value)}>
    <option value="">Pick a model…</option>
    {#each sources as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <FileButton
    folder
    label="A folder of GGUF files"
    disabled={adding.busy}
    onfiles={(files) => adding.run(() => addFolder(files))}
  />
</div>
<Disclosure summary="A server's models">
  <form class="stack" onsubmit={adding.onSubmit(addServer)}>
    <ServerFields bind:key />
    <div class="row"><button disabled={adding.busy}>List its models</button></div>
  </form>
</Disclosure>
{#if adding.busy}<Meter label="Reading the models" {...copied} />{/if}
{#if adding.error}<Notice tone="bad">{adding.error}</Notice>{/if}
{#if offers.length > 0}
  <div class="row offers" role="group" aria-label="Set-ups to tick">
    {#each offers as one, place (place)}
      <label class="row tick">
        <input
          type="checkbox"
          disabled={draft.room === 0 && !draft.has(one)}
          bind:checked={() => draft.has(one), (isTicked) => (isTicked ? draft.add(one) : draft.remove(one))}
        />{one.label}
      </label>
    {/each}
  </div>
{/if}

<style>
  select {
    max-width: 100%;
  }

  .offers {
    max-height: 14rem;
    overflow-y: auto;
  }
</style>
