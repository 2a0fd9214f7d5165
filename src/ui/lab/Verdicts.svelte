<script lang="ts">
  import { whole } from '../../core/words.ts';
  import { percent } from '../../display/format.ts';
  import type { TrainingCell } from '../../lab/results/cells.ts';
  import { ARCHITECTURE_LABELS, VERDICT_LABELS } from '../../lab/results/labels.ts';
  import { GOAL } from '../../lab/results/verdict.ts';
  import Table from '../components/Table.svelte';
  import { lab } from './lab.svelte.ts';

  const { label, cells }: { label: string; cells: TrainingCell[] } = $props();
  const lengths = $derived([lab.shown.trainLength, GOAL * lab.shown.trainLength]);
</script>

<Table
  {label}
  words={['Architecture', 'Verdict']}
  numbers={[...lengths.map((length) => `At ${whole(length)}`), 'Holds to', 'Seeds that agree']}
>
  {#each cells as { arch, verdict, spread, agreeing, trainings } (arch)}
    <tr>
      <th scope="row">{ARCHITECTURE_LABELS[arch].title}</th>
      <td><span class={verdict.kind}>{VERDICT_LABELS[verdict.kind]}</span></td>
      {#each lengths as length (length)}
        <td class="number">{percent(spread.find((point) => point.length === length)?.accuracy ?? null)}</td>
      {/each}
      <td class="number">
        {verdict.holdsTo === 0 ? '–' : `${whole(verdict.holdsTo)}${verdict.isOpen ? ' or more' : ''}`}
      </td>
      <td class="number">{agreeing} of {trainings.length}</td>
    </tr>
  {/each}
</Table>

<style>
  span {
    display: inline-block;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
    font-weight: 550;
  }

  .did-not-generalise {
    background: var(--warn-wash);
    color: var(--warn);
  }

  .generalised {
    background: var(--good-wash);
    color: var(--good);
  }
</style>
