import { whole } from '../../core/words.ts';

/** Two lengths as a range, or one where they are equal. */
export function span([least, most]: readonly [number, number], show = whole): string {
  return least === most ? show(most) : `${show(least)} to ${show(most)}`;
}
