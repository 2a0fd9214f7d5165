import { groupBy } from '../../lists.ts';
import type { RunRecord } from '../../records/run.ts';
import type { Trial } from '../../records/trial.ts';
import { cellKeyOf, changedTask } from '../../tasks/sample-id.ts';
import type { Mode } from '../../tasks/task.ts';
import { counted, listed } from '../../words.ts';
import { asksProbability } from '../accuracy.ts';
import { caveatsOf } from '../caveats.ts';
import { byMode, compareTasks, sampleKey, taskOf } from '../identity.ts';
import { hasSample } from '../missing.ts';
import { withGaps } from '../not-run.ts';
import { leadOf, type Pair } from '../statistics/difference.ts';
import { confounds } from '../warnings.ts';
import { compareParts, hasWinner, type Part } from './compare-parts.ts';
import { type Comparison, comparePaired, countedPairs, isScoredPair } from './paired.ts';
import { verdictCaveats } from './verdict-words.ts';

/** A's mode, and the mode of B's that is set against it. */
export type Matchup = readonly [a: Mode, b: Mode];

export interface RunComparison {
  comparison: Comparison;
  /** What `comparison.difference` is a difference in. */
  measure: 'accuracy' | 'skill';
  /** The pairs that the comparison counts, with those that miss a score. */
  pairs: Pair[];
  parts: Part[];
  /** Why there are no pairs, and the remedy. */
  refusal?: string;
  warnings: string[];
}

export const modesOf = ({ trials }: RunRecord): Mode[] => byMode(trials).map(([mode]) => mode);

/** Each mode that both runs have, against itself. If they share none, the first of each. */
export function matchupsOf(a: RunRecord, b: RunRecord): Matchup[] {
  const [ofA, ofB] = [modesOf(a), modesOf(b)];
  const shared = ofA.filter((mode) => ofB.includes(mode));
  if (shared.length > 0) return shared.map((mode) => [mode, mode]);
  return ofA[0] && ofB[0] ? [[ofA[0], ofB[0]]] : [];
}

export function compareRuns(
  a: RunRecord,
  b: RunRecord,
  matchups = matchupsOf(a, b),
  names = ['A', 'B'],
): RunComparison {
  const [ofA, ofB] = [withGaps(a), withGaps(b)];
  const inMode = (trials: Trial[], wanted: Mode): Trial[] => trials.filter(({ mode }) => mode === wanted);
  const asked = matchups.flatMap(([modeA, modeB]) => pairUp(inMode(ofA, modeA), inMode(ofB, modeB)));
  const reached = withinReach(asked);
  const pairs = countedPairs(reached);
  const scored = pairs.filter(isScoredPair);
  const parts = compareParts(pairs);
  const comparison = unlessPartsDiffer(comparePaired(pairs), parts);
  const sides = [
    { runs: [a.run], trials: scored.map(([trial]) => trial) },
    { runs: [b.run], trials: scored.map(([, trial]) => trial) },
  ];
  const unmatched = ofA.length + ofB.length - 2 * asked.length;
  const notes = [
    matchups.length > 1 &&
      `The pairs of ${listed(matchups.map(([mode]) => mode))} mode are pooled, and those of one sample are one cluster.`,
    unmatched > 0 && `Left out: ${counted(unmatched, 'trial')} with no counterpart in the other run.`,
    asked.length > reached.length &&
      `Left out: ${counted(asked.length - reached.length, 'pair')} that neither side could take. The verdict says nothing of those.`,
    reached.length > pairs.length &&
      `Left out: ${counted(reached.length - pairs.length, 'pair')} asking for a probability.`,
  ].filter((note) => note !== false);
  return {
    comparison,
    measure: scored.some(([trial]) => asksProbability(trial)) ? 'skill' : 'accuracy',
    pairs,
    parts,
    refusal: scored.length === 0 ? whyNoPairs(a, b, asked) : undefined,
    warnings: [...verdictCaveats(comparison), ...caveatsOnBoth(a, b, names), ...confounds(sides), ...notes],
  };
}

/** Without the samples that are too long for both sides, and the cells in which neither has a reply. */
export function withinReach(asked: readonly Pair[]): Pair[] {
  const replied = asked.filter((pair) => pair.some(({ reply }) => reply !== null));
  const cells = new Set(replied.map(([{ id }]) => cellKeyOf(id)));
  return asked.filter(
    (pair) =>
      cells.has(cellKeyOf(pair[0].id)) &&
      pair.every(hasSample) &&
      pair.some(({ outcome }) => outcome !== 'too_long'),
  );
}

/** What holds of both runs is said once. */
function caveatsOnBoth(a: RunRecord, b: RunRecord, [nameA, nameB]: readonly string[]): string[] {
  const [ofA = [], ofB = []] = [a, b].map(({ run, trials }) => caveatsOf({ runs: [run], trials }));
  return [
    ...ofA.map((caveat) => `${ofB.includes(caveat) ? 'Both' : nameA}: ${caveat}`),
    ...ofB.flatMap((caveat) => (ofA.includes(caveat) ? [] : `${nameB}: ${caveat}`)),
  ];
}

/** Gains and losses that cancel are no tie. */
function unlessPartsDiffer(whole: Comparison, parts: readonly Part[]): Comparison {
  const differ = whole.verdict === 'tied' && parts.some(({ comparison }) => hasWinner(comparison));
  return differ ? { ...whole, verdict: 'undecided' } : whole;
}

export function pairUp(a: readonly Trial[], b: readonly Trial[]): Pair[] {
  const others = new Map(b.map((trial) => [sampleKey(trial.id), trial]));
  return a.flatMap((trial): Pair[] => {
    const other = others.get(sampleKey(trial.id));
    return other ? [[trial, other]] : [];
  });
}

export const hasFlipped = (pair: Pair): boolean => isScoredPair(pair) && leadOf(pair) !== 0;

export function pairsByTask(pairs: readonly Pair[]): [task: string, pairs: Pair[]][] {
  return [...groupBy(pairs, ([{ id }]) => taskOf(id))].sort(([a], [b]) => compareTasks(a, b));
}

function whyNoPairs(a: RunRecord, b: RunRecord, asked: readonly Pair[]): string {
  if (a.trials.length === 0 || b.trials.length === 0) return 'One of the runs has no trials yet. Resume it.';
  if (asked.length > 0) {
    const waiting = asked.flat().some(({ outcome }) => outcome === 'unjudged');
    const remedy = waiting
      ? 'Judge their answers first'
      : 'Resume them to retry errors, or run shorter lengths';
    return `The runs have no sample in common that both have scored. ${remedy}.`;
  }
  const cells = new Set(a.trials.map(({ id }) => cellKeyOf(id)));
  const cause = 'The runs have no samples in common';
  const seeds = `their seeds are ${a.run.seed} and ${b.run.seed}, and each seed gives other samples`;
  const changed = changedTask(a.run.suite.cells, b.run.suite.cells);
  if (changed) return `${cause}: the module of ${changed} changed between them. Run both with one module.`;
  if (!b.trials.some(({ id }) => cells.has(cellKeyOf(id)))) {
    return `${cause}: their tasks, settings or lengths differ. Run both on the same suite, with the same seed.`;
  }
  return a.run.seed === b.run.seed
    ? `${cause} so far. Resume them.`
    : `${cause}: ${seeds}. Run one again with the other's seed.`;
}
