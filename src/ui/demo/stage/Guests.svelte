<script lang="ts">
  import { type Sprite, along, bump, phase, type Point } from '../../../demo/animation.ts';
  import { backToFront, keyOf, moveTo, type DrawingProps } from './layout.ts';
  import NameTag from './NameTag.svelte';
  import Token from './Token.svelte';

  const { sprites, progress, floor, asked, values, cover }: DrawingProps = $props();

  const COATS = ['#3f6fc4', '#b3475f', '#2f8f7f', '#8257b8', '#b9722d', '#56708f', '#9a4d96'];
  const SKINS = ['#f2c9a5', '#a9714b', '#e0a97e', '#7c4f33', '#f5d6bc'];
  const HAIRS = ['#5b3a26', '#1f1a1c', '#c89444', '#a0a6b3'];
  const pick = (colours: string[], { name }: Sprite): string | undefined =>
    colours[[...name].reduce((sum, letter) => sum * 3 + letter.charCodeAt(0), 0) % colours.length];

  /** Two guests walk up to each other, trade, and walk back. */
  const away = $derived(phase(progress, 0, 0.36) - phase(progress, 0.64, 1));
  const traded = $derived(phase(progress, 0.36, 0.64));
  const isMeeting = $derived(sprites.some(({ part }) => part === 'swap'));

  function standing(place: number, partner: number): Point {
    const [home, other] = [floor.at(place), floor.at(partner)];
    if (place === partner) return home;
    const middle = along(home, other, 0.5);
    const side = Math.sign(home.x - other.x || place - partner);
    return along(home, { x: middle.x + 72 * side, y: middle.y + 30 }, away);
  }
  const hand = ({ x, y }: Point): Point => ({ x: x - 6, y: y - 100 });
</script>

{#each floor.rows as y (y)}
  <rect x="8" y={y - 26} width={floor.width - 16} height="124" rx="14" fill="#3a2230" />
{/each}
{#each sprites as sprite (keyOf(sprite))}
  <g transform={moveTo(floor.at(sprite.place))} fill="#1d2638">
    <path d="M-72 -26V-236a72 44 0 0 1 144 0V-26z" stroke="#2e3a53" stroke-width="5" />
  </g>
{/each}
{#each backToFront(sprites) as sprite (keyOf(sprite))}
  {const { place, partner, part, presence } = $derived(sprite)}
  {const at = $derived(standing(place, partner))}
  {const stride = $derived(
    part === 'swap' ? 26 * Math.sin(away * 4 * Math.PI) : 30 * Math.sin(presence * 2 * Math.PI),
  )}
  {const hop = $derived(part === 'none' || part === 'swap' ? Math.abs(stride) / 5 : 14 * bump(progress))}
  <g transform={moveTo(at)} opacity={presence * (isMeeting && part === 'none' ? 1 - 0.75 * away : 1)}>
    <ellipse rx="52" ry="10" fill="#000" opacity="0.35" />
    <g transform="translate(0 {-hop})" stroke-linecap="round">
      <path d="M-17 -62L{-17 + stride} -8M17 -62L{17 - stride} -8" stroke="#8793ad" stroke-width="20" />
      <path d="M-50 -52V-124q0 -40 40 -40h20q40 0 40 40V-52z" fill={pick(COATS, sprite)} />
      <circle cy="-198" r="35" fill={pick(SKINS, sprite)} />
      <path d="M-37 -196a37 39 0 1 1 74 0q-14 -26 -46 -22q-18 4 -28 22z" fill={pick(HAIRS, sprite)} />
      <path d="M-12 -197v2M12 -197v2" stroke="#10141c" stroke-width="6" />
      <path d="M-9 -181q9 7 18 0" fill="none" stroke="#10141c" stroke-width="3" />
    </g>
    <g transform="translate(0 48)"><NameTag name={sprite.name} isAsked={asked.includes(sprite.name)} /></g>
  </g>
{/each}
{#each backToFront(sprites) as sprite (keyOf(sprite))}
  {const { place, partner, part, leads, presence } = $derived(sprite)}
  {const rise = $derived(part !== 'swap' ? 0 : leads ? 130 : -40)}
  <g
    transform={moveTo(along(hand(standing(place, partner)), hand(standing(partner, place)), traded, rise))}
    opacity={presence * (isMeeting && part === 'none' ? 1 - 0.75 * away : 1)}
  >
    <Token of={sprite} shape="key" {progress} {values} {cover} />
  </g>
{/each}
