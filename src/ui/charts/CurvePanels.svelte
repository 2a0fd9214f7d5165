<script lang="ts">
  import { whole } from '../../core/words.ts';
  import { type CurvePanel, lookOf, type OnPick, selectionOf } from '../../display/curve.ts';
  import { curvePlot } from '../../display/curve-plot.ts';
  import { decimal, figure, percent, range } from '../../display/format.ts';
  import { curveLegend } from '../../display/legend.ts';
  import Disclosure from '../components/Disclosure.svelte';
  import Table from '../components/Table.svelte';
  import Legend from './Legend.svelte';
  import Plot from './Plot.svelte';

  interface Props {
    panels: CurvePanel[];
    onpick: OnPick;
    /** What the curves leave out, for a saved chart to say. */
    notes?: string[];
  }

  const { panels, onpick, notes = [] }: Props = $props();

  const legend = $derived(curveLegend(panels));
  const hasIdeal = $derived(legend.dotted !== undefined);
  const few = $derived(panels.length <= 2);
</script>

<Legend {...legend} />
<div class="columns" style:--column={few ? '28rem' : '15rem'}>
  {#each panels as panel, place (place)}
    <figure>
      <figcaption>
        <h3>{panel.title}</h3>
        {#if panel.subtitle}<p class="hint">{panel.subtitle}</p>{/if}
      </figcaption>
      <Plot
        label="{panel.title}: {panel.measure} against {panel.axis}"
        legend={curveLegend([panel], legend.labels)}
        note={[panel.subtitle && `${panel.subtitle}.`, 'With 95% intervals.', ...notes].join(' ')}
        options={() =>
          curvePlot(panel, ({ label }) => lookOf(legend.labels.indexOf(label)), few ? 260 : 200, onpick)}
      />
    </figure>
  {/each}
</div>
<Disclosure summary="As a table">
  <Table
    label="The charts' values"
    words={['Point']}
    numbers={['Score', '95% interval', 'Best shortcut', ...(hasIdeal ? ['Ideal'] : []), 'Scored']}
  >
    {#each panels as panel, place (place)}
      {const show = $derived(panel.measure === 'skill' ? decimal : percent)}
      {#each panel.curves as curve, line (line)}
        {#each curve.points as point, at (at)}
          {const selection = $derived(selectionOf(panel, curve, point))}
          <tr>
            <th scope="row">
              <button class="link" onclick={() => onpick(selection)}>{selection.name}</button>
            </th>
            <td class="number">{figure(point.value, point, show)}</td>
            <td class="number">{range(point.low, point.high, show)}</td>
            <td class="number">{show(point.baseline)}</td>
            {#if hasIdeal}<td class="number">{show(point.ideal)}</td>{/if}
            <td class="number">{whole(point.scored)}</td>
          </tr>
        {/each}
      {/each}
    {/each}
  </Table>
</Disclosure>

<style>
  figure {
    display: grid;
    grid-row: span 2;
    grid-template-rows: subgrid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  h3 {
    font-size: var(--text-s);
  }

  p {
    font-size: var(--text-xs);
  }
</style>
