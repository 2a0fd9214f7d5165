<script lang="ts">
  import { along, phase, type Point } from '../../../demo/animation.ts';
  import { keyOf, moveTo, type DrawingProps } from './layout.ts';
  import NameTag from './NameTag.svelte';
  import Token from './Token.svelte';

  const { sprites, progress, floor, asked, values, cover }: DrawingProps = $props();

  const box = (place: number): Point => ({ x: floor.at(place).x, y: floor.at(place).y - 56 });
  const a = $derived(sprites.find(({ part, leads }) => part === 'swap' && leads));
  const b = $derived(sprites.find(({ part, leads }) => part === 'swap' && !leads));
  const scratch = $derived({ x: a && b ? (box(a.place).x + box(b.place).x) / 2 : 0, y: 86 });

  /** A program's swap is three copies, and each leaves its source as it was. */
  const copies = $derived(
    a && b
      ? [
          { value: a.before, from: box(a.place), to: scratch, rise: 30, share: phase(progress, 0.04, 0.32) },
          {
            value: b.before,
            from: box(b.place),
            to: box(a.place),
            rise: 60,
            share: phase(progress, 0.34, 0.62),
          },
          { value: a.before, from: scratch, to: box(b.place), rise: 30, share: phase(progress, 0.64, 0.92) },
        ]
      : [],
  );
  const scratchShown = $derived(phase(progress, 0, 0.08) - phase(progress, 0.92, 1));
</script>

{#each sprites as sprite (keyOf(sprite))}
  <g transform={moveTo(box(sprite.place))} opacity={sprite.presence}>
    <rect class={{ active: sprite.part !== 'none' }} x="-76" y="-68" width="152" height="136" rx="22" />
    <g transform="scale(1.2)"><Token of={sprite} shape="tile" {progress} {values} {cover} /></g>
    <g class="code" transform="translate(0 112)">
      <NameTag name={sprite.name} isAsked={asked.includes(sprite.name)} />
    </g>
  </g>
{/each}
{#if a}
  <g transform={moveTo(scratch)} opacity={scratchShown}>
    <rect x="-70" y="-62" width="140" height="124" rx="22" stroke-dasharray="10 9" />
    <g class="code" transform="translate(-128 0)"><NameTag name="tmp" isAsked={false} /></g>
  </g>
{/if}
{#each copies as { value, from, to, rise, share }, at (at)}
  {#if share > 0}
    <g transform={moveTo(along(from, to, share, rise), 1.2)} opacity={at === 0 ? scratchShown : 1}>
      <Token of={value} shape="tile" {cover} />
    </g>
  {/if}
{/each}

<style>
  rect {
    fill: #1a2233;
    stroke: #4a5878;
    stroke-width: 4px;
  }

  .active {
    stroke: var(--lit);
  }

  .code {
    font-family: var(--mono);
  }
</style>
