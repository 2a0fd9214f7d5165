<script lang="ts">
  import type { Accuracy } from '../../../core/analysis/accuracy.ts';

  /** `stored` is drawn behind the bar. The figures are in the text beside it, and in the table. */
  const { bar, stored }: { bar: Accuracy; stored?: Accuracy } = $props();
</script>

<div aria-hidden="true">
  {#if stored}<span class="stored" style:--to={stored.accuracy ?? stored.least ?? 0}></span>{/if}
  <span class={['share', { inset: stored }]} style:--to={bar.accuracy ?? bar.least ?? 0}></span>
  <span class="chance" style:--from={bar.chance} style:--to={bar.chance}></span>
  {#if bar.scored > 0}<span class="interval" style:--from={bar.low} style:--to={bar.high}></span>{/if}
</div>

<style>
  /* The share runs along the inline axis, so one writing mode turns a phone's row into a projector's column. */
  div {
    position: relative;
    height: 2em;
    border-radius: 0.25em;
    background: var(--sunken);
  }

  span {
    --from: 0;
    position: absolute;
    inset-block: 0;
    inset-inline: calc(100% * var(--from)) calc(100% * (1 - var(--to)));
  }

  .stored {
    border-inline-end: 2px solid var(--line-strong);
    background: repeating-linear-gradient(-45deg, var(--line-strong) 0 1px, transparent 1px 7px);
  }

  .share {
    border-radius: 0.25em;
    background: var(--series-1);
  }

  .inset {
    inset-block: 18%;
  }

  .chance {
    inset-block: -0.25em;
    margin-inline: -0.08em;
    border-inline-start: 0.16em dashed var(--series-2);
    filter: drop-shadow(0 0 1px var(--surface)) drop-shadow(0 0 1px var(--surface));
  }

  .interval {
    inset-block: calc(50% - 0.45em);
    border-inline: 0.14em solid var(--ink);
    filter: drop-shadow(0 0 1px var(--surface));
  }

  .interval::before {
    position: absolute;
    inset-block: calc(50% - 0.07em);
    inset-inline: 0;
    background: var(--ink);
    content: '';
  }

  @container (min-width: 44rem) {
    div {
      width: 100%;
      height: clamp(9rem, 28vh, 22rem);
      writing-mode: vertical-lr;
      direction: rtl;
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    span {
      transition: inset 0.25s ease-out;
    }
  }
</style>
