import { range } from '../core/lists.ts';
import { randomFrom } from '../core/tasks/random.ts';
import { hasLayer } from './model.ts';
import { drawSequence, type Sequence } from './problems.ts';
import { type ArchitectureId, BITS, LONGEST_TEST, type Recipe, type Score } from './record.ts';
import { LANES } from './wasm/expressions.ts';
import { Network } from './wasm/network.ts';

/** Accuracy at a length counts only this last share of the positions: early ones are easy. */
const SCORED_SHARE = 1 / 8;
const PASS_ROWS = 16;
/** Attention's time grows with the square of the length, so it goes farther only when asked. */
export const ATTENTION_REACH = 2048;

export const TEST_LENGTHS = [...range(12).map((power) => 16 * 2 ** power), LONGEST_TEST];

export const usualReach = (arch: ArchitectureId): number =>
  hasLayer(arch, 'attention') ? ATTENTION_REACH : LONGEST_TEST;

/** Rising in length, and not in sequences. */
export type Paper = Omit<Score, 'accuracy'>[];

/** 256 sequences up to 512 steps, halving from there to 16. */
export function paperUpTo(reach: number, most = 256): Paper {
  return TEST_LENGTHS.filter((length) => length <= reach).map((length) => ({
    length,
    sequences: Math.min(most, Math.max(16, 2 ** 17 / length)),
  }));
}

/** Unseen in training, the same for every architecture, and a longer one starts as a shorter one does. */
export const testSequence = ({ problem, seed }: Recipe, index: number, length: number): Sequence =>
  drawSequence(problem, length, randomFrom(`lab:${problem}:${seed}:test:${index}`));

export const examiner = (recipe: Recipe, longest: number, bits: number = BITS.max): Promise<Network> =>
  Network.create(recipe, { rows: PASS_ROWS, longest, bits });

/** Yields the share of the work that is done. No model looks ahead, so one reading serves every length. */
export function* sit(network: Network, recipe: Recipe, paper: Paper): Generator<number, Score[]> {
  const marks = paper.map((part) => ({ ...part, right: 0 }));
  const groups = range((paper[0]?.sequences ?? 0) / LANES).map((group) =>
    marks.filter(({ sequences }) => group * LANES < sequences),
  );
  const work = (steps: number): number => (hasLayer(recipe.arch, 'attention') ? steps ** 2 : steps);
  const total = groups.reduce((sum, parts) => sum + work(parts.at(-1)?.length ?? 0), 0);
  let done = 0;
  for (const [group, parts] of groups.entries()) {
    const steps = parts.at(-1)?.length ?? 0;
    const sequences = range(LANES).map((lane) => testSequence(recipe, group * LANES + lane, steps));
    for (let position = 0; position < steps; position += PASS_ROWS) {
      network.forward(sequences, position, PASS_ROWS);
      for (const part of parts) {
        const end = Math.min(part.length, position + PASS_ROWS);
        for (let at = Math.max(position, part.length * (1 - SCORED_SHARE)); at < end; at++) {
          part.right += sequences.filter(
            ({ targets }, lane) => network.answer(at - position, lane) === targets[at],
          ).length;
        }
      }
      yield (done + work(position + PASS_ROWS)) / total;
    }
    done += work(steps);
  }
  return marks.map(({ right, length, sequences }) => ({
    length,
    accuracy: right / (sequences * length * SCORED_SHARE),
    sequences,
  }));
}
