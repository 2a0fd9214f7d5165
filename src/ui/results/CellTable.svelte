<script lang="ts">
  import type { Run } from '../../core/records/run.ts';
  import type { Trial } from '../../core/records/trial.ts';
  import type { OnPick } from '../../display/curve.ts';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';
  import { decimal, figure, percent, range } from '../../display/format.ts';
  import { whole } from '../../core/words.ts';
  import { cellInFull, cellLabel, cellName, CELLS_NOTE } from '../../display/labels.ts';
  import { cellSummaries } from './summaries.ts';

  const { run, trials, onpick }: { run: Run; trials: Trial[]; onpick: OnPick } = $props();
  const cells = $derived(cellSummaries(trials, run));
  const isUnanswered = ({ outcome }: Trial): boolean =>
    outcome === 'no_answer' || outcome === 'out_of_budget';
</script>

<Section title="Cells" note={CELLS_NOTE}>
  <Table
    label="Scores by cell"
    words={['Task', 'Settings', 'Mode']}
    numbers={['Score', '95% interval', 'Chance', 'Correct', 'Unanswered', 'Missing']}
  >
    {#each cells as { key, cell, mode, trials: own, measure, ...summary } (key)}
      {const show = $derived(measure === 'skill' ? decimal : percent)}
      <tr>
        <th scope="row">
          <button
            class="link"
            disabled={own.length === 0}
            onclick={() => onpick({ name: `${cellLabel(cell, run.sources)}, ${mode}`, trials: own })}
          >
            {cellName(cell, run.sources)}
          </button>
        </th>
        <td>{cellInFull(cell, run.sources)}</td>
        <td>{mode}</td>
        <td class="number">
          <strong>{measure === 'skill' ? 'skill ' : ''}{figure(summary.value, summary, show)}</strong>
        </td>
        <td class="number">{range(summary.valueLow, summary.valueHigh, show)}</td>
        <td class="number">{show(summary.baseline)}</td>
        <td class="number">{whole(summary.correct)} of {whole(summary.scored)}</td>
        <td class="number">{whole(own.filter(isUnanswered).length)}</td>
        <td class="number">{whole(summary.missing)}</td>
      </tr>
    {/each}
  </Table>
</Section>
