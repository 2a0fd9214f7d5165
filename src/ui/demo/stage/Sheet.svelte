<script lang="ts">
  import { type Sprite, along, bump, phase, type Point } from '../../../demo/animation.ts';
  import { backToFront, keyOf, moveTo, type DrawingProps } from './layout.ts';
  import Token from './Token.svelte';

  /** `names` holds every cell that the play ever uses. */
  const {
    sprites,
    progress,
    floor,
    asked,
    values,
    cover,
    names,
  }: DrawingProps & { names: readonly string[] } = $props();

  const [MOST_COLUMNS, MOST_ROWS, MARGIN] = [8, 5, 10];
  const sorted = (parts: string[]): string[] => parts.filter((part, at) => parts.indexOf(part) === at).sort();

  /** Only the rows and columns in use are drawn. Cells that are too scattered for that are laid side by side. */
  const grid = $derived.by(() => {
    const columns = sorted(names.map((name) => name.charAt(0)));
    const rows = sorted(names.map((name) => name.slice(1)));
    const isTrue =
      names.every((name) => /^[A-Z]\d$/.test(name)) &&
      columns.length <= MOST_COLUMNS &&
      rows.length <= MOST_ROWS;
    const blank = (length: number): string[] => Array.from({ length }, () => '');
    return isTrue
      ? { isTrue, columns, rows }
      : { isTrue, columns: blank(floor.perRow), rows: blank(floor.rows.length) };
  });
  const corner = $derived(grid.isTrue ? { x: 70, y: 54 } : { x: MARGIN, y: MARGIN });
  const width = $derived((floor.width - corner.x - MARGIN) / grid.columns.length);
  const height = $derived((floor.height - corner.y - MARGIN) / grid.rows.length);
  const size = $derived(Math.min(height / 96, width / 190, 1.15));

  function cell({ name, place }: Pick<Sprite, 'name' | 'place'>): Point {
    const column = grid.isTrue ? grid.columns.indexOf(name.charAt(0)) : place % floor.perRow;
    const row = grid.isTrue ? grid.rows.indexOf(name.slice(1)) : Math.floor(place / floor.perRow);
    return { x: corner.x + (column + 0.5) * width, y: corner.y + (row + 0.5) * height };
  }
  const inside = ({ x, y }: Point): Point => ({ x: x + width * 0.22, y });
  const share = $derived(phase(progress, 0.1, 0.9));
</script>

<rect
  x={MARGIN}
  y={MARGIN}
  width={floor.width - 2 * MARGIN}
  height={floor.height - 2 * MARGIN}
  rx="8"
  fill="#263148"
/>
{#each grid.columns as column, across (across)}
  <text class="heading" x={corner.x + (across + 0.5) * width} y="33">{column}</text>
  {#each grid.rows as row, down (down)}
    {#if across === 0}<text class="heading" x="40" y={corner.y + (down + 0.5) * height}>{row}</text>{/if}
    <rect class="cell" x={corner.x + across * width} y={corner.y + down * height} {width} {height} />
  {/each}
{/each}
{#each backToFront(sprites) as sprite (keyOf(sprite))}
  {const isAsked = $derived(asked.includes(sprite.name))}
  <g transform={moveTo(cell(sprite))} opacity={sprite.presence}>
    <rect
      class={{ used: true, isAsked, active: sprite.part !== 'none' }}
      x={-width / 2}
      y={-height / 2}
      {width}
      {height}
    />
    <text
      x={-width * 0.25}
      font-size={Math.min(38, (0.7 * width) / sprite.name.length)}
      fill={isAsked ? 'var(--night)' : 'var(--chalk)'}
    >
      {sprite.name}
    </text>
  </g>
{/each}
{#each backToFront(sprites) as sprite (keyOf(sprite))}
  {const other = $derived(sprite.part === 'swap' && sprites.find(({ place }) => place === sprite.partner))}
  {const at = $derived(
    along(cell(sprite), cell(other || sprite), share, !other ? 0 : sprite.leads ? 50 : -50),
  )}
  <g transform={moveTo(inside(at), size * (other ? 1 + 0.4 * bump(share) : 1))} opacity={sprite.presence}>
    <rect x="-50" y="-46" width="100" height="92" rx="19" fill="var(--night)" />
    <Token of={sprite} shape="tile" {progress} {values} {cover} />
  </g>
{/each}

<style>
  .heading {
    font-size: 28px;
    fill: #aab4c8;
  }

  .cell {
    fill: #141b2a;
    stroke: #303c56;
    stroke-width: 2px;
  }

  .used {
    fill: #222d45;
  }

  .isAsked {
    fill: var(--lit);
  }

  .active {
    stroke: #fff;
    stroke-width: 5px;
  }
</style>
