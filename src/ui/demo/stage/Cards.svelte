<script lang="ts">
  import { along, bump, phase, type Point } from '../../../demo/animation.ts';
  import { backToFront, keyOf, moveTo, type DrawingProps } from './layout.ts';
  import NameTag from './NameTag.svelte';
  import Token from './Token.svelte';

  const { sprites, progress, floor, asked, values, cover }: DrawingProps = $props();

  const peg = (place: number): Point => ({ x: floor.at(place).x, y: floor.at(place).y - 210 });
  const seal = (place: number): Point => ({ x: floor.at(place).x, y: floor.at(place).y - 40 });
  const share = $derived(phase(progress, 0.1, 0.9));
  /** A card that is touched swings on its peg, and settles. */
  const swing = $derived(7 * Math.sin(progress * 4 * Math.PI) * (1 - progress));
</script>

{#each floor.rows as y (y)}
  <path d="M0 {y - 204}H{floor.width}" stroke="#7d879c" stroke-width="4" />
{/each}
{#each sprites as sprite (keyOf(sprite))}
  <g
    transform="{moveTo(peg(sprite.place))} rotate({sprite.part === 'none' ? 0 : swing})"
    opacity={sprite.presence}
  >
    <rect
      class={{ card: true, active: sprite.part !== 'none' }}
      x="-94"
      y="10"
      width="188"
      height="240"
      rx="14"
    />
    <rect x="-9" y="-16" width="18" height="46" rx="5" fill="#c99a5b" />
    <circle cy="170" r="54" fill="var(--night)" />
    <g transform="translate(0 72) scale(0.92)">
      <NameTag name={sprite.name} isAsked={asked.includes(sprite.name)} />
    </g>
  </g>
{/each}
{#each backToFront(sprites) as sprite (keyOf(sprite))}
  {const { place, partner, part, leads } = $derived(sprite)}
  {const at = $derived(along(seal(place), seal(partner), share, part !== 'swap' ? 0 : leads ? 200 : -90))}
  <g transform={moveTo(at, part === 'swap' ? 1.1 + 0.15 * bump(share) : 1.1)} opacity={sprite.presence}>
    <Token of={sprite} shape="ball" {progress} {values} {cover} />
  </g>
{/each}

<style>
  .card {
    fill: #263148;
    stroke: #4a5878;
    stroke-width: 3px;
  }

  .active {
    stroke: var(--lit);
  }
</style>
