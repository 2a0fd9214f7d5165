import type { Random } from '../random.ts';
import { MONTHS } from '../text/words.ts';

/** Each call gives a date one to five months after the last. */
export function calendar(random: Random): () => string {
  let months = random.int(2008 * 12, 2019 * 12);
  return () => {
    months += random.int(1, 5);
    return `${random.int(1, 28)} ${MONTHS[months % 12]} ${Math.floor(months / 12)}`;
  };
}
