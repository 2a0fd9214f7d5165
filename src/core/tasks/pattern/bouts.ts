import type { Random } from '../random.ts';
import type { Design, Draft, LogPlan, Pattern, PatternShape } from './design.ts';
import { lineFor } from './log.ts';
import { weighted } from './observe.ts';
import { drawFavourites, favouredRow, sum, upTo, type Rates } from './rates.ts';
import type { Observation } from './tally.ts';

/** With more, one stretch of the log would name the favourite too often. */
const FAVOURITE_BOUTS = 2;
/** Enough to outweigh the new favourite, for a reader who ignores the change. */
const OLD_BOUTS = 3;
/** A share is one to four of these bouts, so one guess is correct for half of the shares. */
const SHARE_BOUTS = 5;
/** The part of a period over which one bout's cases are scattered. */
const BOUT_WIDTH = 0.02;
/** A bout gains a case each time that the length doubles past this many tokens for each bout. */
const TOKENS_PER_BOUT = 25;

/**
 * Version 2. The situations that can be asked about are rare, and come in bouts: a few cases close together, with
 * one outcome. The weights of their rates are counts of bouts. Bouts are alike and lie anywhere, so a stretch of the
 * log says little about the whole. The scene's other situations fill the rest, at steady rates.
 */
export const BOUTS: Design = {
  version: 2,
  draw,
  draft,
  // The note comes early, so that most of the log is still needed.
  afterNote: [65, 80],
  lead: (changes) => (changes ? 'Counting only the entries after the note, ' : 'Over the whole log, '),
  // The next entry would follow the latest bout, and not the whole log.
  continuation: (_, { question, answerPrefix }) => `\n\nQuestion: ${question}\nAnswer: ${answerPrefix}`,
  // Copying any one case of the asked situation. With two outcomes that is the task.
  likeliestChance: (size) => (size === 2 ? 1 / 2 : FAVOURITE_BOUTS / (FAVOURITE_BOUTS + size - 1)),
  probability: (hits, cases) => ({ chance: 1 / 2, prior: 1 / 2, ideal: hits / cases }),
};

function draw({ size, situations, wantsProbability, changes }: PatternShape, random: Random): Pattern {
  const favourites = drawFavourites(size, random);
  const row = (favourite: number, own: number, others: number): number[] =>
    upTo(size).map((outcome) => (outcome === favourite ? own : others));

  function shareRow(asked: number): number[] {
    const counts = row(asked, random.int(1, SHARE_BOUTS - 1), 0);
    while (sum(counts) < SHARE_BOUTS) (counts[(asked + random.int(1, size - 1)) % size] as number)++;
    return counts;
  }

  // The easiest setting has no exceptions, so that a small model can learn it.
  const now: Rates = wantsProbability
    ? { rows: favourites.map(shareRow) }
    : {
        rows: favourites.map((favourite) => row(favourite, FAVOURITE_BOUTS, size === 2 ? 0 : 1)),
        favourites,
      };
  const outcomes = situations.map((situation) => favourites[situation] as number);
  if (!changes) return { now, outcomes };
  const old = drawFavourites(size, random, now);
  return { now, outcomes, before: { rows: old.map((one) => row(one, OLD_BOUTS, 0)), favourites: old } };
}

function draft(plan: LogPlan, rates: Rates, name: string): Draft {
  const { page, scene, random } = plan;
  const cases = scatter(rates, boutSize(plan), random.named(`${name} bouts`));
  const trial = random.named(`${name} wording`);
  const costs = cases.map((seen, i) => page.cost(lineFor(scene, i, seen, trial)));
  return {
    cost: sum(costs),
    write(add, keep) {
      const wording = random.named(`${name} wording`);
      const common = commonCases(rates.rows.length, scene.situations.length, random.named(`${name} common`));
      const pad = (): void => add(common(), random.padding);
      let toCome = sum(costs) + keep;
      const padding = Math.max(0, page.room - toCome);
      for (const [i, seen] of cases.entries()) {
        page.fill(pad, toCome + padding * (1 - seen.at));
        add(seen, wording);
        toCome -= costs[i] as number;
      }
      page.fill(pad, keep);
    },
  };
}

function boutSize({ tokens, now, before }: LogPlan): number {
  const bouts = sum([...now.rows, ...(before?.rows ?? [])].flat());
  // A whole logarithm, because engines may round `Math.log2` differently.
  const doublings = 31 - Math.clz32((tokens ?? 0) / (bouts * TOKENS_PER_BOUT));
  // At the easiest setting, a short log is then mostly evidence.
  return Math.max(1, doublings) * (now.rows.length === 2 ? 2 : 1);
}

/** Every case of every bout in order, with how far through the period it comes. */
function scatter({ rows }: Rates, size: number, { fraction }: Random): (Observation & { at: number })[] {
  const bouts = rows.flatMap((row, situation) =>
    row.flatMap((count, outcome) =>
      upTo(count).map(() => ({ situation, outcome, start: fraction() * (1 - BOUT_WIDTH) })),
    ),
  );
  return bouts
    .flatMap(({ start, ...seen }) => upTo(size).map(() => ({ ...seen, at: start + fraction() * BOUT_WIDTH })))
    .sort((a, b) => a.at - b.at);
}

/** Draws cases of the situations from `size` on, whose favourites say nothing about those of the rare ones. */
function commonCases(size: number, situations: number, random: Random): () => Observation {
  const outcomes = upTo(situations - size).map(() =>
    weighted(favouredRow(size, random.int(0, size - 1), random), random),
  );
  return () => {
    const place = random.int(0, outcomes.length - 1);
    return { situation: size + place, outcome: (outcomes[place] as () => number)() };
  };
}
