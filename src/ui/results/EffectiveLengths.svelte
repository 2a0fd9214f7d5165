<script lang="ts">
  import {
    capabilityLengths,
    type EffectiveLength,
    lengthInWords,
    lengthRange,
  } from '../../core/analysis/effective-length.ts';
  import type { RunRecord } from '../../core/records/run.ts';
  import { counted, listed } from '../../core/words.ts';
  import { length } from '../../display/format.ts';
  import { curveLabel, inWords } from '../../display/labels.ts';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';
  import { capabilityCharts, cellSummaries } from './summaries.ts';

  const { record }: { record: RunRecord } = $props();
  const { run, trials } = $derived(record);
  const rows = $derived(capabilityLengths(capabilityCharts(trials), cellSummaries(trials)));

  const MEANINGS: Record<EffectiveLength['status'], string> = {
    none: 'At the shortest length it is not surely above chance.',
    at_least: 'It holds up to the longest length scored.',
    uncertain: 'The fall may be noise: add samples.',
    measured: 'The fall is more than noise.',
  };

  function meaningOf({ status, tokens, tested, missing }: EffectiveLength): string {
    if (status === 'at_least' && tested.length === 1) return 'Only one length was scored.';
    if (status === 'uncertain' && tokens === null && missing === 0)
      return 'This version of the task can be answered from a part of its input.';
    return status === 'uncertain' && missing > 0
      ? `It turns on ${counted(missing, 'missing trial')}, or on noise.`
      : MEANINGS[status];
  }
</script>

{#if rows.length > 0}
  <Section
    title="Effective length"
    note="The longest length up to which the model keeps 85% of its own lead over chance at the shortest. A weak model can keep a small lead for long, so this does not rank models."
  >
    <Table
      label="Effective and claimed length"
      words={['Capability', 'Effective', '95% interval', 'Claimed', 'What it means']}
    >
      {#each rows as row (row)}
        <tr>
          <th scope="row">
            {curveLabel(row)}
            <span class="muted">{counted(row.tasks.length, 'task')}, {row.mode}</span>
          </th>
          <td><strong>{inWords(lengthInWords(row))}</strong></td>
          <td>{lengthRange(row)}</td>
          <td>{run.model.trainedLength === null ? 'Unknown' : length(run.model.trainedLength)}</td>
          <td>
            {meaningOf(row)}
            {#if row.untested.length > 0}
              It says nothing of {listed(row.untested.map(length))}, where samples were too long or not
              scored.
            {/if}
          </td>
        </tr>
      {/each}
    </Table>
  </Section>
{/if}

<style>
  th span {
    display: block;
  }

  td:not(:last-child) {
    white-space: nowrap;
  }
</style>
