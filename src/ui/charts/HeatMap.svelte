<script lang="ts">
  import type { OnPick } from '../../display/curve.ts';
  import type { HeatMap } from '../../display/heat-map.ts';
  import { heatPlot } from '../../display/heat-plot.ts';
  import Table from '../components/Table.svelte';
  import SaveChart from './SaveChart.svelte';

  /** `about` is for the saved chart, which has no page around it. */
  const { map, about, onpick }: { map: HeatMap; about: string; onpick: OnPick } = $props();
  const { label, title, corner, columns, rows, note = '' } = $derived(map);
</script>

{#if title}<h3>{title}</h3>{/if}
<Table grid {label} words={[corner, ...columns]}>
  {#each rows as { names: [name, ...details], boxes }, row (row)}
    <tr>
      <th scope="row">{name} <small class="muted">{details.join(', ')}</small></th>
      {#each boxes as { lines, score }, column (column)}
        <td style:width="{80 / columns.length}%">
          {#if score}
            <button
              style:--tint="{score.tint * 100}%"
              title="{score.counts}; {score.baseline}"
              onclick={() => onpick(score)}
            >
              {score.text}
              <small>{lines[0]}</small>
            </button>
          {:else}
            <div>{lines[0]} <small class="muted">{lines[1]}</small></div>
          {/if}
        </td>
      {/each}
    </tr>
  {/each}
</Table>
<div class="row spread">
  <p class="hint">{note}</p>
  <SaveChart {label} note="{note} {about}" options={(width) => heatPlot(map, width)} />
</div>

<style>
  th,
  td {
    border: 0;
  }

  th {
    padding-block: var(--space-1);
  }

  td {
    min-width: 6rem;
    padding: 2px;
    white-space: nowrap;
  }

  td div {
    padding-inline: var(--space-3);
  }

  p {
    flex: 1 1 16rem;
  }

  button {
    width: 100%;
    padding-block: var(--space-1);
    border: 0;
    background: color-mix(in srgb, var(--series-1) var(--tint), var(--sunken));
    font-size: var(--text-m);
    text-align: left;
  }

  small {
    display: block;
    font-size: var(--text-xs);
    font-weight: 400;
  }

  @media (min-width: 44rem) {
    th {
      min-width: 11rem;
    }
  }
</style>
