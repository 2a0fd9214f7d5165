<script lang="ts">
  import { along, bump, phase } from '../../../demo/animation.ts';
  import { backToFront, keyOf, moveTo, type DrawingProps } from './layout.ts';
  import NameTag from './NameTag.svelte';
  import Token from './Token.svelte';

  const { sprites, progress, floor, asked, values, cover }: DrawingProps = $props();
  const share = $derived(phase(progress, 0.05, 0.95));
  const CUP = 'M-76 -6L-56 -142Q-54 -154 -42 -154H42Q54 -154 56 -142L76 -6Q0 14 -76 -6Z';
</script>

<linearGradient id="stage-cup">
  <stop offset="0" stop-color="#a52a2f" />
  <stop offset="0.3" stop-color="#f0605a" />
  <stop offset="1" stop-color="#8c1f28" />
</linearGradient>
<linearGradient id="stage-felt" x2="0" y2="1">
  <stop offset="0" stop-color="#17594a" />
  <stop offset="1" stop-color="#0e3a33" />
</linearGradient>

{#each floor.rows as y (y)}
  <path
    d="M56 {y - 44}H{floor.width - 56}L{floor.width - 12} {y + 92}H12Z"
    fill="url(#stage-felt)"
    stroke="url(#stage-felt)"
    stroke-width="16"
    stroke-linejoin="round"
  />
{/each}
<!-- A letter marks a place on the table: the prompt's swaps move the balls, and not the names. -->
{#each sprites as sprite (keyOf(sprite))}
  {const { x, y } = $derived(floor.at(sprite.place))}
  <g transform={moveTo({ x, y: y + 58 })} opacity={sprite.presence}>
    <NameTag name={sprite.name} isAsked={asked.includes(sprite.name)} />
  </g>
{/each}
{#each backToFront(sprites) as sprite (keyOf(sprite))}
  {const { place, partner, leads, part } = $derived(sprite)}
  {const flight = $derived(part === 'swap' ? bump(share) : 0)}
  {const ground = $derived(
    along(floor.at(place), floor.at(partner), share, part === 'swap' && !leads ? -52 : 0),
  )}
  {const height = $derived(leads ? 150 * flight : 0)}
  {const lift = $derived(part === 'none' || part === 'swap' ? 0 : 96 * bump(phase(progress, 0, 1)))}
  <g transform={moveTo(ground, 1 + (leads ? -0.1 : 0.14) * flight)} opacity={sprite.presence}>
    <ellipse rx={82 - height / 5} ry="15" fill="#000" opacity={0.35 - height / 700} />
    <g transform="translate(0 {-height}) rotate({leads ? Math.sign(partner - place) * 12 * flight : 0})">
      <g transform="translate(0 -46)"><Token of={sprite} shape="ball" {progress} {values} {cover} /></g>
      <g transform="translate(0 {-lift})">
        <path d={CUP} fill="url(#stage-cup)" opacity={cover} />
        <path d={CUP} class={{ glass: true, active: part !== 'none' && progress < 1 }} />
        <path d="M-42 -136L-56 -40" stroke="#fff" stroke-width="7" stroke-linecap="round" opacity="0.3" />
      </g>
    </g>
  </g>
{/each}

<style>
  .glass {
    fill: #bcd8ff1c;
    stroke: #bcd8ff99;
    stroke-width: 3px;
  }

  .active {
    stroke: var(--lit);
    stroke-width: 5px;
  }
</style>
