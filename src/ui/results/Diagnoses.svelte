<script lang="ts">
  import { diagnosisShares } from '../../core/analysis/diagnoses.ts';
  import { taskOf } from '../../core/analysis/identity.ts';
  import type { Trial } from '../../core/records/trial.ts';
  import { counted, whole } from '../../core/words.ts';
  import type { OnPick } from '../../display/curve.ts';
  import { diagnosisPlot, LUCK_LEGEND } from '../../display/diagnosis-plot.ts';
  import { percent, range } from '../../display/format.ts';
  import { inWords, taskTitle } from '../../display/labels.ts';
  import Legend from '../charts/Legend.svelte';
  import SaveChart from '../charts/SaveChart.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';

  const { trials, onpick }: { trials: Trial[]; onpick: OnPick } = $props();

  let task = $state('');
  const diagnosed = $derived(trials.filter(({ diagnosis }) => diagnosis));
  const tasks = $derived([...new Set(diagnosed.map(({ id }) => taskOf(id)))].sort());
  const { wrong, kinds } = $derived(
    diagnosisShares(diagnosed.filter(({ id }) => !task || taskOf(id) === task)),
  );
</script>

{#if diagnosed.length > 0}
  <Section
    title="Why answers were wrong"
    note="What each of {counted(
      wrong,
      'wrong answer',
    )} matches in the true trace. A guess can match by luck, so a share means something only where it is clear of the share that random wrong answers would get."
  >
    {#snippet controls()}
      <select aria-label="Task" bind:value={task}>
        <option value="">All tasks</option>
        {#each tasks as id (id)}<option value={id}>{taskTitle(id)}</option>{/each}
      </select>
    {/snippet}
    <div class="row spread">
      <Legend {...LUCK_LEGEND} />
      <SaveChart
        label="Why answers were wrong"
        note="{task ? taskTitle(task) : 'All tasks'}, {counted(wrong, 'wrong answer')}. With 95% intervals."
        legend={LUCK_LEGEND}
        options={() => diagnosisPlot(kinds)}
      />
    </div>
    <Table
      label="Diagnoses"
      words={['Diagnosis', 'Against luck']}
      numbers={['Answers', 'Share', '95% interval', 'By luck']}
    >
      {#each kinds as { kind, count, share, low, high, luck, trials: own } (kind)}
        <tr>
          <th scope="row">
            {#if count > 0}
              <button class="link" onclick={() => onpick({ name: inWords(kind), trials: own })}>
                {inWords(kind)}
              </button>
            {:else}{inWords(kind)}{/if}
          </th>
          <td class="bars">
            <div aria-hidden="true">
              <span class="share" style:width={percent(share)}></span>
              {#if luck !== null}<span class="luck" style:width={percent(luck)}></span>{/if}
            </div>
          </td>
          <td class="number">{whole(count)}</td>
          <td class="number">{percent(share)}</td>
          <td class="number">{range(low, high)}</td>
          <td class="number">{percent(luck)}</td>
        </tr>
      {/each}
    </Table>
  </Section>
{/if}

<style>
  .bars {
    flex-basis: 100%;
    width: 40%;
  }

  .bars div {
    position: relative;
    height: 1.25rem;
  }

  .bars span {
    position: absolute;
    left: 0;
  }

  .share {
    inset-block: 0.3rem;
    background: var(--series-1);
  }

  .luck {
    inset-block: 0;
    border: 1px dashed var(--ink);
  }
</style>
