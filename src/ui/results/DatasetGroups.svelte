<script lang="ts">
  import { summarizeDatasets } from '../../core/analysis/dataset-groups.ts';
  import { distinctNames } from '../../core/analysis/setup-words.ts';
  import type { OnPick } from '../../display/curve.ts';
  import { datasetViews } from '../../display/dataset-groups.ts';
  import type { RunRecord } from '../../core/records/run.ts';
  import { nameChartModels } from '../charts/chart-models.ts';
  import CurvePanels from '../charts/CurvePanels.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';
  import { countedTrials } from './summaries.ts';

  const { records, onpick }: { records: RunRecord[]; onpick: OnPick } = $props();
  nameChartModels(() => records.map(({ run }) => run));

  const views = $derived.by(() => {
    const names = records.length > 1 ? distinctNames(records.map(({ run }) => run)) : [];
    return datasetViews(
      records.flatMap((record, place) =>
        summarizeDatasets(countedTrials(record), [record.run]).map((one) => ({ ...one, run: names[place] })),
      ),
    );
  });
</script>

{#each views as { name, note, panels, tables }, place (place)}
  <Section title={name} {note}>
    {#if panels.length > 0}<CurvePanels {panels} {onpick} />{/if}
    {#each tables as { label, words, numbers, rows } (label)}
      <Table {label} {words} {numbers}>
        {#each rows as row (row)}
          <tr>
            <th scope="row"><button class="link" onclick={() => onpick(row)}>{row.texts[0]}</button></th>
            {#each row.texts.slice(1) as text, at (at)}
              <td class={{ number: at + 1 >= words.length }}>{text}</td>
            {/each}
          </tr>
        {/each}
      </Table>
    {/each}
  </Section>
{/each}
