<script lang="ts">
  import type { Playhead } from './playhead.svelte.ts';

  const { playhead }: { playhead: Playhead } = $props();
  const { step, last, playing } = $derived(playhead);
  const position = $derived(step === 0 ? 'Start' : `Step ${step} of ${last}`);
</script>

{#snippet icon(path: string)}<svg viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg>{/snippet}

<div role="group" aria-label="Playback">
  <button class="play" onclick={() => playhead.toggle()}>
    {@render icon(playing ? 'M3 2h4v12H3zM9 2h4v12H9z' : 'M4 2l10 6-10 6z')}
    {playing ? 'Pause' : 'Play'}
  </button>
  <button aria-label="Step back" onclick={() => playhead.seek(step - 1)}>
    {@render icon('M13 3L6 8l7 5zM3 3h2v10H3z')}
  </button>
  <button aria-label="Step forward" onclick={() => playhead.seek(step + 1)}>
    {@render icon('M3 3l7 5-7 5zM11 3h2v10h-2z')}
  </button>
  <input
    type="range"
    aria-label="Step"
    aria-valuetext={position}
    max={last}
    bind:value={() => step, (to) => playhead.seek(to)}
  />
  <span>{position}</span>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  button {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    height: 2.25rem;
    padding-block: 0;
    border-radius: 2rem;
  }

  .play,
  .play:hover {
    width: 5.75rem;
    border-color: var(--lit);
    background: var(--lit);
    color: var(--night);
    font-weight: 680;
  }

  svg {
    flex: none;
    width: 1em;
    fill: currentColor;
  }

  input {
    flex: 1;
    min-width: 2rem;
    padding: 0;
    accent-color: var(--lit);
  }

  span {
    min-width: 5.2em;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: right;
    white-space: nowrap;
  }

  @media (max-width: 30rem) {
    div {
      flex-wrap: wrap;
    }

    input {
      flex-basis: 100%;
      order: -1;
    }

    span {
      flex: 1;
    }
  }
</style>
