<script lang="ts">
  import { distinctNames } from '../../core/analysis/setup-words.ts';
  import type { RunRecord } from '../../core/records/run.ts';
  import { whole } from '../../core/words.ts';
  import type { Selection } from '../../display/curve.ts';
  import { buildLabel, inWords, suiteLabel } from '../../display/labels.ts';
  import { curvesOf } from '../../display/side-by-side.ts';
  import RunCard from '../card/RunCard.svelte';
  import PageHeading from '../components/PageHeading.svelte';
  import Table from '../components/Table.svelte';
  import { link } from '../state/route.svelte.ts';
  import TrialBrowser from '../trials/TrialBrowser.svelte';
  import AcrossModels from './AcrossModels.svelte';
  import Leaderboard from './Leaderboard.svelte';
  import PairedComparison from './PairedComparison.svelte';
  import Sections from './Sections.svelte';

  const { records }: { records: RunRecord[] } = $props();
  const names = $derived(distinctNames(records.map(({ run }) => run)));
  const sides = $state([0, 1]);
  const [a, b] = $derived(sides.map((place) => records[place]));
  const [nameA = '', nameB = ''] = $derived(sides.map((place) => names[place]));
  let selection: Selection | undefined = $state.raw();
  const grids = $derived(records.filter(({ run }) => !run.search));
</script>

<PageHeading title="Side by side" lead="Runs set against each other, with their curves on the same axes." />
{#each records as record, place (record.run.id)}
  {#if record.run.search}<RunCard {record} name={names[place]} />{/if}
{/each}
<div class="card">
  <Table
    label="The runs"
    words={['Model', 'Architecture', 'Build', 'Suite', 'Mode']}
    numbers={['Seed', 'Trials']}
  >
    {#each records as { run, trials }, place (run.id)}
      <tr>
        <th scope="row"><a href={link('results', run.id)}>{names[place]}</a></th>
        <td>{inWords(run.model.architecture)}</td>
        <td>{buildLabel(run.model)}</td>
        <td>{suiteLabel(run)}</td>
        <td>{run.modes.join(' and ')}</td>
        <td class="number">{run.seed}</td>
        <td class="number">{whole(trials.length)}</td>
      </tr>
    {/each}
  </Table>
</div>
{#if records.length > 2}
  <Leaderboard {records} />
  <div class="card columns" style:--column="17rem">
    {#each ['Run A', 'Run B'] as label, side (label)}
      <label class="field">
        <span>{label}</span>
        <select bind:value={sides[side]}>
          {#each names as name, place (place)}
            <option value={place} disabled={place === sides[1 - side]}>{name}</option>
          {/each}
        </select>
      </label>
    {/each}
  </div>
{/if}
{#if a && b}
  {#key String(sides)}<PairedComparison {a} {b} names={[nameA, nameB]} />{/key}
{/if}
<Sections of={curvesOf(grids)} records={grids} onpick={(picked) => (selection = picked)} />
<AcrossModels {records} />
{#if selection}<TrialBrowser
    {selection}
    sources={records.flatMap(({ run }) => run.sources ?? [])}
    onclose={() => (selection = undefined)}
  />{/if}
