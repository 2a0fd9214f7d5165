import { median } from 'd3-array';
import { groupBy } from '../../core/lists.ts';
import type { Score } from '../record.ts';

/** One length over several seeds. `accuracy` is their median. */
export interface Spread extends Score {
  low: number;
  high: number;
  seeds: number;
}

/** Only at lengths that every seed was tested at, or a curve would jump where one seed goes on alone. */
export function spreadOf(seeds: readonly (readonly Score[])[]): Spread[] {
  const groups = [...groupBy(seeds.flat(), ({ length }) => length).values()];
  return groups
    .filter((group) => group.length === seeds.length)
    .map((group) => {
      const values = group.map(({ accuracy }) => accuracy);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      return { ...group[0], accuracy: median(values) ?? low, low, high, seeds: seeds.length };
    });
}
