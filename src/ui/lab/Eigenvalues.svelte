<script lang="ts">
  import type { Training } from '../../lab/record.ts';
  import { recipeLabel } from '../../lab/results/labels.ts';
  import { EIGENVALUE_LEGEND, eigenvaluePlot, headLabel } from '../../lab/results/plots.ts';
  import Legend from '../charts/Legend.svelte';
  import Plot from '../charts/Plot.svelte';
  import Disclosure from '../components/Disclosure.svelte';
  import Table from '../components/Table.svelte';

  const { training }: { training: Training } = $props();
  const legend = { labels: EIGENVALUE_LEGEND };
</script>

<figure class="stack" style:--gap="var(--space-2)">
  <figcaption>
    <h3>Learned eigenvalues</h3>
    <p class="hint">
      What each move multiplies a head's state by. A swap or a flip needs −1 along the key and 1 across it.
    </p>
  </figcaption>
  <Plot
    label="Learned eigenvalues"
    {legend}
    note="{recipeLabel(training.recipe)}. A mark a move."
    options={() => eigenvaluePlot(training.eigenvalues)}
  />
  <Legend {...legend} />
  <Disclosure summary="Eigenvalues as a table">
    <Table grid label="Learned eigenvalues" words={['Head', 'Move']} numbers={EIGENVALUE_LEGEND}>
      {#each training.eigenvalues as eigenvalue (eigenvalue)}
        <tr>
          <th scope="row">{headLabel(eigenvalue)}</th>
          <td>{eigenvalue.move}</td>
          <td class="number">{eigenvalue.along.toFixed(4)}</td>
          <td class="number">{eigenvalue.across.toFixed(4)}</td>
        </tr>
      {/each}
    </Table>
  </Disclosure>
</figure>
