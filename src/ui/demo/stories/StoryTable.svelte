<script lang="ts">
  import { parseId } from '../../../core/tasks/sample-id.ts';
  import type { Backdrop, Bar } from '../../../demo/stories/bars.ts';
  import { figure, percent, range } from '../../../display/format.ts';
  import { cellSettings, taskTitle } from '../../../display/labels.ts';
  import Disclosure from '../../components/Disclosure.svelte';
  import Table from '../../components/Table.svelte';

  interface Props {
    bars: Bar[];
    behind?: Backdrop;
    /** Of whoever answered. */
    name: string;
    recorded: boolean;
  }

  const { bars, behind, name, recorded }: Props = $props();

  function titleOf({ cell: key }: Bar): string {
    const { cell } = parseId(`${key}:seed=0:index=0`);
    return `${taskTitle(cell.task)} (${cellSettings(cell)})`;
  }
</script>

{#snippet rows(own: Bar[], source: string)}
  {#each own as bar (bar.label)}
    <tr>
      <th scope="row">{bar.label}</th>
      <td>{source}</td>
      <td>{titleOf(bar)}</td>
      <td class="number">{bar.correct} of {bar.scored}</td>
      <td class="number">{figure(bar.accuracy, bar)}</td>
      <td class="number">{range(bar.low, bar.high)}</td>
      <td class="number">{percent(bar.chance)}</td>
      <td class="number">{bar.missing}</td>
    </tr>
  {/each}
{/snippet}

<Disclosure summary="The chart as a table">
  <Table
    label="The story's scores"
    words={['Bar', 'Model', 'Task']}
    numbers={['Right', 'Accuracy', '95% interval', 'Chance', 'Missing']}
  >
    {@render rows(bars, `${name}, ${recorded ? 'recorded' : 'live'}`)}
    {#if behind}{@render rows(behind.bars, `${behind.name}, recorded`)}{/if}
  </Table>
</Disclosure>
