import type { Random } from '../random.ts';
import type { Design, LogEnd } from './design.ts';
import { lineFor } from './log.ts';
import { observe } from './observe.ts';
import { favouredRates, fixedGuessAccuracy, ruleOfSuccession, uniformRates } from './rates.ts';

/** Version 1. Every line is drawn from the same hidden rates, so any stretch of the log shows them. */
export const STEADY: Design = {
  version: 1,

  draw({ size, situations, wantsProbability, changes }, random) {
    const first = random.int(0, size - 1);
    const drawRates: typeof favouredRates = wantsProbability ? uniformRates : favouredRates;
    const now = drawRates(size, random);
    const before = changes ? drawRates(size, random, now) : undefined;
    return {
      now,
      before,
      outcomes: situations.map((_, turn) => (turn === 0 ? first : random.int(0, size - 1))),
    };
  },

  draft({ page, scene, random }, rates, name) {
    const { start, opening, next } = observe(
      rates,
      scene.chained ?? false,
      random.named(`${name} observations`),
    );
    // A chain needs one more line, to show the state that it starts from.
    const first = scene.chained ? [{ situation: start, outcome: start }, ...opening] : opening;
    const trial = random.named(`${name} wording`);
    return {
      cost: page.cost(first.map((seen, i) => lineFor(scene, i, seen, trial)).join('\n')),
      write(add, keep) {
        const wording = random.named(`${name} wording`);
        for (const seen of first) add(seen, wording);
        page.fill(() => add(next(), wording), keep);
      },
    };
  },

  // The old pattern gets the larger part, so counting the whole log points to it.
  afterNote: [30, 45],
  lead: (changes) => (changes ? 'Go by the entries after the note. ' : ''),
  continuation: (end, _, random) => `\n${nextEntry(end, random)}`,
  likeliestChance: (size) => 1 / size,
  probability: (hits, cases, size) => ({
    chance: fixedGuessAccuracy(size),
    prior: 1 / size,
    ideal: ruleOfSuccession(hits, cases, size),
  }),
};

/** The log, carried on in the asked situation up to where its outcome would stand. */
function nextEntry({ scene, asked, length }: LogEnd, random: Random): string {
  const situation = scene.situations[asked] as string;
  const start = (position: number): string =>
    scene.entry(position, situation, scene.outcomes[0] as string, random)[0];
  if (!scene.chained) return start(length);
  return `${lineFor(scene, length, { situation: asked, outcome: asked }, random)}\n${start(length + 1)}`;
}
