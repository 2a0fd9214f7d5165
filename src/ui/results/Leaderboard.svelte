<script lang="ts">
  import { leaderboards, rankInWords } from '../../core/analysis/compare/leaderboard.ts';
  import { distinct } from '../../core/lists.ts';
  import type { RunRecord } from '../../core/records/run.ts';
  import { counted, listed, whole } from '../../core/words.ts';
  import { figure, length, percent, range } from '../../display/format.ts';
  import { buildLabel } from '../../display/labels.ts';
  import { leaderboardPlot } from '../../display/leaderboard-plot.ts';
  import { SHORTCUT_LINE } from '../../display/legend.ts';
  import SaveChart from '../charts/SaveChart.svelte';
  import Disclosure from '../components/Disclosure.svelte';
  import Notice from '../components/Notice.svelte';
  import Section from '../components/Section.svelte';
  import Table from '../components/Table.svelte';

  const { records, hint }: { records: RunRecord[]; hint?: string } = $props();
  let longest = $state(Infinity);
  const boards = $derived(leaderboards(records, longest));
  const lengths = $derived(
    distinct(records.flatMap(({ run }) => run.suite.cells.flatMap(({ tokens }) => tokens ?? []))).sort(
      (a, b) => a - b,
    ),
  );
  const upTo = $derived(longest < Infinity ? `, up to ${length(longest)} tokens` : '');
</script>

{#each boards as { mode, cells, standings, warnings, notes } (mode)}
  <Section
    title="Leaderboard, in {mode} mode{upTo}"
    note="Mean accuracy over the {counted(
      cells.length,
      'cell',
    )} that all of them were given. Only a gap that is more than noise changes a rank. Where missing trials leave a rank or a score open, its range is given."
  >
    {#snippet controls()}
      {#if lengths.length > 1}
        <select aria-label="Lengths" bind:value={longest}>
          <option value={Infinity}>Every length</option>
          {#each lengths.slice(0, -1) as tokens (tokens)}<option value={tokens}>
              Up to {length(tokens)} tokens
            </option>{/each}
        </select>
      {/if}
    {/snippet}
    {#if standings.length > 0}
      <Table
        label="Leaderboard"
        words={['Rank', 'Model', 'Not told apart from', 'Against the best shortcut']}
        numbers={['Accuracy', '95% interval', 'Trials']}
      >
        {#each standings as standing (standing.name)}
          {const { name, model, runs, accuracy, least, most, low, high, shortcut, trials, tiedWith } =
            $derived(standing)}
          <tr>
            <td><strong>{rankInWords(standing, standings)}</strong></td>
            <th scope="row">
              <strong>{name}</strong>
              <span class="muted">{buildLabel(model)}{runs.length > 1 ? `; ${runs.length} runs` : ''}</span>
            </th>
            <td>{listed(tiedWith) || '–'}</td>
            <td class="picture">
              <div
                class="scale"
                role="img"
                aria-label="The best shortcut gets {percent(shortcut)}"
                title="The best shortcut gets {percent(shortcut)}"
              >
                <i class="chance" style:left="{100 * shortcut}%"></i>
                <i class="interval" style:left="{100 * low}%" style:right="{100 * (1 - high)}%"></i>
                <i
                  class="dot"
                  style:left="{100 * (accuracy ?? least)}%"
                  style:right="{100 * (1 - (accuracy ?? most))}%"
                ></i>
              </div>
            </td>
            <td class="number"><strong>{figure(accuracy, standing)}</strong></td>
            <td class="number">{range(low, high)}</td>
            <td class="number">{whole(trials.length)}</td>
          </tr>
        {/each}
      </Table>
      <SaveChart
        label="Leaderboard, in {mode} mode{upTo}"
        note="Mean accuracy over {counted(cells.length, 'cell')}, with 95% intervals. {warnings.join(' ')}"
        legend={{ labels: [], dashed: SHORTCUT_LINE }}
        options={() => leaderboardPlot(standings)}
      />
      <Disclosure summary="The cells in common"><pre>{cells.join('\n')}</pre></Disclosure>
    {/if}
    {#if warnings.length > 0}<Notice tone="warn">{warnings.join(' ')}</Notice>{/if}
    {#if hint || notes.length > 0}<p class="hint">{notes.join(' ')} {hint}</p>{/if}
  </Section>
{/each}

<style>
  th span {
    display: block;
  }

  .picture {
    flex-basis: 100%;
  }

  .scale {
    position: relative;
    min-width: 14rem;
    height: 1.25rem;
    margin-inline: 0.325rem;
    border-radius: var(--space-1);
    background: var(--sunken);
  }

  i {
    position: absolute;
  }

  .chance {
    inset-block: 0;
    border-left: 1px dashed var(--line-strong);
  }

  .interval {
    inset-block: 0.4rem;
    background: var(--series-1);
    opacity: 0.35;
  }

  .dot {
    inset-block: 0.3rem;
    margin-inline: -0.325rem;
    border-radius: 0.325rem;
    background: var(--series-1);
  }
</style>
