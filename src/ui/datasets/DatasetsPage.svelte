<script lang="ts">
  import type { SavedSource } from '../../store/store.ts';
  import Notice from '../components/Notice.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';
  import { Action } from '../state/action.svelte.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import AddSource from './AddSource.svelte';
  import { importer } from './importer.svelte.ts';
  import SourcePreview from './SourcePreview.svelte';
  import SourceRow from './SourceRow.svelte';

  const { sources } = useWorkspace();
  const action = new Action();
  let saved: SavedSource | undefined = $state.raw();

  const listed = $derived(sources.list.toSorted((a, b) => b.addedAt.localeCompare(a.addedAt)));
  const isIdle = $derived(importer.files.length === 0 && !importer.progress && !importer.preview);

  // Another tab may have stored or deleted one.
  void action.run(() => sources.refresh());
</script>

<PageHeading
  title="Datasets"
  lead="Run a model on a public benchmark, or on your own documents. Files are read in this tab and never leave this machine."
/>
<AddSource />
{#if importer.preview}
  {#key importer.preview}<SourcePreview
      preview={importer.preview}
      onsaved={(result) => (saved = result)}
    />{/key}
{/if}
<Section
  title="In this browser"
  note="Each is stored once, under an id made from its content. A run file names the ids that it needs."
>
  {#if action.error}<Notice tone="bad">{action.error}</Notice>{/if}
  {#if saved && isIdle && listed.some(({ id }) => id === saved?.listing.id)}
    <Notice tone="good">
      {saved.isNew ? 'Stored' : 'The same content is already here, as'}
      {saved.listing.name}.
      {#if saved.listing.kind === 'text'}Choose it as the padding of your own cells on the Run page.{/if}
    </Notice>
  {/if}
  {#if listed.length > 0}
    <Table
      label="Datasets and texts"
      words={['Name', 'Kind', 'Id', 'Added']}
      numbers={['Questions', 'Tokens']}
      actions
    >
      {#each listed as listing (listing.id)}<SourceRow {listing} {action} />{/each}
    </Table>
  {:else}
    <p class="muted">Nothing yet. Import a dataset above, and it appears here with a link to run it.</p>
  {/if}
</Section>
