<script lang="ts">
  import { length } from '../../display/format.ts';
  import type { Ranking } from '../../experiments/speed/compare.ts';
  import { elapsed, machineName, withInterval } from '../../experiments/speed/labels.ts';
  import { DEPTH_CHARTS, depthPlot } from '../../experiments/speed/plots.ts';
  import Legend from '../charts/Legend.svelte';
  import Plot from '../charts/Plot.svelte';
  import Disclosure from '../components/Disclosure.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';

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
  const legend = $derived({ labels: shown.map(({ name }) => name) });
  const curves = $derived(shown.map(({ curve }) => curve));
</script>

<Section title="Speed by depth of context" note={NOTE}>
  {#if shown.length > 1}<Legend {...legend} />{/if}
  <div class="columns" style:--column="20rem">
    {#each DEPTH_CHARTS as chart (chart)}
      <figure class="stack" style:--gap="var(--space-2)">
        <figcaption><h3>{chart.title}</h3></figcaption>
        <Plot label="{chart.title}, by depth" {legend} note={NOTE} options={() => depthPlot(curves, chart)} />
      </figure>
    {/each}
  </div>
  <Disclosure summary="As a table">
    <Table
      label="Speed by depth"
      words={['Machine']}
      numbers={['Prompt tokens', 'Read a second', 'Written a second', 'First token', 'Passes']}
    >
      {#each shown as { name, curve }, place (place)}
        {#each curve as point (point)}
          <tr>
            <th scope="row">{name}</th>
            <td class="number">{length(point.depth)}</td>
            <td class="number">{withInterval(point.prefill)}</td>
            <td class="number">{withInterval(point.decode)}</td>
            <td class="number">{withInterval(point.firstTokenMs, elapsed)}</td>
            <td class="number">{point.passes}</td>
          </tr>
        {/each}
      {/each}
    </Table>
  </Disclosure>
</Section>
