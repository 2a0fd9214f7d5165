import { distinct, groupBy } from '../lists.ts';
import type { Trial } from '../records/trial.ts';
import type { Cell } from '../tasks/sample-id.ts';
import type { Capability, Mode } from '../tasks/task.ts';
import { shortLength } from '../words.ts';
import { chanceOf, shareRight } from './accuracy.ts';
import { belongsTo, type CapabilityChart } from './capability-curves.ts';
import { type CellSummary, variantKey } from './cells.ts';
import { byCell } from './identity.ts';
import { hadItGone, hasSample, isMissing, wasScored, type Way } from './missing.ts';
import { needsItsLength } from './shortcut-line.ts';
import { lastPassing } from './statistics/length-bootstrap.ts';

export interface EffectiveLength {
  status: 'none' | 'at_least' | 'uncertain' | 'measured';
  /** These three are among `tested`, or null where the model has no sure lead at the shortest, or the task does not need its length. */
  tokens: number | null;
  low: number | null;
  high: number | null;
  /** The lengths that it rests on, shortest first. */
  tested: number[];
  /** The last of them. */
  longest: number;
  /** How many trials at those lengths have no score. */
  missing: number;
  /** Lengths that were asked for and say nothing, such as those past the window. */
  untested: number[];
}

export interface VariantLength extends EffectiveLength {
  variant: Omit<Cell, 'tokens'>;
  mode: Mode;
}

export interface CapabilityLength extends EffectiveLength {
  capability: Capability;
  isGrowing: boolean;
  mode: Mode;
  tasks: string[];
  trials: Trial[];
}

export interface AtLength {
  tokens: number;
  trials: readonly Trial[];
}

/**
 * Undefined when no length has a scored trial. The length and the interval's lower end take every missing trial to
 * have gone against the model, and the upper end takes them all to have gone for it.
 */
export function effectiveLength(points: readonly AtLength[]): EffectiveLength | undefined {
  const all = points
    .map(({ tokens, trials }) => ({ tokens, trials: trials.filter(hasSample) }))
    .sort((a, b) => a.tokens - b.tokens);
  const lastScored = all.findLastIndex(({ trials }) => trials.some(wasScored));
  const asked = all.slice(0, lastScored + 1).filter(({ trials }) => trials.length > 0);
  if (!asked[0]) return undefined;
  const tested = asked.map(({ tokens }) => tokens);
  const untested = all.map(({ tokens }) => tokens).filter((tokens) => !tested.includes(tokens));
  const trials = asked.flatMap((point) => point.trials);
  const missing = trials.filter(isMissing).length;
  const basis = { tested, untested, longest: tested.at(-1) ?? 0, missing };

  const like = trials.find(({ sample }) => sample)?.sample ?? null;
  const assuming = (atStart: Way, later: Way): Trial[][] =>
    asked.map((point, at) => point.trials.map((trial) => hadItGone(at > 0 ? later : atStart, trial, like)));
  // A better start is a higher bar for the other lengths.
  const [against, favouring] = [assuming('well', 'badly'), assuming('badly', 'well')];
  const isMeasurable = byCell(trials).every(({ cell }) => needsItsLength(cell));
  if (!isMeasurable || !hasLead(favouring[0] ?? [])) {
    const status = hasLead(against[0] ?? []) ? 'uncertain' : 'none';
    return { status, tokens: null, low: null, high: null, ...basis };
  }
  const worst = lastPassing(against);
  const best = missing === 0 ? worst : lastPassing(favouring);
  const longest = tested.length - 1;
  const isOpen = best.high === longest || best.place !== worst.place;
  const status = worst.place === longest ? 'at_least' : isOpen ? 'uncertain' : 'measured';
  const at = (where: number): number | null => tested[where] ?? null;
  return { status, tokens: at(worst.place), low: at(worst.low), high: at(best.high), ...basis };
}

function hasLead(trials: readonly Trial[]): boolean {
  return shareRight(trials).low > (chanceOf(trials) ?? 0);
}

/** One for each task, settings and mode. Unpadded cells have no length, and skill has no chance to lead. */
export function variantLengths(cells: readonly CellSummary[]): VariantLength[] {
  const usable = cells.filter(({ cell, measure }) => cell.tokens !== null && measure === 'accuracy');
  const variants = groupBy(usable, ({ cell, mode }) => `${variantKey(cell)} ${mode}`);
  return [...variants.values()].flatMap((own) => {
    const [{ cell, mode }] = own;
    const { task, version, settings } = cell;
    const found = effectiveLength(own.map(({ cell, trials }) => ({ tokens: cell.tokens ?? 0, trials })));
    return found ? [{ variant: { task, version, settings }, mode, ...found }] : [];
  });
}

/** Takes the curves and the cells of the same trials. A curve holds the same samples at every length. */
export function capabilityLengths(
  charts: readonly CapabilityChart[],
  cells: readonly CellSummary[],
): CapabilityLength[] {
  return charts.flatMap(({ mode, curves }) =>
    curves.flatMap(({ capability, isGrowing, tasks, points }) => {
      const asked = cells
        .filter(
          (own) =>
            own.mode === mode && own.measure === 'accuracy' && belongsTo({ capability, isGrowing }, own.cell),
        )
        .flatMap(({ cell }) => cell.tokens ?? []);
      const found = effectiveLength(
        distinct(asked).map(
          (tokens) => points.find((point) => point.tokens === tokens) ?? { tokens, trials: [] },
        ),
      );
      const trials = points.flatMap((point) => point.trials);
      return found ? [{ capability, isGrowing, mode, tasks, trials, ...found }] : [];
    }),
  );
}

/** Such as `4K`, `at least 32K` or `2K, uncertain`. */
export function lengthInWords({ status, tokens }: Pick<EffectiveLength, 'status' | 'tokens'>): string {
  if (tokens === null) return status === 'none' ? 'none' : 'cannot tell';
  const length = shortLength(tokens);
  return status === 'at_least'
    ? `at least ${length}`
    : status === 'uncertain'
      ? `${length}, uncertain`
      : length;
}

/** An interval that reaches the longest length is open at that end. */
export function lengthRange({
  low,
  high,
  longest,
}: Pick<EffectiveLength, 'low' | 'high' | 'longest'>): string {
  if (low === null || high === null) return '–';
  return high < longest ? `${shortLength(low)} to ${shortLength(high)}` : `${shortLength(low)} or more`;
}
