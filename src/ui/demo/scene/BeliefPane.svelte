<script lang="ts">
  import { driftOf } from '../../../demo/belief.ts';
  import type { BeliefPlan } from '../../../demo/belief-plan.ts';
  import type { Attempt } from './attempt.svelte.ts';
  import BeliefChart from './BeliefChart.svelte';
  import type { Playhead } from './playhead.svelte.ts';

  interface Props {
    attempt: Attempt;
    plan: BeliefPlan;
    values: number;
    playhead: Playhead;
  }

  const { attempt, plan, values, playhead }: Props = $props();
  const { reached, step } = $derived(playhead);

  const beliefs = $derived(attempt.beliefs.filter((belief) => belief.step <= reached));
  const isWhole = $derived(beliefs.length === plan.questions.length);
  const drift = $derived(driftOf(beliefs, isWhole ? attempt.replied?.verdict : undefined));
  const isThinned = $derived(plan.questions.length < plan.truths.filter((truth) => truth !== null).length);
  const title = $derived(`Its belief about ${plan.asked}`);
  const finding = $derived.by(() => {
    if (drift.step !== undefined || isWhole) return drift.sentence;
    const last = beliefs.at(-1)?.step;
    if (last !== undefined) return last === 0 ? 'Right at the start.' : `Right up to step ${last}.`;
    return reached < 0
      ? 'Press Play: it is asked as the steps go by.'
      : attempt.beliefError
        ? ''
        : 'Waiting for the model…';
  });
</script>

<figure>
  <figcaption>
    <h3>{title}</h3>
    <strong class={{ off: drift.step !== undefined }}>{finding}</strong>
  </figcaption>
  <BeliefChart {plan} {values} {beliefs} {reached} {step} drift={drift.step} label="{title}. {finding}" />
  {#if attempt.beliefError}
    <p role="status">The chart stops here. {attempt.beliefError}</p>
  {:else}
    <p>
      <span><i class="truth"></i> the truth</span>
      <span><i class="right"></i><i class="wrong"></i> its likeliest value, right or wrong</span>
      {#if isThinned}<span>Asked {plan.questions.length} times, to save time</span>{/if}
    </p>
  {/if}
</figure>

<style>
  figure {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }

  figcaption,
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 var(--space-4);
  }

  figcaption {
    justify-content: space-between;
  }

  strong,
  p {
    color: var(--muted);
    font-weight: 400;
  }

  .off {
    color: var(--bad);
    font-weight: 680;
  }

  p {
    font-size: var(--text-xs);
  }

  i {
    display: inline-block;
    width: 1em;
    height: 0.75em;
  }

  .truth {
    width: 1.6em;
    border: 0.13em solid var(--ink);
    border-radius: 3px;
  }

  .right {
    background: var(--good);
  }

  .wrong {
    background: var(--bad);
  }
</style>
