<script lang="ts">
  import { withGaps } from '../../core/analysis/not-run.ts';
  import { distinctNames } from '../../core/analysis/setup-words.ts';
  import { missingInWords } from '../../core/analysis/why-missing.ts';
  import { dateTime } from '../../display/format.ts';
  import { outOfPlanned, runInWords, setupLabel } from '../../display/labels.ts';
  import { cardOf } from '../../experiments/limits/card/card.ts';
  import ReferenceCards from '../card/ReferenceCards.svelte';
  import { addressLink } from '../card/references.ts';
  import Disclosure from '../components/Disclosure.svelte';
  import FileButton from '../components/FileButton.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import Table from '../components/Table.svelte';
  import { link } from '../state/route.svelte.ts';
  import { liveLocks } from '../state/run-lock.ts';
  import { useWorkspace } from '../state/workspace.ts';
  import AcrossModels from './AcrossModels.svelte';
  import ImportReports from './ImportReports.svelte';
  import InTurn from './InTurn.svelte';
  import Leaderboard from './Leaderboard.svelte';
  import { compareLink } from './links.ts';
  import { openRecord } from './open-record.ts';
  import { RunImport } from './run-import.svelte.ts';

  const { store } = useWorkspace();

  // Listed again whenever some tab starts or ends its work.
  let listings = $derived((void liveLocks(), store.runs.list()));
  let ticked: string[] = $state([]);
  const runImport = new RunImport();

  async function importFiles(files: File[]): Promise<void> {
    await runImport.take(files);
    listings = store.runs.list();
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    void importFiles([...(event.dataTransfer?.files ?? [])]);
  }

  let address = $state('');

  function openAddress(event: SubmitEvent): void {
    event.preventDefault();
    location.hash = addressLink(address.trim());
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
  {const names = distinctNames(all.map(({ run }) => run))}
  {const opening = all.map(({ run }) => openRecord(store, run.id))}
  <div class="card stack">
    {#if all.length === 0}
      <p class="muted">No runs yet. <a href={link('run')}>Start one</a>, or drop a run file on this page.</p>
    {:else}
      <Table label="Runs" words={['Run', 'Result']}>
        {#each all as { run, finished, missing }, place (run.id)}
          {const name = $derived(names[place] ?? '')}
          {const scored = $derived(finished - missing.tooLong - missing.unjudged)}
          <tr>
            <th scope="row">
              <input type="checkbox" aria-label="Compare {name}" value={run.id} bind:group={ticked} />
              <a href={link('results', run.id)}><strong>{name}</strong></a>
              <div class="muted">{runInWords(run)} · {setupLabel(run)} · {dateTime(run.createdAt)}</div>
            </th>
            <td>
              {#await opening[place] then record}
                {#if record && scored > 0}
                  <InTurn trials={record.trials}>
                    It {cardOf({ name, runs: [run], trials: withGaps(record) }).headline}.
                  </InTurn>
                {/if}
              {/await}
              <div class="muted">
                {outOfPlanned(scored, run)} scored{missingInWords(missing) && `; ${missingInWords(missing)}`}
              </div>
            </td>
          </tr>
        {/each}
      </Table>
    {/if}
    <Disclosure summary="Open a run file from an address">
      <form class="row" onsubmit={openAddress}>
        <input
          type="url"
          required
          aria-label="Address of a run file"
          placeholder="https://"
          bind:value={address}
        />
        <button>Open</button>
      </form>
    </Disclosure>
  </div>
  {#await Promise.all(opening) then records}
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
<ReferenceCards />

<style>
  th,
  td {
    vertical-align: top;
    overflow-wrap: anywhere;
  }

  @media (min-width: 44rem) {
    th {
      width: 50%;
    }
  }
</style>
