<script lang="ts">
  import { counted } from '../../core/words.ts';
  import { dateTime, range } from '../../display/format.ts';
  import type { Ranking } from '../../experiments/speed/compare.ts';
  import { writeSpeedCsv } from '../../experiments/speed/csv.ts';
  import { speedFileName, writeSpeedFile } from '../../experiments/speed/file.ts';
  import {
    backendLabel,
    climbSentence,
    figure,
    longestLabel,
    machineName,
    scoreTerms,
    scoreTitle,
  } from '../../experiments/speed/labels.ts';
  import type { SpeedRecord } from '../../experiments/speed/record.ts';
  import { summarizeSpeed } from '../../experiments/speed/summary.ts';
  import { nameChartModels } from '../charts/chart-models.ts';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import { download } from '../results/download.ts';
  import SpeedCurves from './SpeedCurves.svelte';
  import SpeedDetails from './SpeedDetails.svelte';
  import SuiteTime from './SuiteTime.svelte';
  import SustainedTest from './SustainedTest.svelte';

  /** It shows the ranking's baseline. */
  const { ranking, ondelete }: { ranking: Ranking; ondelete: (record: SpeedRecord) => void } = $props();
  const record = $derived(ranking.baseline);
  const summary = $derived(summarizeSpeed(record));
  const { score, flags, sustained } = $derived(summary);
  nameChartModels(() => [record]);

  const exportFile = (): void =>
    download(new Blob([writeSpeedFile(record)], { type: 'application/json' }), speedFileName(record));
  const exportCsv = (): void =>
    download(new Blob([writeSpeedCsv(record)], { type: 'text/csv' }), speedFileName(record, 'csv'));
</script>

<Section
  title={scoreTitle(record)}
  note={[machineName(record), backendLabel(record), dateTime(record.createdAt), record.imported && 'Imported']
    .filter(Boolean)
    .join(' · ')}
>
  {#snippet controls()}
    <button onclick={exportFile}>Export result file</button>
    <button onclick={exportCsv}>Export CSV</button>
    <button onclick={() => ondelete(record)}>Delete</button>
  {/snippet}

  <dl class="columns" style:--column="18rem">
    <div>
      <dt>Tokens read and written a second</dt>
      <dd class="score">{score ? figure(score.value) : 'No score'}</dd>
      <dd class="hint">
        {#if !score}
          No repeat was finished. Measure again.
        {:else if score.low === null}
          One repeat gives no interval.
        {:else}
          95% interval {range(score.low, score.high, (value) => figure(value ?? 0))}, from {counted(
            summary.repeats,
            'repeat',
          )}.
        {/if}
      </dd>
    </div>
    <div>
      <dt>Longest context that fitted</dt>
      <dd>{longestLabel(record, summary)}</dd>
      <dd class="hint">{climbSentence(record.climbEnd)}</dd>
    </div>
    <SuiteTime {record} />
  </dl>

  {#each flags as { kind, label, message } (kind)}
    <Notice tone="warn"><strong>{label}.</strong> {message}</Notice>
  {/each}
  <p class="hint">
    {scoreTerms(record)}.
    {#if !summary.isHeadline}This is not the headline score. It compares only with results on the same terms.{/if}
  </p>
</Section>

{#if summary.curve.length > 0}<SpeedCurves {ranking} />{/if}
{#if sustained}<SustainedTest {sustained} />{/if}
<SpeedDetails {record} />

<style>
  dl :global(dt) {
    font-size: var(--text-s);
    font-weight: 550;
  }

  dl :global(dd:not(.hint)) {
    font-size: var(--text-xl);
    font-weight: 650;
    letter-spacing: -0.02em;
  }

  dl dd.score.score {
    color: var(--accent);
    font-size: calc(2 * var(--text-xl));
    line-height: 1.1;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
