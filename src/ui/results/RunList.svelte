<script lang="ts">
  import { missingInWords } from '../../analysis/why-missing.ts';
  import { plannedTrials, type RunRecord } from '../../records/run.ts';
  import { nameOf } from '../../records/setup.ts';
  import type { RunListing } from '../../store/store.ts';
  import FileButton from '../components/FileButton.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import Table from '../components/Table.svelte';
  import { dateTime, whole } from '../../display/format.ts';
  import { setupLabel } from '../../display/labels.ts';
  import { link } from '../state/route.svelte.ts';
  import { liveLocks } from '../state/run-lock.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import AcrossModels from './AcrossModels.svelte';
  import ImportReports from './ImportReports.svelte';
  import Leaderboard from './Leaderboard.svelte';
  import { compareLink } from './links.ts';
  import { openRecord } from './open-record.ts';
  import { RunImport } from './run-import.svelte.ts';

  const { store } = useWorkspace();

  // Listed again whenever some tab starts or ends its work.
  let listings = $derived((void liveLocks(), store.listRuns()));
  let ticked: string[] = $state([]);
  const runImport = new RunImport();

  async function importFiles(files: File[]): Promise<void> {
    await runImport.take(files);
    listings = store.listRuns();
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    void importFiles([...(event.dataTransfer?.files ?? [])]);
  }

  /** A lone ladder run has nothing to show here, and opening it takes time. */
  function worthOpening(all: RunListing[]): Promise<RunRecord[]> {
    const wanted = all.filter(
      ({ run }) => all.length > 1 || run.suite.cells.some(({ task }) => !task.startsWith('ladder/')),
    );
    return Promise.all(wanted.map(({ run }) => openRecord(store, run.id)));
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} ondrop={drop} />

<PageHeading
  title="Results"
  lead="Runs are kept in this browser. Export one to keep it elsewhere or to share it."
>
  <button disabled={ticked.length < 2} onclick={() => (location.hash = compareLink(ticked))}>
    Compare the ticked runs
  </button>
  <FileButton
    label={runImport.busy ? 'Importing…' : 'Import a run file'}
    disabled={runImport.busy}
    onfiles={importFiles}
  />
</PageHeading>
<ImportReports {runImport} />

{#await listings then all}
  <div class="card">
    {#if all.length === 0}
      <p class="muted">No runs yet. <a href={link('run')}>Start one</a>, or drop a run file on this page.</p>
    {:else}
      <Table label="Runs" words={['Model', 'Build', 'Suite', 'Mode', 'Started']} numbers={['Scored']}>
        {#each all as { run, finished, missing } (run.id)}
          <tr>
            <th scope="row">
              <div class="row">
                <input
                  type="checkbox"
                  aria-label="Compare {nameOf(run)}"
                  value={run.id}
                  bind:group={ticked}
                />
                <a href={link('results', run.id)}><strong>{nameOf(run)}</strong></a>
              </div>
            </th>
            <td>{setupLabel(run)}</td>
            <td>{run.suite.name}</td>
            <td>{run.modes.join(' and ')}</td>
            <td>{dateTime(run.createdAt)}</td>
            <td class="number">
              {whole(finished - missing.tooLong - missing.unjudged)} of {whole(plannedTrials(run))}
              <div class="muted">{missingInWords(missing)}</div>
            </td>
          </tr>
        {/each}
      </Table>
    {/if}
  </div>
  {#await worthOpening(all) then records}
    {const chosen = $derived(
      ticked.length > 1 ? records.filter(({ run }) => ticked.includes(run.id)) : records,
    )}
    <Leaderboard
      records={chosen}
      hint={ticked.length > 1
        ? 'Only the ticked runs take part.'
        : 'Tick runs above to choose which take part.'}
    />
    <AcrossModels records={chosen} />
  {/await}
{/await}
