<script lang="ts">
  import { proxy } from 'comlink';
  import { onDestroy } from 'svelte';
  import type { Model } from '../../engines/model.ts';
  import Choices from '../components/Choices.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Meter from '../components/Meter.svelte';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { chosenModelId } from '../state/preferences.ts';
  import { link } from '../state/route.svelte.ts';
  import { ggufFiles, mlcFiles } from '../state/workers.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import Converting from './Converting.svelte';
  import ServerForm from './ServerForm.svelte';
  import { BLANK, typed } from './typed-model.svelte.ts';

  const { ownModels } = useWorkspace();
  const adding = new Action();

  const options = [
    {
      value: 'file',
      title: 'A GGUF file',
      text: 'From this machine. For a split model, choose all its parts.',
    },
    { value: 'url', title: 'A GGUF address', text: 'Only its header is read until you run it.' },
    { value: 'mlc', title: 'An MLC model', text: 'Its weights, and the compiled library that runs them.' },
    { value: 'server', title: 'A server', text: 'llama-server, Ollama, vLLM, or any OpenAI-compatible API.' },
  ] as const;

  const { kind, address, library } = $derived(typed);
  let copied = $state({ done: 0, total: 0 });
  let added: Model | undefined = $state.raw();
  onDestroy(() => added && Object.assign(typed, BLANK));

  function add(inspect: () => Promise<Model>): void {
    added = undefined;
    copied = { done: 0, total: 0 };
    void adding.run(async () => {
      const model = await inspect();
      await ownModels.add(model);
      chosenModelId.value = model.id;
      added = model;
    });
  }

  function addFiles(files: File[]): void {
    const report = proxy((done: number, total: number) => void (copied = { done, total }));
    add(() => ggufFiles().importFiles(files, report));
  }

  function addAddress(event: SubmitEvent): void {
    event.preventDefault();
    add(() =>
      kind === 'mlc'
        ? mlcFiles().inspect(address.trim(), library.trim())
        : ggufFiles().inspectUrl(address.trim()),
    );
  }
</script>

<Section title="Add your own">
  <Choices label="Kind of model" {options} bind:value={typed.kind} />
  {#if kind === 'file'}
    <div class="row">
      <FileButton label="Choose a model file" disabled={adding.busy} onfiles={addFiles} />
    </div>
  {:else if kind === 'server'}
    <ServerForm busy={adding.busy} {add} />
  {:else}
    <form class="stack" onsubmit={addAddress}>
      <label class="field">
        <span>{kind === 'mlc' ? 'Address of the weights folder' : 'Address of the GGUF file'}</span>
        <input type="url" required bind:value={typed.address} />
      </label>
      {#if kind === 'mlc'}
        <label class="field">
          <span>Address of the library (.wasm)</span>
          <input type="url" required bind:value={typed.library} />
        </label>
      {/if}
      <div class="row"><button disabled={adding.busy}>Add the model</button></div>
    </form>
  {/if}
  {#if adding.busy}<Meter label="Reading the model" {...copied} />{/if}
  {#if adding.error}<Notice tone="bad">{adding.error}</Notice>{/if}
  {#if added}<Notice tone="good">Added {added.name}. <a href={link('run')}>Run it.</a></Notice>{/if}
  <Converting open={adding.error.includes('Convert it first')} />
</Section>
