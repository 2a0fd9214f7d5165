<script lang="ts">
  import { counted } from '../../../core/words.ts';
  import { isFailure } from '../../../demo/ask-all.ts';
  import type { PreparedScene, Attempt } from './attempt.svelte.ts';
  import BeliefPane from './BeliefPane.svelte';
  import type { Playhead } from './playhead.svelte.ts';
  import ReplyPane from './ReplyPane.svelte';
  import { holds } from './script-rows.ts';
  import type { Shrinker } from './shrinker.svelte.ts';

  interface Props {
    prepared: PreparedScene;
    attempt: Attempt;
    playhead: Playhead;
    shrinker: Shrinker;
    onshrink: () => void;
  }

  const { prepared, attempt, playhead, shrinker, onshrink }: Props = $props();
  const { view, plan } = $derived(prepared);
  const verdict = $derived(attempt.replied?.verdict);

  const missed = $derived.by(() => {
    const span = verdict?.diagnosis?.span;
    return span && view.play?.lines.find((line) => line.role === 'step' && holds(line, span))?.step;
  });

  function replay(step: number): void {
    playhead.rewind(step - 1);
    playhead.seek(step);
  }
</script>

<section aria-label={attempt.responder.name} class={{ charted: plan !== undefined }}>
  {#if typeof plan === 'string'}
    <p class="muted">This sample has no belief chart. {plan}</p>
  {:else if plan && view.play}
    <BeliefPane {attempt} {plan} values={view.play.values} {playhead} />
  {/if}
  <ReplyPane {attempt} {view}>
    {#if shrinker.attempt === attempt}
      <button onclick={() => shrinker.stop()}>Stop</button>
      <span>
        Shrinking: {counted(shrinker.state?.kept.length ?? view.play?.lines.length ?? 0, 'line')} left after
        {counted(shrinker.state?.asked ?? 0, 'try', 'tries')}
      </span>
    {:else}
      {#if !attempt.isAsked}
        <button class="primary" onclick={() => playhead.seek(playhead.last)}>Ask now</button>
      {/if}
      {#if !attempt.canShrink}
        <span class="muted">Load a model to shrink this: the recording lacks its smaller scenes.</span>
      {:else if verdict && isFailure(verdict) && view.play}
        <button class="primary" disabled={shrinker.attempt !== undefined} onclick={onshrink}>
          Shrink this failure
        </button>
      {/if}
      {#if missed}<button onclick={() => replay(missed)}>Replay step {missed}</button>{/if}
      {#if (attempt.error || attempt.beliefError) && !attempt.responder.recorded}
        <button onclick={() => attempt.retry()}>Try again</button>
      {/if}
    {/if}
  </ReplyPane>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-4) var(--space-5);
    min-width: 0;
    padding: var(--space-3) var(--space-4);
    overflow-y: auto;
    background: var(--surface);
  }

  .charted {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }

  @media (width > 56rem) {
    .charted:not(:only-child) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: var(--space-4);
    }
  }

  @media (max-width: 56rem) {
    section,
    .charted {
      flex: none;
      grid-template: none / minmax(0, 1fr);
    }
  }
</style>
