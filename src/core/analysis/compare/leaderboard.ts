import { ascending, distinct, groupBy, sumOf } from '../../lists.ts';
import type { Run, RunRecord } from '../../records/run.ts';
import type { Trial } from '../../records/trial.ts';
import { DATASET_TASK } from '../../tasks/imported.ts';
import { type Mode, MODES } from '../../tasks/task.ts';
import { counted, listed } from '../../words.ts';
import { sampleKey, taskOf } from '../identity.ts';
import { wasScored } from '../missing.ts';
import { type Pool, poolBySetup } from '../pool.ts';
import { confounds, unpooledWarning } from '../warnings.ts';
import { missingInWords, whyMissing } from '../why-missing.ts';
import { type Entrant, entrantOf } from './entrants.ts';
import { boundedMean, type BoundedMean, isAhead } from './standing.ts';

export interface Standing extends BoundedMean, Pick<Pool, 'name' | 'model'> {
  runs: Run[];
  /** One more than the number of models that are surely ahead, whichever way the missing trials would have gone. */
  rank: number;
  /** Its rank if they had all gone against it. Where the two differ, it has no one rank. */
  lowestRank: number;
  /** The names of the models that it cannot be told from. */
  tiedWith: string[];
}

export interface Leaderboard {
  mode: Mode;
  /** The keys of the cells that every model on it was given, and some model has scored. */
  cells: string[];
  /** Best first. */
  standings: Standing[];
  /** Reasons to doubt the order. */
  warnings: string[];
  /** What it leaves out. */
  notes: string[];
}

/** One for each mode in which two or more models were run, on cells of up to `longest` tokens. */
export function leaderboards(records: readonly RunRecord[], longest = Infinity): Leaderboard[] {
  const pools = poolBySetup(records.filter(({ run }) => !run.search));
  return MODES.flatMap((mode) => {
    const entrants = pools.flatMap((pool) => entrantOf(pool, mode, longest) ?? []);
    return entrants.length > 1 ? [boardOf(mode, entrants)] : [];
  });
}

/** Such as `2`, `2=` for a shared rank, or `1–3` where missing trials leave it open. */
export function rankInWords({ rank, lowestRank }: Standing, all: readonly Standing[]): string {
  if (lowestRank > rank) return `${rank}–${lowestRank}`;
  return `${rank}${all.filter((other) => other.rank === rank).length > 1 ? '=' : ''}`;
}

function boardOf(mode: Mode, entrants: readonly Entrant[]): Leaderboard {
  const admitted = admit(entrants);
  const common = commonCells(admitted);
  const chosen = admitted.length > 1 && common.size > 0 ? admitted : [];
  const means = chosen
    .map(({ name, model, runs }, place) => {
      const cells = [...common.values()].map((sides) => sides[place] ?? []);
      return { name, model, runs, ...boundedMean(cells) };
    })
    .sort((a, b) => b.least - a.least || ascending(a.name, b.name));
  const ahead = new Map(means.map((own) => [own, means.filter((other) => isAhead(other.badly, own.well))]));
  const standings = means.map((own) => {
    const others = means.filter((other) => other !== own);
    const isBehind = (other: typeof own): boolean => Boolean(ahead.get(own)?.includes(other));
    const mayBeBehind = (other: typeof own): boolean =>
      isBehind(other) || (own.missing + other.missing > 0 && isAhead(other.well, own.badly));
    return {
      ...own,
      rank: 1 + others.filter(isBehind).length,
      lowestRank: 1 + others.filter(mayBeBehind).length,
      tiedWith: others
        .filter((other) => !isBehind(other) && !ahead.get(other)?.includes(own))
        .map(({ name }) => name),
    };
  });
  return {
    mode,
    cells: chosen.length > 0 ? [...common.keys()] : [],
    standings: standings.sort((a, b) => a.rank - b.rank),
    warnings: [...standings.flatMap(missingWarning), ...confounds(chosen)],
    notes: [...unpooledWarning(chosen), ...notesOn(entrants, chosen, common)],
  };
}

function missingWarning({ name, missing, trials }: Standing): string[] {
  if (missing === 0) return [];
  const why = missingInWords(whyMissing(trials)) || 'not run';
  return [`${name} lacks ${missing} of ${counted(trials.length, 'score')} (${why}).`];
}

/** Admits models, those with most in common with the rest first, but none that would leave no cell. */
function admit(entrants: readonly Entrant[]): Entrant[] {
  const overlap = (own: Entrant): number =>
    sumOf(own.cells.keys(), (key) => entrants.filter(({ cells }) => cells.has(key)).length - 1);
  const queue = entrants
    .map((entrant) => ({ entrant, overlap: overlap(entrant) }))
    .sort((a, b) => b.overlap - a.overlap || ascending(a.entrant.name, b.entrant.name));
  const admitted: Entrant[] = [];
  let common = [...(queue[0]?.entrant.cells.keys() ?? [])];
  for (const { entrant } of queue) {
    const shared = common.filter((key) => entrant.cells.has(key));
    if (shared.length === 0) continue;
    admitted.push(entrant);
    common = shared;
  }
  return admitted;
}

/** For each cell that all were given and some have scored, the trials of each entrant. */
function commonCells(entrants: readonly Entrant[]): Map<string, Trial[][]> {
  const keys = [...(entrants[0]?.cells.keys() ?? [])].sort();
  const cells = keys.map((key) => {
    const sides = entrants.map(({ cells }) => cells.get(key) ?? []);
    return [key, taskOf(key) === DATASET_TASK ? sameQuestions(sides) : sides] as const;
  });
  return new Map(
    cells.filter(([, sides]) => sides.every(({ length }) => length > 0) && sides.flat().some(wasScored)),
  );
}

/** A dataset's questions are not alike, as a cell's samples are. Those count that all were given, unless they fit none. */
function sameQuestions(sides: readonly Trial[][]): Trial[][] {
  const asked = groupBy(sides.flat(), ({ id }) => sampleKey(id));
  const counts = (own: readonly Trial[] = []): boolean =>
    own.length === sides.length && own.some(({ outcome }) => outcome !== 'too_long');
  return sides.map((side) => side.filter(({ id }) => counts(asked.get(sampleKey(id)))));
}

function notesOn(
  entrants: readonly Entrant[],
  chosen: readonly Entrant[],
  common: Map<string, Trial[][]>,
): string[] {
  const refused = entrants.filter((entrant) => !chosen.includes(entrant)).map(({ name }) => name);
  const lost = distinct(chosen.flatMap(({ cells }) => [...cells.keys()])).filter((key) => !common.has(key));
  const lostQuestions = sumOf(common, ([key, sides]) =>
    sumOf(
      chosen.entries(),
      ([place, { cells }]) => (cells.get(key)?.length ?? 0) - (sides[place]?.length ?? 0),
    ),
  );
  return [
    refused.length > 0 && `Left out for want of a cell in common with the rest: ${listed(refused)}.`,
    lost.length > 0 &&
      `Left out: ${counted(lost.length, 'cell')} that not every model was given, or none has scored, of ${listed(distinct(lost.map(taskOf)))}.`,
    lostQuestions > 0 &&
      `Left out: ${counted(lostQuestions, 'trial')} of questions that not every model was given, or that fit none.`,
    ...distinct(chosen.flatMap(({ notes }) => notes)),
  ].filter((note) => note !== false);
}
