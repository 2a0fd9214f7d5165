<script lang="ts">
  import { counted } from '../../core/words.ts';
  import { bytes, duration } from '../../display/format.ts';
  import { DOING } from '../../experiments/choose/choice.ts';
  import Meter from '../components/Meter.svelte';
  import { activeChoice, type SavedChoice } from './active-choice.svelte.ts';

  const { saved }: { saved: SavedChoice } = $props();
  const { busy, isElsewhere, turn, deadline, progress, runner } = $derived(activeChoice);

  let now = $state(Date.now());
  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 1000);
    return () => clearInterval(timer);
  });

  const left = $derived(busy && turn ? Math.max(0, (deadline - now) / 1000) : saved.secondsLeft);
  const status = $derived.by(() => {
    if (!busy) return isElsewhere ? 'Going on in another tab' : 'Paused';
    return turn ? `${saved.choice.labels[turn.place]}: ${DOING[turn.kind]}` : 'Starting';
  });
</script>

<section class="card stack" aria-label="Progress">
  <div class="row spread">
    <p><strong role="status">{status}</strong></p>
    <p class="muted">
      {#if busy && progress?.phase === 'download'}
        {bytes(progress.done)} downloaded ·
      {:else if busy && runner?.record}
        {counted(runner.record.trials.length, 'trial')} ·
      {/if}
      at most {duration(left)} left
    </p>
  </div>
  <Meter label="Time" done={saved.seconds - left} total={saved.seconds} />
  <p class="hint">You can look, pause or stop at any time: the intervals allow for that.</p>
</section>
