<script lang="ts">
  import { groupBy } from '../../core/lists.ts';
  import { whole } from '../../core/words.ts';
  import { duration, length } from '../../display/format.ts';
  import { typical } from '../../experiments/speed/estimate.ts';
  import { figure } from '../../experiments/speed/labels.ts';
  import { sustainedPlot } from '../../experiments/speed/plots.ts';
  import type { Sustained } from '../../experiments/speed/summary.ts';
  import Plot from '../charts/Plot.svelte';
  import Disclosure from '../components/Disclosure.svelte';
  import Section from '../components/Section.svelte';
  import TextTable from '../components/TextTable.svelte';

  const { sustained }: { sustained: Sustained } = $props();
  const { depth, points, start, end } = $derived(sustained);
  const note = $derived(
    `Prompts of ${length(depth)} tokens, one after another for ${duration(points.at(-1)?.seconds ?? 0)}.`,
  );
  const rows = $derived(
    [...groupBy(points, ({ seconds }) => Math.ceil(seconds / 60))].map(([minute, own]) => [
      String(minute),
      figure(typical(own.map(({ speed }) => speed))?.value ?? 0),
      whole(own.length),
    ]),
  );
</script>

<Section title="Sustained speed" {note}>
  <p>
    The last fifth of the passes ran at <strong>{whole((100 * end) / start)}%</strong> of the speed of the
    first fifth:
    {figure(end)} tokens a second, against {figure(start)}.
  </p>
  <Plot label="Speed over time" {note} options={() => sustainedPlot(sustained)} />
  <Disclosure summary="As a table">
    <TextTable
      grid
      label="Speed by minute"
      words={['Minute']}
      numbers={['Tokens a second', 'Passes']}
      {rows}
    />
  </Disclosure>
</Section>
