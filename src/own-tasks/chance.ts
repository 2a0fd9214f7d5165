import { groupBy, meanOf, sumOf } from '../core/lists.ts';
import type { Problem } from '../core/tasks/task.ts';
import type { OwnSample } from './make-sample.ts';

export type Guess = Pick<Problem, 'chance' | 'evenChance'>;

/** How many samples of a cell its chance is worked out from. */
export const PROBES = 256;
/** In standard errors. The commonest of many targets is well above their mean by luck alone. */
const LUCK = 3.5;

/**
 * For a task that states no chance: one in the number of choices, or of the targets that it gives. Where one target
 * is clearly commoner than that, a model could score its share without reading, so that is the chance.
 */
export function chanceFrom(probes: readonly OwnSample[]): (sample: OwnSample) => Guess {
  const total = probes.length;
  const counts = [...groupBy(probes, ({ target }) => target).values()].map(({ length }) => length);
  // Where some target was seen once, others were not seen at all. The share of pairs that agree allows for them.
  const agreeing = sumOf(counts, (count) => count * (count - 1)) / Math.max(total * (total - 1), 1);
  const open = Math.min(1 / Math.max(counts.length, 2), counts.includes(1) || total === 0 ? agreeing : 1);
  const evenOf = ({ choices }: OwnSample): number => (choices ? 1 / choices.length : open);

  const even = meanOf(probes, evenOf) ?? 0;
  const commonest = Math.max(0, ...counts);
  const isSkewed = commonest > even * total + LUCK * Math.sqrt(total * even * (1 - even)) + 2;
  return (sample) =>
    sample.chance !== undefined
      ? { chance: sample.chance }
      : { chance: Math.max(evenOf(sample), isSkewed ? commonest / total : 0), evenChance: evenOf(sample) };
}
