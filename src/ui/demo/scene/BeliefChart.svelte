<script lang="ts">
  import type { Belief } from '../../../demo/belief.ts';
  import type { BeliefPlan } from '../../../demo/belief-plan.ts';
  import { percent } from '../../../display/format.ts';

  interface Props {
    plan: BeliefPlan;
    values: number;
    beliefs: readonly Belief[];
    /** The truth is drawn up to this step. */
    reached: number;
    step: number;
    drift: number | undefined;
    label: string;
  }

  const { plan, values, beliefs, reached, step, drift, label }: Props = $props();

  let [width, height, em] = $state([0, 0, 16]);
  const steps = $derived(plan.questions.map((question) => question.step));
  const left = $derived(1.4 * em);
  const column = $derived(Math.max(0, width - left) / steps.length);
  const row = $derived(Math.max(0, height - 1.4 * em) / values);
  const box = $derived(Math.min(column * 0.74, 7 * em));
  const x = (at: number): number => left + (steps.indexOf(at) + 0.5) * column;
  const y = (value: number): number => (values - value - 0.5) * row;
  const truthAt = (at: number): number => plan.truths[at] ?? 0;

  const shown = $derived(steps.filter((at) => at <= reached));
  const everyNth = $derived(Math.ceil((2.2 * em) / column));

  function thread(from: number, to: number): string {
    const [start, end] = [x(from) + box / 2, x(to) - box / 2];
    const middle = (start + end) / 2;
    return `M${start} ${y(truthAt(from))}C${middle} ${y(truthAt(from))} ${middle} ${y(truthAt(to))} ${end} ${y(truthAt(to))}`;
  }
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <i bind:clientWidth={em}></i>
  <svg role="img" aria-label={label}>
    {#if column > 0}
      {#if drift !== undefined}
        <rect class="drift" x={x(drift) - column / 2} width={column} height={row * values} rx="6" />
      {/if}
      {#each { length: values }, value}
        <text x={em / 2} y={y(value)}>{value}</text>
        <path class="rule" d="M{left} {y(value)}H{width}" />
      {/each}
      {#each steps as at, place (at)}
        {#if place % everyNth === 0}
          <text class={{ now: at === step }} x={x(at)} y={height - 0.6 * em}>
            {column < 4 * em ? at : at === 0 ? 'start' : `step ${at}`}
          </text>
        {/if}
      {/each}
      {#each beliefs as { step: at, shares, verdict } (at)}
        {#each shares as share, value (value)}
          {const isLikeliest = $derived(String(value) === verdict.answer)}
          {const tone = $derived(!isLikeliest ? 'other' : value === truthAt(at) ? 'right' : 'wrong')}
          {#if isLikeliest}
            <rect
              class={['pick', tone]}
              x={x(at) - box / 2}
              y={y(value) - row / 2}
              width={box}
              height={row}
              rx="3"
            />
          {/if}
          <rect
            class={['share', tone]}
            x={x(at) - box / 2}
            y={y(value) - row * 0.42}
            width={box * share}
            height={row * 0.84}
          />
          {#if isLikeliest && box > 3.4 * em}
            {const isInside = $derived(share > 0.5)}
            <text
              class={['figure', { isInside }]}
              x={x(at) + box * (share - 0.5) + (isInside ? -0.2 : 0.2) * em}
              y={y(value)}
            >
              {percent(share)}
            </text>
          {/if}
        {/each}
      {/each}
      {#each shown as at, place (at)}
        {#if place > 0}<path class="truth" d={thread(shown[place - 1] ?? 0, at)} />{/if}
        <rect
          class="truth"
          x={x(at) - box / 2}
          y={y(truthAt(at)) - row / 2}
          width={box}
          height={row}
          rx="3"
        />
      {/each}
    {/if}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-height: 10.5rem;
    font-size: var(--text-s);
  }

  /* It measures the type, which grows in the presenter view. */
  i {
    position: absolute;
    width: 1em;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  text {
    fill: var(--muted);
    text-anchor: middle;
    dominant-baseline: central;
  }

  .now,
  .figure {
    fill: var(--ink);
    font-weight: 700;
  }

  .figure {
    text-anchor: start;
  }

  .isInside {
    fill: var(--night);
    text-anchor: end;
  }

  .rule {
    stroke: var(--line);
  }

  .drift {
    fill: var(--bad-wash);
    opacity: 0.7;
  }

  .truth {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.13em;
  }

  .pick {
    opacity: 0.36;
  }

  .other {
    fill: var(--line-strong);
  }

  .right {
    fill: var(--good);
  }

  .wrong {
    fill: var(--bad);
  }

  @media (prefers-reduced-motion: no-preference) {
    .share {
      transform-box: fill-box;
      animation: grow 0.45s ease-out;
    }
  }

  @keyframes grow {
    from {
      transform: scaleX(0);
    }
  }
</style>
