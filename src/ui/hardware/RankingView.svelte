<script lang="ts">
  import { counted } from '../../core/words.ts';
  import { dateTime } from '../../display/format.ts';
  import { sampleTitle } from '../../display/labels.ts';
  import type { Ranking } from '../../experiments/speed/compare.ts';
  import { machineName, scoreTerms, scoreTitle } from '../../experiments/speed/labels.ts';
  import { rankingPlot } from '../../experiments/speed/plots.ts';
  import { flagsOf, RANKING_FIGURES, RANKING_NOTE, machineLine } from '../../experiments/speed/table.ts';
  import Plot from '../charts/Plot.svelte';
  import Disclosure from '../components/Disclosure.svelte';
  import Notice from '../components/Notice.svelte';
  import Table from '../components/Table.svelte';
  import { link } from '../state/route.svelte.ts';

  const { ranking }: { ranking: Ranking } = $props();
  const { baseline, placings } = $derived(ranking);
  const title = $derived(scoreTitle(baseline));
  const differing = $derived(
    placings.flatMap(
      ({ record, agreement }) => agreement?.differing.map((pair) => ({ record, ...pair })) ?? [],
    ),
  );
</script>

<div>
  <h3>{title}</h3>
  <p class="hint">
    {scoreTerms(baseline)}.
    {#if placings.length > 1}Open a machine to see its result and make it the baseline.{/if}
  </p>
</div>
{#if placings.length > 1 && baseline.model.engine === 'endpoint'}
  <Notice>Servers do not prove which weights they run. Make sure that these ran the same build.</Notice>
{/if}
{#if placings.filter(({ rank }) => rank).length > 1}
  <Plot
    label="{title}: machines, fastest first"
    note="{scoreTerms(baseline)}. {RANKING_NOTE}"
    options={(width) => rankingPlot(ranking, width)}
  />
{/if}
<Table label="{title}, by machine" words={['Rank', 'Machine']} numbers={Object.keys(RANKING_FIGURES)}>
  {#each placings as placing (placing.record.id)}
    {const { record, rank } = $derived(placing)}
    <tr>
      <td>{rank ?? '–'}</td>
      <th scope="row">
        <a href={link('hardware', record.id)}>{machineName(record)}</a>
        <small class="muted">
          {machineLine(placing)} · {record.imported ? 'Imported' : 'Measured here'} · {dateTime(
            record.createdAt,
          )}
        </small>
        <small class="flags">{flagsOf(placing)}</small>
      </th>
      {#each Object.values(RANKING_FIGURES) as read (read)}<td class="number">
          {read(placing, ranking)}
        </td>{/each}
    </tr>
  {/each}
</Table>
{#if differing.length > 0}
  <Disclosure summary="{counted(differing.length, 'reply', 'replies')} not the same as the baseline's">
    <Table label="Replies that differ" words={['Machine', 'Sample', 'Its reply', "The baseline's"]}>
      {#each differing as row (row)}
        <tr>
          <th scope="row">{machineName(row.record)}</th>
          <td>{sampleTitle(row.id)}</td>
          <td><code>{row.a.reply}</code></td>
          <td><code>{row.b.reply}</code></td>
        </tr>
      {/each}
    </Table>
  </Disclosure>
{/if}

<style>
  th,
  h3,
  p {
    overflow-wrap: anywhere;
  }

  th {
    min-width: 11rem;
  }

  small {
    display: block;
    font-size: var(--text-xs);
  }

  .flags {
    color: var(--warn);
    font-weight: 600;
  }
</style>
