<script lang="ts">
  import { phase, snapshotAt } from '../../../demo/animation.ts';
  import type { Play } from '../../../demo/staging.ts';
  import Cards from './Cards.svelte';
  import Cups from './Cups.svelte';
  import Guests from './Guests.svelte';
  import { floorFor } from './layout.ts';
  import Sheet from './Sheet.svelte';
  import Variables from './Variables.svelte';

  /** `time` counts steps. With `hidden`, only the starting values are shown. */
  const { play, time, hidden }: { play: Play; time: number; hidden: boolean } = $props();
  const { format, frames, asked, values } = $derived(play);

  const DRAWINGS = { cups: Cups, story: Guests, code: Variables, needle: Cards };
  const floor = $derived(floorFor(frames.at(-1)?.places.length ?? 0));
  const names = $derived(frames.flatMap(({ places }) => places.flatMap((holder) => holder?.name ?? [])));
  const cover = $derived(hidden ? phase(time, 0, 0.2) : 0);
  const drawn = $derived({ ...snapshotAt(frames, time), floor, asked, values, cover });

  const step = $derived(Math.floor(time));
  const label = $derived.by(() => {
    if (hidden && step > 0) return 'The values are hidden until you answer.';
    const state = frames[step]?.places.flatMap((holder) =>
      holder ? `${holder.name} is ${holder.value}` : [],
    );
    return `${step === 0 ? 'At the start' : `After step ${step}`}: ${state?.join(', ')}.`;
  });
</script>

<svg viewBox="0 0 {floor.width} {floor.height}" role="img" aria-label={label}>
  <radialGradient id="stage-shine" cx="0.35" cy="0.28" r="0.8">
    <stop offset="0" stop-color="#fff" stop-opacity="0.65" />
    <stop offset="0.45" stop-color="#fff" stop-opacity="0" />
    <stop offset="1" stop-color="#000" stop-opacity="0.35" />
  </radialGradient>
  {#if format === 'spreadsheet'}
    <Sheet {...drawn} {names} />
  {:else}
    {const Drawing = $derived(DRAWINGS[format])}
    <Drawing {...drawn} />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    min-height: 0;
    overflow: visible;
    font-weight: 720;
    text-anchor: middle;
    user-select: none;
  }

  svg :global(text) {
    dominant-baseline: central;
  }
</style>
