<script lang="ts">
  import { type Sprite, bump, phase } from '../../../demo/animation.ts';
  import { colourOf } from './layout.ts';

  interface Props {
    /** A value at rest, or a variable, whose value turns over if the step changes it. */
    of: number | Sprite;
    shape: 'ball' | 'tile' | 'key';
    progress?: number;
    values?: number;
    cover: number;
  }

  const { of, shape, progress = 0, values = 10, cover }: Props = $props();

  const changing = $derived(
    typeof of !== 'number' && (of.part === 'set' || of.part === 'add') ? of : undefined,
  );
  const turn = $derived(changing ? phase(progress, 0.45, 0.85) : 0);
  const value = $derived(typeof of === 'number' ? of : turn < 0.5 ? of.before : of.after);
  const isHidden = $derived(cover > 0.5);
  const fill = $derived(isHidden ? '#7d879c' : colourOf(value));
  const label = $derived(isHidden ? '?' : String(value));
</script>

<g transform="scale({Math.abs(Math.cos(Math.PI * turn))} {1 + 0.2 * bump(turn)})">
  {#if shape === 'key'}
    <path d="M30 -8h46v30h-11v-14h-7v10h-11v-10h-17z" {fill} />
    <circle r="40" {fill} />
  {:else if shape === 'ball'}
    <circle r="44" {fill} />
    <circle r="44" fill="url(#stage-shine)" />
  {:else}
    <rect x="-46" y="-42" width="92" height="84" rx="16" {fill} />
  {/if}
  <text font-size={[58, 46, 34][label.length - 1]} fill="#10141c">{label}</text>
</g>
{#if changing && progress < 0.7}
  {const { part, before, after } = $derived(changing)}
  <text
    class="change"
    y={-110 + 70 * phase(progress, 0.3, 0.7)}
    opacity={phase(progress, 0, 0.15) - phase(progress, 0.5, 0.7)}
  >
    {part === 'add' ? `+${(after - before + values) % values}` : `= ${after}`}
  </text>
{/if}

<style>
  .change {
    font-size: 58px;
    fill: var(--lit);
    stroke: var(--night);
    stroke-width: 10px;
    paint-order: stroke;
  }
</style>
