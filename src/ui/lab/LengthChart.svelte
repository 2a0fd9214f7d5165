<script lang="ts">
  import { range as upTo } from '../../core/lists.ts';
  import { whole } from '../../core/words.ts';
  import { percent, range } from '../../display/format.ts';
  import { chanceOf } from '../../lab/problems.ts';
  import type { ProblemId } from '../../lab/record.ts';
  import { type LengthCurve, lengthPlot } from '../../lab/results/plots.ts';
  import Legend from '../charts/Legend.svelte';
  import Plot from '../charts/Plot.svelte';
  import Disclosure from '../components/Disclosure.svelte';
  import Table from '../components/Table.svelte';

  interface Props {
    label: string;
    /** For a saved chart. */
    note: string;
    curves: LengthCurve[];
    problem: ProblemId;
    trainLength: number;
  }

  const { label, note, curves, problem, trainLength }: Props = $props();

  const legend = $derived({
    labels: upTo(Math.max(0, ...curves.map(({ place }) => place + 1))).map(
      (place) => curves.find((curve) => curve.place === place)?.label ?? '',
    ),
    dashed: `Chance, ${percent(chanceOf(problem))}`,
  });
  const tested = $derived(curves.filter(({ isLive }) => !isLive));
  const lengths = $derived(
    [...new Set(tested.flatMap(({ points }) => points.map(({ length }) => length)))].sort((a, b) => a - b),
  );
</script>

<Plot
  {label}
  {legend}
  note="{note} Accuracy is over the last eighth of the steps."
  options={() => lengthPlot(curves, trainLength, chanceOf(problem))}
/>
<Legend {...legend} />
{#if tested.length > 0}
  <Disclosure summary="Accuracy as a table">
    <Table
      grid
      {label}
      words={['Steps']}
      numbers={[...tested.map((curve) => curve.label), 'Sequences a seed']}
    >
      {#each lengths as length (length)}
        {const row = $derived(tested.map(({ points }) => points.find((point) => point.length === length)))}
        <tr>
          <th scope="row">{whole(length)}</th>
          {#each row as point, place (place)}
            <td class="number">
              {point ? percent(point.accuracy) : 'not tested'}
              {#if point && point.seeds > 1}<span class="muted">({range(point.low, point.high)})</span>{/if}
            </td>
          {/each}
          <td class="number">{row.find(Boolean)?.sequences}</td>
        </tr>
      {/each}
    </Table>
  </Disclosure>
{/if}
