import type { Sprite, Point } from '../../../demo/animation.ts';

/** Where the places stand, in the drawing's own units. */
export interface Floor {
  width: number;
  height: number;
  perRow: number;
  /** The line that each row stands on. */
  rows: number[];
  at(place: number): Point;
}

/** What every format is drawn from. */
export interface DrawingProps {
  sprites: readonly Sprite[];
  progress: number;
  floor: Floor;
  asked: readonly string[];
  values: number;
  /** From 0 to 1: how far the values are hidden from a visitor who is trying the puzzle. */
  cover: number;
}

const PLACE_WIDTH = 200;
const [ROW_HEIGHT, FIRST_ROW, BELOW] = [330, 300, 110];
const MOST_IN_A_ROW = 8;

export function floorFor(places: number): Floor {
  const perRow = places > MOST_IN_A_ROW ? Math.ceil(places / 2) : places;
  const width = Math.max(perRow, 4) * PLACE_WIDTH + 40;
  const rows = perRow < places ? [FIRST_ROW, FIRST_ROW + ROW_HEIGHT] : [FIRST_ROW];
  return {
    width,
    height: (rows.at(-1) as number) + BELOW,
    perRow,
    rows,
    at: (place) => ({
      x: width / 2 + ((place % perRow) - (perRow - 1) / 2) * PLACE_WIDTH,
      y: rows[Math.floor(place / perRow)] as number,
    }),
  };
}

/** Light enough to carry dark figures. A value always shows its number too, so colour is only a help. */
const COLOURS = [
  '#e8eaf0',
  '#ffd84d',
  '#6cb8ff',
  '#ff8a80',
  '#c4a3ff',
  '#ffb066',
  '#62dba4',
  '#ff9fd2',
  '#5fe0e6',
  '#c6e265',
];

export const colourOf = (value: number): string => COLOURS[value % COLOURS.length] as string;

export const moveTo = ({ x, y }: Point, scale = 1): string => `translate(${x} ${y}) scale(${scale})`;

/** Those that take part in the step are drawn last, and so in front. */
export const backToFront = (sprites: readonly Sprite[]): Sprite[] =>
  sprites.toSorted((a, b) => Number(a.part !== 'none') - Number(b.part !== 'none'));

export const keyOf = ({ place, name }: Sprite): string => `${place} ${name}`;
