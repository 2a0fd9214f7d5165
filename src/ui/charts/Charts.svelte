<script lang="ts">
  import type { OnPick } from '../../display/curve.ts';
  import type { ChartGroup } from '../../display/section.ts';
  import Disclosure from '../components/Disclosure.svelte';
  import TextTable from '../components/TextTable.svelte';
  import Legend from './Legend.svelte';
  import Plot from './Plot.svelte';

  interface Props extends ChartGroup {
    /** The least width of a chart. */
    column?: string;
    onpick?: OnPick;
  }

  const { legend, charts, isCrowded, column, values, onpick }: Props = $props();
</script>

<Legend {...legend} />
<div class="columns" style:--column={column ?? (isCrowded ? '15rem' : '26rem')}>
  {#each charts as { title, subtitle, options, ...chart }, place (place)}
    <figure>
      <figcaption>
        <h3>{title}</h3>
        {#if subtitle}<p class="hint">{subtitle}</p>{/if}
      </figcaption>
      <Plot {legend} {...chart} options={(width) => options(width, onpick)} />
    </figure>
  {/each}
</div>
{#if values}
  <Disclosure summary="As a table"><TextTable label="The charts' values" {...values} {onpick} /></Disclosure>
{/if}

<style>
  figure {
    display: grid;
    grid-row: span 2;
    grid-template-rows: subgrid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  h3 {
    font-size: var(--text-s);
  }

  p {
    font-size: var(--text-xs);
  }
</style>
