import { chanceOf, isCorrect } from '../../core/analysis/accuracy.ts';
import { byCell, fullSettings } from '../../core/analysis/identity.ts';
import { hasSample, isMissing, wasScored } from '../../core/analysis/missing.ts';
import { KEPT_SHARE } from '../../core/analysis/statistics/length-bootstrap.ts';
import { ascending, distinct, sumOf } from '../../core/lists.ts';
import type { RunRecord, SearchRange } from '../../core/records/run.ts';
import type { Trial } from '../../core/records/trial.ts';
import { type Cell, cellKey } from '../../core/tasks/sample-id.ts';
import { type BreakingPoint, CurveFit } from './curve-fit.ts';

export const LENGTH_AXIS = 'tokens';

/** Refused samples, beyond those that were scored, after which a level is dropped. */
const MAX_REFUSALS = 3;
/** These would happen again at the same length, and at any longer one. */
const LASTING_FAULTS = new Map<string | undefined, Bound>([
  ['too_long', 'window'],
  ['device_lost', 'memory'],
  ['tab_killed', 'memory'],
]);

type Bound = SearchRange['bound'];

/** The trials at one length, or at one number of steps. */
export interface Level {
  x: number;
  trials: Trial[];
}

export interface LevelResult {
  x: number;
  scored: number;
  correct: number;
  missing: number;
  chance: number;
  /** The fitted accuracy, and the accuracy that the model must keep. */
  fitted: number;
  needed: number;
}

export interface Finding extends Omit<BreakingPoint, 'leads'> {
  name: string;
  /** At the start of the range. */
  cell: Cell;
  axis: string;
  /** The range, as far as it turned out to have samples that fit. */
  levels: LevelResult[];
  bound: Bound;
  trials: Trial[];
  /** Those of them at the first level. */
  start: Trial[];
}

/** Both ends, and between them 1, 2, 3, 4, 6, 8, 12 and so on: two a doubling. */
export function rungs(from: number, to: number): number[] {
  const between: number[] = [];
  for (let power = 1; power < to; power *= 2) between.push(power, Math.floor(power * 1.5));
  return [...new Set([from, ...between.filter((x) => x > from && x < to), to])];
}

/** One for each range of a run that is a search. */
export function searchesOf({ run: { search, suite }, trials }: RunRecord): Search[] {
  if (!search) return [];
  const { axis, ranges } = search;
  const apartFromAxis = (cell: Cell): string =>
    cellKey(
      axis === LENGTH_AXIS
        ? { ...cell, tokens: null }
        : { ...cell, settings: { ...cell.settings, [axis]: 0 } },
    );
  const cells = byCell(trials);
  return suite.cells.flatMap((cell, place) => {
    const range = ranges[place];
    if (!range || range.from >= range.to) return [];
    const own = cells.filter((other) => apartFromAxis(other.cell) === apartFromAxis(cell));
    const at = new Map(
      own.map((one) => [
        Number(axis === LENGTH_AXIS ? one.cell.tokens : fullSettings(one.cell)[axis]),
        one.trials,
      ]),
    );
    // A range that has grown keeps the trials at its old end.
    const xs = distinct([...rungs(range.from, range.to), ...at.keys()]).filter(
      (x) => x >= range.from && x <= range.to,
    );
    const levels = xs.sort(ascending).map((x) => ({ x, trials: at.get(x) ?? [] }));
    return new Search(cell, axis, range, levels);
  });
}

/** What is known of where a model gives way on one task. It does not depend on the order of the trials. */
export class Search {
  readonly cell: Cell;
  readonly axis: string;
  readonly range: SearchRange;
  readonly levels: readonly Level[];
  #open: { levels: Level[]; bound: Bound; fit: CurveFit };

  constructor(cell: Cell, axis: string, range: SearchRange, levels: Level[]) {
    this.cell = cell;
    this.axis = axis;
    this.range = range;
    this.levels = levels;
    this.#open = this.#refit();
  }

  get trials(): Trial[] {
    return this.levels.flatMap(({ trials }) => trials);
  }

  /** Whether more trials are unlikely to change the verdict. */
  isSettled(): boolean {
    return this.#open.fit.isSettled();
  }

  /** Takes the place of any earlier trial of its sample. */
  add(level: Level, trial: Trial): void {
    const before = level.trials.length;
    level.trials = [...level.trials.filter(({ id }) => id !== trial.id), trial];
    const place = this.#open.levels.indexOf(level);
    const isPlain = wasScored(trial) && place >= 0 && level.trials.length > before;
    if (isPlain) this.#open.fit.observe(place, trial.sample?.chance ?? 0, isCorrect(trial));
    else this.#open = this.#refit();
  }

  /** The level that should tell most for its cost, among those that have one. It climbs a doubling at a time. */
  choose(costOf: (level: Level) => number | undefined): Level | undefined {
    const { levels, fit } = this.#open;
    const reached = levels.findLastIndex(({ trials }) => trials.some(wasScored));
    const offers = levels.slice(0, reached < 0 ? 1 : reached + 3).flatMap((own, level) => {
      const cost = costOf(own);
      return cost === undefined ? [] : { level, cost, chance: this.#chanceAt(own) };
    });
    return levels[fit.choose(offers)?.level ?? -1];
  }

  finding(): Finding {
    const { levels, bound, fit } = this.#open;
    const missing = levels.flatMap((own, level) =>
      own.trials.filter(isMissing).map(() => ({ level, chance: this.#chanceAt(own) })),
    );
    const { leads, ...estimate } = fit.estimateDespite(missing);
    const results = levels.map((level, place) => {
      const chance = this.#chanceAt(level);
      const accuracy = (lead = 0): number => chance + (1 - chance) * lead;
      const count = (is: (trial: Trial) => boolean): number => sumOf(level.trials, (one) => Number(is(one)));
      return {
        x: level.x,
        scored: count(wasScored),
        correct: count(isCorrect),
        missing: count(isMissing),
        chance,
        fitted: accuracy(leads[place]),
        needed: accuracy(KEPT_SHARE * (leads[0] ?? 0)),
      };
    });
    const { cell, axis, range, trials } = this;
    return {
      ...estimate,
      name: range.name,
      cell,
      axis,
      levels: results,
      bound,
      trials,
      start: levels[0]?.trials ?? [],
    };
  }

  /** A level that has no trial yet is taken to be like the first that has. */
  #chanceAt({ trials }: Level): number {
    return (
      chanceOf(trials) ?? chanceOf(this.levels.find((one) => one.trials.some(wasScored))?.trials ?? []) ?? 0
    );
  }

  #refit(): { levels: Level[]; bound: Bound; fit: CurveFit } {
    const usable = this.levels.filter(
      ({ trials }) =>
        trials.filter((one) => !hasSample(one)).length < MAX_REFUSALS + trials.filter(wasScored).length,
    );
    // A curve needs two levels. Faults there stay in the range, as missing trials.
    const possible = usable.length >= 2 ? usable : [...this.levels];
    const reached = possible.findLastIndex(({ trials }) => trials.some(wasScored));
    const faults = possible.map(({ trials }, place) =>
      place < Math.max(reached, 2)
        ? undefined
        : trials.map(({ error }) => LASTING_FAULTS.get(error?.kind)).find(Boolean),
    );
    const end = faults.findIndex(Boolean);
    const levels = end < 0 ? possible : possible.slice(0, end);
    const fit = new CurveFit(levels.map(({ x }) => x));
    for (const [place, { trials }] of levels.entries()) {
      for (const trial of trials.filter(wasScored))
        fit.observe(place, trial.sample?.chance ?? 0, isCorrect(trial));
    }
    const bound = faults[end] ?? (levels.at(-1) === this.levels.at(-1) ? this.range.bound : 'length');
    return { levels, bound, fit };
  }
}
