<script lang="ts">
  import { MODELS_BASE } from '../../engines/catalogue/mirror.ts';
  import Choices from '../components/Choices.svelte';
  import Meter from '../components/Meter.svelte';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import { mirrors } from '../state/preferences.ts';
  import AnswersChoice from './AnswersChoice.svelte';
  import DropZone from './DropZone.svelte';
  import { importer } from './importer.svelte.ts';

  const options = [
    { value: 'dataset', title: 'Questions', text: 'A public dataset, or your own table and documents.' },
    { value: 'aa-lcr', title: 'AA-LCR', text: 'Hard questions on real reports, in one download.' },
    { value: 'text', title: 'Text for padding', text: 'Your own prose, to fill out generated tasks.' },
  ] as const;

  const hub = $derived(mirrors.value.models || MODELS_BASE);

  function switchTo(kind: typeof importer.kind): void {
    importer.clear();
    importer.kind = kind;
  }
</script>

<Section title="Import">
  <Choices label="What to import" {options} bind:value={() => importer.kind, switchTo} />
  {#if importer.kind === 'aa-lcr'}
    <p class="about">
      Artificial Analysis wrote these 100 questions, each on about 100K tokens of company reports, legal texts
      or papers. Most replies need a judge. The download is about 4 MB, from {hub}.
    </p>
    <div class="row">
      <button
        class={{ primary: !importer.preview }}
        disabled={importer.progress !== undefined}
        onclick={() => importer.read({ kind: 'aa-lcr', hub })}
      >
        Download AA-LCR
      </button>
    </div>
  {:else if importer.kind === 'text'}
    <DropZone
      title="Drop text, PDF, Word or HTML files here"
      hint="Several files, a folder or a zip become one text, in the order of their names."
    />
  {:else}
    <DropZone
      title="Drop a table of questions here, with any documents"
      hint="Excel, CSV, TSV, JSON or Parquet with a question and an answer column, or a file of Inspect, RULER, LongBench, BABILong or AA-LCR. Documents are text, PDF, Word, Excel or HTML: loose, in a folder or in a zip."
    />
  {/if}
  {#if importer.question}<AnswersChoice question={importer.question} />{/if}
  {#if importer.progress}
    {const { step, done, total } = $derived(importer.progress)}
    <div class="stack" style:--gap="var(--space-2)">
      <div class="row spread">
        <span class="hint">{step}…</span>
        <button onclick={() => importer.clear()}>Cancel</button>
      </div>
      <Meter label="Importing" {done} {total} />
    </div>
  {/if}
  {#if importer.error}<Notice tone="bad">{importer.error}</Notice>{/if}
</Section>

<style>
  .about {
    max-width: 46rem;
    overflow-wrap: anywhere;
  }
</style>
