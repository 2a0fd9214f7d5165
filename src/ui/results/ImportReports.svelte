<script lang="ts">
  import { counted, whole } from '../../core/words.ts';
  import Disclosure from '../components/Disclosure.svelte';
  import Meter from '../components/Meter.svelte';
  import Notice from '../components/Notice.svelte';
  import Table from '../components/Table.svelte';
  import { trialLink } from './links.ts';
  import type { RunImport } from './run-import.svelte.ts';

  const { runImport }: { runImport: RunImport } = $props();
  const MOST_ROWS = 1000;
</script>

{#each runImport.reports as report (report)}
  {#if 'error' in report}
    <Notice tone="bad">{report.file}: {report.error}</Notice>
  {:else}
    {const { runId, added, notices, checked, disagreements, unverified, whyUnverified } = $derived(report)}
    <Notice tone={notices.length + disagreements.length + unverified > 0 ? 'warn' : 'good'}>
      {report.file}: imported, with {counted(added, 'new trial')}. {notices.join(' ')}
      Scored again here: {counted(checked, 'reply', 'replies')}, of which {whole(
        checked - disagreements.length,
      )} agreed with the file.
      {#if unverified > 0}Unverified: {whole(unverified)}. {whyUnverified}{/if}
      {#if disagreements.length > 0}
        <Disclosure
          summary="{counted(disagreements.length, 'disagreement')}. The grades from here are the ones kept."
        >
          <Table label="Disagreements" words={['Sample', 'In the file', 'Here']}>
            {#each disagreements.slice(0, MOST_ROWS) as trial (trial)}
              <tr>
                <th scope="row"><a href={trialLink(runId, trial)}>{trial.id}</a> {trial.mode}</th>
                <td>{trial.inFile}</td>
                <td>{trial.here}</td>
              </tr>
            {/each}
          </Table>
          {#if disagreements.length > MOST_ROWS}<p>These are the first {whole(MOST_ROWS)}.</p>{/if}
        </Disclosure>
      {/if}
    </Notice>
  {/if}
{/each}
{#if runImport.busy}<Meter label="Checking the run" {...runImport.progress} />{/if}
