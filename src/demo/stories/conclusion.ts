import { type Accuracy, accuracyOf } from '../../core/analysis/accuracy.ts';
import { comparePaired } from '../../core/analysis/compare/paired.ts';
import { type Pair, SIGNIFICANCE } from '../../core/analysis/statistics/difference.ts';
import { sumOf } from '../../core/lists.ts';
import { counted, listed } from '../../core/words.ts';
import { percent, points, range } from '../../display/format.ts';
import { type Bar, barsOf } from './bars.ts';
import type { StoryTrial } from './play.ts';
import type { Lead, Story } from './story.ts';

export interface Conclusion {
  kind: 'gap' | 'well' | 'level' | 'chance' | 'too_few' | 'incomplete';
  /** The closing sentence. */
  headline: string;
  /** The figures that it rests on, and what they leave out. */
  detail: string;
}

interface Gap {
  lead: Lead;
  difference: number;
  clear: boolean;
  tied: boolean;
  /** Its counts and its interval, without a full stop. */
  text: string;
}

/** A model does well if it gets this share of every bar right, in at least so many trials. */
const WELL = { share: 0.9, trials: 5 };
/** A score is at chance only if its whole interval ends this near it. Otherwise the trials are too few. */
const NEAR_CHANCE = 0.25;

const beatsChance = ({ low, chance }: Accuracy): boolean => (low ?? 0) > (chance ?? 1);
const isDoneWell = (bar: Bar): boolean =>
  beatsChance(bar) && bar.scored >= WELL.trials && (bar.least ?? 0) >= WELL.share;
const named = ({ label }: Bar): string => `“${label}”`;

/** What these trials show, and no more. */
export function conclude(story: Story, trials: readonly StoryTrial[]): Conclusion {
  const bars = barsOf(story, trials);
  const { kind, headline, detail } = findingOf(story, bars);
  return { kind, headline, detail: [detail, ...remarksOn(bars)].filter(Boolean).join(' ') };
}

function findingOf(story: Story, bars: readonly Bar[]): Conclusion {
  const all = accuracyOf(bars.flatMap(({ trials }) => trials));
  const gaps = story.contrasts
    .flatMap((contrast) => gapOf(bars, contrast, story.contrasts.length) ?? [])
    .sort((a, b) => b.difference - a.difference);
  const overall = `It got ${all.correct} of ${all.scored} right (95% interval ${range(all.low, all.high)}), where guessing earns ${percent(all.chance)}.`;
  const offTheFloor = beatsChance(all) || bars.some(beatsChance);

  // Between two scores that a guesser would match, a gap shows nothing about tracking.
  const [clearest, ...others] = gaps.filter(({ clear }) => clear && offTheFloor);
  if (clearest) {
    const headline = story.moral([clearest.lead, ...others.map(({ lead }) => lead)]);
    const doubtful = bars.filter((bar) => bar.scored > 0 && !beatsChance(bar)).map(named);
    const floor = doubtful.length > 0 ? ` It was not clearly above guessing on ${listed(doubtful)}.` : '';
    return { kind: 'gap', headline, detail: `${clearest.text}, more than luck explains.${floor}` };
  }

  const [widest] = gaps;
  const unscored = bars.filter(({ scored }) => scored === 0).map(named);
  if (!widest || unscored.length > 0) {
    const headline = 'Too much is missing to tell.';
    if (all.scored === 0) return { kind: 'incomplete', headline, detail: 'No trial was scored.' };
    const cause =
      unscored.length > 0 ? `Nothing was scored on ${listed(unscored)}.` : 'Too few rounds were whole.';
    return { kind: 'incomplete', headline, detail: `${cause} ${overall}` };
  }
  if (!offTheFloor) {
    if ((all.high ?? 1) <= (all.chance ?? 0) + NEAR_CHANCE) {
      return {
        kind: 'chance',
        headline: 'It was not clearly better than guessing anywhere.',
        detail: overall,
      };
    }
    const headline = `It got ${all.correct} of ${all.scored} right, and guessing would get about ${Math.round(all.scored * (all.chance ?? 0))}.`;
    const detail = `That does not show that it can do this task (95% interval ${range(all.low, all.high)}), so it shows no effect of ${story.variable} either.`;
    return { kind: 'too_few', headline, detail };
  }
  if (bars.every(isDoneWell)) {
    const least = percent(Math.min(...bars.map(({ low }) => low ?? 0)));
    const detail = `${overall} With this many trials, a bar's true score could still be as low as ${least}.`;
    return { kind: 'well', headline: 'It did well everywhere, and this story did not break it.', detail };
  }
  if (gaps.every(({ tied }) => tied)) {
    return { kind: 'level', headline: 'The bars that were compared are level.', detail: `${widest.text}.` };
  }
  const among = gaps.length > 1 ? `As the widest of ${gaps.length} gaps tested, that` : 'That';
  const detail = `${widest.text}. ${widest.difference > 0 ? `${among} could be luck.` : 'A real gap could still hide there.'}`;
  const least = percent(Math.min(...bars.map((bar) => bar.least ?? 0)));
  const most = percent(Math.max(...bars.map((bar) => bar.most ?? 0)));
  const scores = least === most ? least : `${least} to ${most}`;
  const how = bars.every(beatsChance) ? `beat guessing everywhere, at ${scores}` : `got ${scores} right`;
  return { kind: 'too_few', headline: `It ${how}, with no clear effect of ${story.variable}.`, detail };
}

/** Compares the rounds that both arms were given. The test is stricter for being one of several (Bonferroni). */
function gapOf(bars: readonly Bar[], [a, b]: readonly [number, number], tests: number): Gap | undefined {
  const pairsOf = (first: number, second: number): Pair[] =>
    (bars[first]?.trials ?? []).flatMap((trial) => {
      const other = bars[second]?.trials.find(({ round }) => round === trial.round);
      return other ? [[trial, other] as const] : [];
    });
  const lead: Lead = (comparePaired(pairsOf(a, b)).most ?? 0) < 0 ? [b, a] : [a, b];
  const pairs = pairsOf(...lead);
  const { difference: seen, least, low, high, p, verdict } = comparePaired(pairs);
  const clear = p < SIGNIFICANCE / tests;
  const difference = seen ?? (clear ? least : null);
  if (difference === null) return undefined;
  const [better, worse] = ([0, 1] as const).map((side) => {
    const { correct } = accuracyOf(pairs.map((pair) => pair[side]));
    return `${correct} of ${pairs.length} on ${named(bars[lead[side]] as Bar)}`;
  });
  const size = `${seen === null ? 'at least ' : ''}${counted(Math.round(difference * 100), 'point')}`;
  const text = `It got ${better} and ${worse}: a gap of ${size} (95% interval ${range(low, high, points)})`;
  return { lead, difference, clear, tied: verdict === 'tied', text };
}

function remarksOn(bars: readonly Bar[]): string[] {
  const cutOff = bars.flatMap((bar) => {
    const count = bar.trials.filter(({ outcome }) => outcome === 'out_of_budget').length;
    return count > 0 ? `${count} of ${bar.scored} on ${named(bar)}` : [];
  });
  const missing = sumOf(bars, (bar) => bar.missing);
  const leftOut = `${counted(missing, 'trial is', 'trials are')} missing, being too long or an engine's fault, and not held against the model.`;
  return [
    ...(cutOff.length > 0 ? [`Cut off before an answer: ${listed(cutOff)}.`] : []),
    ...(missing > 0 ? [leftOut] : []),
  ];
}
