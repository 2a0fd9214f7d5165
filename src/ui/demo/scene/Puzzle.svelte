<script lang="ts">
  import type { Play } from '../../../demo/staging.ts';

  interface Props {
    play: Play;
    isOver: boolean;
    onguess: (value: number) => void;
    onquit: () => void;
  }

  const { play, isOver, onguess, onquit }: Props = $props();

  const choices = $derived.by(() => {
    if (play.values <= 10) return Array.from({ length: play.values }, (_, value) => value);
    const held = play.frames.at(-1)?.places.flatMap((holder) => holder?.value ?? []) ?? [];
    return held.filter((value, at) => held.indexOf(value) === at).sort((a, b) => a - b);
  });
</script>

<section aria-label="Your turn">
  <h3>{isOver ? `What is ${play.asked[0]} now?` : 'Note the numbers, press Play, and keep track.'}</h3>
  <div class="row">
    {#each choices as value (value)}<button onclick={() => onguess(value)}>{value}</button>{/each}
  </div>
  <button class="link" onclick={onquit}>Show me the values</button>
</section>

<style>
  section {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    padding: var(--space-4);
    text-align: center;
  }

  h3 {
    font-size: 1.3rem;
  }

  .row {
    justify-content: center;
  }

  .row button {
    min-width: 3.25rem;
    height: 3.25rem;
    border-radius: 2rem;
    font-size: 1.4rem;
    font-weight: 700;
  }
</style>
