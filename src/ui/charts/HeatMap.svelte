<script lang="ts">
  import type { OnPick } from '../../display/curve.ts';
  import { figure, percent, range } from '../../display/format.ts';
  import { counted } from '../../core/words.ts';
  import { type HeatMap, tintOf, whyEmpty } from '../../display/heat-map.ts';
  import { heatPlot } from '../../display/heat-plot.ts';
  import Table from '../components/Table.svelte';
  import SaveChart from './SaveChart.svelte';

  const { map, onpick }: { map: HeatMap; onpick: OnPick } = $props();
  const { label, title, corner, columns, rows, note } = $derived(map);
</script>

{#if title}<h3>{title}</h3>{/if}
<Table {label} words={[corner, ...columns]}>
  {#each rows as { name, detail, boxes }, row (row)}
    <tr>
      <th scope="row">
        {name}
        {#if detail}<span class="muted">{detail}</span>{/if}
      </th>
      {#each boxes as box, column (column)}
        <td style:width="{80 / columns.length}%">
          {#if box && box.scored > 0}
            <button
              style:--tint="{tintOf(box) * 100}%"
              title="{counted(box.scored, 'sample')}. Chance is {percent(box.chance)}"
              onclick={() => onpick({ name: box.name, trials: box.trials })}
            >
              {figure(box.accuracy, box)}
              <small>{range(box.low, box.high)}</small>
            </button>
          {:else}
            <span class="muted">{whyEmpty(box)}</span>
          {/if}
        </td>
      {/each}
    </tr>
  {/each}
</Table>
<div class="row spread">
  <p class="hint">{note}</p>
  <SaveChart {label} note="{note} With 95% intervals." options={(width) => heatPlot(map, width)} />
</div>

<style>
  th,
  td {
    border: 0;
  }

  th span {
    display: block;
  }

  td {
    min-width: 6rem;
    padding: 2px;
  }

  td span {
    padding-inline: var(--space-3);
  }

  p {
    flex: 1 1 16rem;
  }

  button {
    display: grid;
    width: 100%;
    border: 0;
    background: color-mix(in srgb, var(--series-1) var(--tint), var(--sunken));
    font-size: var(--text-l);
    text-align: left;
  }

  small {
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
