<script lang="ts">
  import type { Accuracy } from '../../core/analysis/accuracy.ts';
  import { capabilitiesByModel } from '../../core/analysis/capability-models.ts';
  import type { RunRecord } from '../../core/records/run.ts';
  import { counted } from '../../core/words.ts';
  import { figure, percent, range } from '../../display/format.ts';
  import { buildLabel, CAPABILITY_LABELS } from '../../display/labels.ts';
  import { SHORTCUT_LINE } from '../../display/legend.ts';
  import { recallPlot } from '../../display/recall-plot.ts';
  import Legend from '../charts/Legend.svelte';
  import Plot from '../charts/Plot.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';

  const { records }: { records: RunRecord[] } = $props();

  const OTHERS = ['tracking', 'pattern', 'documents'] as const;
  // Recall alone leaves nothing to set it against.
  const comparisons = $derived(
    capabilitiesByModel(records).filter(
      ({ models }) => models.length === 0 || models.some((one) => OTHERS.some((other) => one[other])),
    ),
  );
  const withInterval = (of: Accuracy | null): string =>
    of ? `${figure(of.accuracy, of)} (${range(of.low, of.high)})` : percent(null);
</script>

{#each comparisons as { mode, cells, notes, models } (mode)}
  <Section
    title="Recall against tracking and patterns, in {mode} mode"
    note="Each model over the {counted(
      cells,
      'workload cell',
    )} that all of them were given, with 95% intervals."
  >
    {#if models.length > 0}
      <Legend labels={[]} dashed={SHORTCUT_LINE} />
      <div class="columns" style:--column={models.some(({ documents }) => documents) ? '21rem' : '26rem'}>
        {#each OTHERS.filter((other) => models.some((one) => one[other])) as other (other)}
          <Plot
            label="{CAPABILITY_LABELS[other]} against recall"
            legend={{
              labels: models.map(({ name, model }) => `${name} (${buildLabel(model)})`),
              dashed: SHORTCUT_LINE,
            }}
            note="In {mode} mode, with 95% intervals."
            options={() =>
              recallPlot(
                models.map((one) => ({ name: one.name, recall: one.recall, other: one[other] })),
                CAPABILITY_LABELS[other],
              )}
          />
        {/each}
      </div>
      <Table
        label="Capabilities by model"
        words={['Model', 'Build']}
        numbers={[CAPABILITY_LABELS.recall, ...OTHERS.map((other) => CAPABILITY_LABELS[other])]}
      >
        {#each models as one (one)}
          <tr>
            <th scope="row">{one.name}</th>
            <td>{buildLabel(one.model)}</td>
            {#each ['recall', ...OTHERS] as const as capability (capability)}
              <td class="number">{withInterval(one[capability])}</td>
            {/each}
          </tr>
        {/each}
      </Table>
    {/if}
    {#each notes as note (note)}<p class="hint">{note}</p>{/each}
  </Section>
{/each}
