<script lang="ts">
  import type { RunRecord } from '../../core/records/run.ts';
  import { cellLabel } from '../../display/labels.ts';
  import {
    findingsOf,
    SEARCH_LEGEND,
    SEARCH_NOTE,
    searchPlot,
  } from '../../experiments/limits/search-plot.ts';
  import { nameChartModels } from '../charts/chart-models.ts';
  import Legend from '../charts/Legend.svelte';
  import Plot from '../charts/Plot.svelte';
  import Section from '../components/Section.svelte';

  const { record }: { record: RunRecord } = $props();
  nameChartModels(() => [record.run]);
  const findings = $derived(findingsOf(record));
</script>

{#if findings.length > 0}
  <Section title="The search" note={SEARCH_NOTE}>
    <Legend {...SEARCH_LEGEND} />
    <div class="columns" style:--column="26rem">
      {#each findings as { title, finding }, place (place)}
        {const asked = $derived(
          cellLabel({ ...finding.cell, tokens: finding.axis === 'tokens' ? null : finding.cell.tokens }),
        )}
        <figure>
          <figcaption>
            <h3>{title}</h3>
            <p class="hint">{asked}</p>
          </figcaption>
          <Plot
            label="{title}: accuracy against {finding.axis}"
            options={(width) => searchPlot(finding, width)}
            legend={SEARCH_LEGEND}
            note="{asked}. {SEARCH_NOTE}"
          />
        </figure>
      {/each}
    </div>
  </Section>
{/if}
