<script lang="ts">
  import { whole } from '../../core/words.ts';
  import { ARCHITECTURES, type ArchitectureId, type ProblemId, type Recipe } from '../../lab/record.ts';
  import type { TrainingCell } from '../../lab/results/cells.ts';
  import { ARCHITECTURE_LABELS, budgetLabel, PROBLEM_LABELS } from '../../lab/results/labels.ts';
  import { lossPlot } from '../../lab/results/plots.ts';
  import { spreadOf } from '../../lab/results/seed-spread.ts';
  import type { Progress } from '../../lab/train.ts';
  import Plot from '../charts/Plot.svelte';
  import Disclosure from '../components/Disclosure.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';
  import { lab } from './lab.svelte.ts';
  import LengthChart from './LengthChart.svelte';
  import Verdicts from './Verdicts.svelte';

  interface Props {
    problem: ProblemId;
    cells: TrainingCell[];
    /** The model that is learning this problem now. */
    live: (Progress & { recipe: Recipe }) | undefined;
  }

  const { problem, cells, live }: Props = $props();

  const { title, text } = $derived(PROBLEM_LABELS[problem]);
  const named = (arch: ArchitectureId): { label: string; place: number } => ({
    label: ARCHITECTURE_LABELS[arch].title,
    place: ARCHITECTURES.indexOf(arch),
  });
  const curves = $derived([
    ...cells.map(({ arch, spread }) => ({ ...named(arch), points: spread })),
    ...(live ? [{ ...named(live.recipe.arch), points: spreadOf([live.preview]), isLive: true }] : []),
  ]);
  const trainings = $derived(cells.flatMap((cell) => cell.trainings));
  const losses = $derived(
    [...trainings, ...(live ? [live] : [])].map(({ recipe, losses }) => ({ ...named(recipe.arch), losses })),
  );
  const legend = $derived({
    labels: ARCHITECTURES.map((_, place) => losses.find((curve) => curve.place === place)?.label ?? ''),
  });
  const note = $derived(`Tiny models trained from scratch. ${budgetLabel(lab.shown)}.`);
</script>

<Section {title} note={text}>
  <div class="columns" style:--column="24rem">
    <figure class="stack" style:--gap="var(--space-2)">
      <figcaption>
        <h3>Accuracy against length</h3>
        <p class="hint">
          {live
            ? 'Hollow marks are quick tests of the model in training.'
            : 'The median seed, in a band from the worst to the best.'}
        </p>
      </figcaption>
      <LengthChart
        label="{title}: accuracy against length"
        note="{note} The median seed, in a band from the worst to the best."
        {curves}
        {problem}
        trainLength={lab.shown.trainLength}
      />
    </figure>
    <figure class="stack" style:--gap="var(--space-2)">
      <figcaption>
        <h3>Training loss</h3>
        <p class="hint">A line a seed. It may jump when the sequences double in length.</p>
      </figcaption>
      <Plot
        label="{title}: training loss"
        {legend}
        {note}
        options={() => lossPlot(losses, lab.shown.updates)}
      />
      {#if trainings[0]}
        <Disclosure summary="Loss as a table">
          <Table
            grid
            label="{title}: training loss"
            words={['Update']}
            numbers={trainings.map(({ recipe }) => `${named(recipe.arch).label}, seed ${recipe.seed}`)}
          >
            {#each trainings[0].losses as { update }, at (at)}
              <tr>
                <th scope="row">{whole(update)}</th>
                {#each trainings as { id, losses } (id)}<td class="number">
                    {losses[at]?.loss.toFixed(4)}
                  </td>{/each}
              </tr>
            {/each}
          </Table>
        </Disclosure>
      {/if}
    </figure>
  </div>
  {#if cells.length > 0}<Verdicts label="{title}: verdicts" {cells} />{/if}
</Section>
