<script lang="ts">
  import type { Backdrop, Bar } from '../../../demo/stories/bars.ts';
  import type { StoryTrial } from '../../../demo/stories/play.ts';
  import { figure } from '../../../display/format.ts';
  import Gauge from './Gauge.svelte';
  import TrialMarks from './TrialMarks.svelte';

  interface Props {
    bars: Bar[];
    behind?: Backdrop;
    pointedAt?: StoryTrial;
  }

  let { bars, behind, pointedAt = $bindable() }: Props = $props();
</script>

<figure class="card" aria-label="The share of right answers">
  <ul class="bars">
    {#each bars as bar, place (bar.label)}
      <li>
        <p class="name"><strong>{bar.label}</strong> <span class="muted">{bar.note}</span></p>
        <p class="score">
          <strong>{figure(bar.accuracy, bar)}</strong>
          <span class="muted">{bar.correct} of {bar.scored}</span>
        </p>
        <Gauge {bar} stored={behind?.bars[place]} />
        <TrialMarks {bar} bind:pointedAt />
      </li>
    {/each}
  </ul>
  <figcaption class="row muted">
    <span><i class="share"></i> Right answers</span>
    <span><i class="interval"></i> 95% interval</span>
    <span><i class="chance"></i> Guessing</span>
    {#if behind}<span><i class="stored"></i> A stored run of {behind.name}</span>{/if}
    <span>Each mark is a trial, and opens it on the stage.</span>
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    gap: 0.7em;
    padding: 0.9em 1em;
  }

  .bars {
    display: grid;
    gap: 0.9em 1.2em;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.4em;
  }

  li > :global(:not(p)) {
    grid-column: 1 / -1;
  }

  .name {
    display: grid;
    line-height: 1.25;
  }

  .name strong {
    font-size: 1.15em;
  }

  .score {
    font-variant-numeric: tabular-nums;
    line-height: 1;
    white-space: nowrap;
  }

  .score strong {
    font-size: 1.9em;
    font-weight: 750;
    letter-spacing: -0.03em;
  }

  figcaption {
    gap: 0 1.4em;
    font-size: max(0.8em, var(--text-s));
  }

  i {
    display: inline-block;
    width: 1.4em;
    height: 0.8em;
    vertical-align: -0.05em;
  }

  .share {
    background: var(--series-1);
  }

  .interval,
  .chance {
    height: 0.4em;
    border-top: 0.15em solid var(--ink);
  }

  .chance {
    border-top: 0.15em dashed var(--series-2);
  }

  .stored {
    border: 1px solid var(--line-strong);
    background: repeating-linear-gradient(-45deg, var(--line-strong) 0 1px, transparent 1px 5px);
  }

  @container (min-width: 44rem) {
    .bars {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      grid-template-rows: repeat(4, auto);
      row-gap: 0.4em;
    }

    li {
      grid-row: span 4;
      grid-template: subgrid / minmax(0, 1fr);
      align-items: start;
      text-align: center;
    }

    .name {
      grid-row: 3;
    }

    .score strong {
      font-size: 2.6em;
    }
  }
</style>
