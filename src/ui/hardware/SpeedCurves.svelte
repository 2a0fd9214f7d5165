<script lang="ts">
  import { length } from '../../display/format.ts';
  import type { Ranking } from '../../experiments/speed/compare.ts';
  import { elapsed, machineName, withInterval } from '../../experiments/speed/labels.ts';
  import { DEPTH_CHARTS, depthPlot } from '../../experiments/speed/plots.ts';
  import Charts from '../charts/Charts.svelte';
  import Section from '../components/Section.svelte';

  const { ranking }: { ranking: Ranking } = $props();

  const MOST_CURVES = 5;
  const NOTE = 'Bands are 95% intervals. The climb takes one pass a depth, so its points have none.';

  /** The baseline, and then the fastest of the others. */
  const shown = $derived(
    ranking.placings
      .filter(({ summary }) => summary.curve.length > 0)
      .toSorted((a, b) => Number(b.record === ranking.baseline) - Number(a.record === ranking.baseline))
      .slice(0, MOST_CURVES)
      .map(({ rank, record, summary }, _, all) => ({
        name: `${all.length > 1 && rank ? `${rank}. ` : ''}${machineName(record)}`,
        curve: summary.curve,
      })),
  );
  const curves = $derived(shown.map(({ curve }) => curve));
  const charts = DEPTH_CHARTS.map((chart) => ({
    title: chart.title,
    label: `${chart.title}, by depth`,
    note: NOTE,
    options: () => depthPlot(curves, chart),
  }));
  const numbers = ['Prompt tokens', 'Read a second', 'Written a second', 'First token', 'Passes'];
  const rows = $derived(
    shown.flatMap(({ name, curve }) =>
      curve.map(({ depth, prefill, decode, firstTokenMs, passes }) => [
        name,
        length(depth),
        withInterval(prefill),
        withInterval(decode),
        withInterval(firstTokenMs, elapsed),
        String(passes),
      ]),
    ),
  );
</script>

<Section title="Speed by depth of context" note={NOTE}>
  <Charts
    legend={{ labels: shown.map(({ name }) => name) }}
    {charts}
    values={{ words: ['Machine'], numbers, rows }}
    column="20rem"
  />
</Section>
