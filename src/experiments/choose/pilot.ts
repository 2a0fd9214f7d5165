import { accuracyOf } from '../../core/analysis/accuracy.ts';
import { fullSettings, knownTask } from '../../core/analysis/identity.ts';
import { wasScored } from '../../core/analysis/missing.ts';
import { familyOf } from '../../core/analysis/statistics/clusters.ts';
import { InputError } from '../../core/input-error.ts';
import { distinct, groupBy } from '../../core/lists.ts';
import type { Trial } from '../../core/records/trial.ts';
import { type Cell, cellKey, cellKeyOf } from '../../core/tasks/sample-id.ts';
import { listed, shortLength } from '../../core/words.ts';
import { distinctCells } from '../suite/cell-grid.ts';
import type { Choice, Plan } from './choice.ts';
import { contextsNeeded } from './loss.ts';
import { canBeMade, QUESTION_COUNTS, sharingContexts, type Sizer, withSettings } from './questions.ts';
import { sharingSaves } from './timing.ts';

/** The samples that the pilot takes of a cell. */
export const PILOT_COUNT = 8;
/** The reference's lead over chance, as a share of the most that it could be. Between these a loss can show. */
const LEAD = { floor: 0.15, best: 0.6, ceiling: 0.9 };
const MOST_STEPS = 4;

export interface PilotHost {
  samples: Sizer;
  /** Runs what the reference still lacks of these cells, and gives all the pilot's trials. */
  ask(cells: Cell[]): Promise<Trial[]>;
  hasTime(): boolean;
}

interface Level {
  cells: Cell[];
  /** Undefined if nothing was scored. */
  lead: number | undefined;
}

/**
 * Finds for each task the difficulty at which the reference is neither at the floor nor at the ceiling. Its samples have
 * another seed than those that decide, so choosing by them biases nothing.
 */
export async function runPilot(choice: Choice, host: PilotHost): Promise<Plan> {
  const { fixed, labels } = choice;
  const share = (cells: Cell[], most: number): Promise<Cell[]> =>
    fixed.includes('questions') ? Promise.resolve(cells) : sharingContexts(cells, most, host.samples);
  const asked: Cell[] = [];
  let trials: Trial[] = [];

  async function tryLevel(cells: Cell[]): Promise<Level> {
    const shared = await share(cells, PILOT_COUNT);
    asked.push(...shared);
    trials = await host.ask(distinctCells(asked));
    const keys = new Set(shared.map(cellKey));
    const own = trials.filter((trial) => keys.has(cellKeyOf(trial.id)) && wasScored(trial));
    const { accuracy, chance } = accuracyOf(own);
    return { cells, lead: accuracy === null ? undefined : (accuracy - (chance ?? 0)) / (1 - (chance ?? 0)) };
  }

  const searches = [...groupBy(choice.cells, ({ task }) => task).values()].map((cells) => ({
    next: cells as Cell[] | undefined,
    isTuned: mayTune(cells, fixed),
    tried: [] as Level[],
    cells,
  }));
  // A step for every task in turn, so that a pilot which runs out of time has been fair to them.
  for (let step = 0; step < MOST_STEPS; step++) {
    for (const search of searches) {
      if (!search.next || (asked.length > 0 && !host.hasTime())) continue;
      search.tried.push(await tryLevel(search.next));
      const next = search.isTuned ? nextLevel(search.tried) : undefined;
      search.next = next && (await canBeMade(next, host.samples)) ? next : undefined;
    }
  }

  const levels = searches.map(({ tried, cells, next }) => {
    const best = tried.toReversed().sort((a, b) => distanceOf(a) - distanceOf(b))[0];
    // A search that was cut short was on its way to a better level than any that it tried.
    return next || !best ? { cells: next ?? cells, lead: undefined } : best;
  });
  const atFloor = levels.filter(({ lead }) => lead !== undefined && lead < LEAD.floor);
  const useful = atFloor.length < levels.length ? levels.filter((level) => !atFloor.includes(level)) : levels;
  const tooLong = shortestUnread(trials, asked);
  const cells = useful.flatMap((level) => level.cells).filter(({ tokens }) => (tokens ?? 0) < tooLong);
  if (cells.length === 0) {
    const cause = trials.find(({ outcome }) => outcome === 'too_long')?.error?.message;
    throw new InputError(`The reference, ${labels[0]}, cannot read ${shortLength(tooLong)} tokens. ${cause}`);
  }
  const dropped = levels
    .filter((level) => !useful.includes(level))
    .flatMap((level) => level.cells[0]?.task ?? []);
  return {
    cells: await share(cells, sharingSaves(trials) ? questionsWithin(choice, cells) : 1),
    notes: [
      dropped.length > 0 &&
        `Left out, since the reference was at chance and had nothing to lose: ${listed(dropped)}.`,
      tooLong < Infinity &&
        `Left out, since the reference cannot read them: lengths from ${shortLength(tooLong)}.`,
    ].filter((note) => note !== false),
  };
}

/** Not where the user or a suite has set the difficulty. */
function mayTune(cells: readonly Cell[], fixed: readonly string[]): boolean {
  return cells.every((cell) => {
    const name = knownTask(cell)?.difficulty ?? '';
    return !fixed.includes(name) && !(name in cell.settings) && typeof fullSettings(cell)[name] === 'number';
  });
}

const distanceOf = ({ lead }: Level): number => Math.abs((lead ?? Infinity) - LEAD.best);

const directionOf = ({ lead = LEAD.best }: Level): number =>
  lead >= LEAD.ceiling ? 1 : lead < 2 * LEAD.floor ? -1 : 0;

/** Twice as hard from the ceiling, and a third as hard from near the floor, until the reference is between or has crossed. */
function nextLevel(tried: readonly Level[]): Cell[] | undefined {
  const [direction, ...others] = distinct(tried.map(directionOf));
  const cells = tried.at(-1)?.cells ?? [];
  const task = cells[0] && knownTask(cells[0]);
  if (!cells[0] || !task || !direction || others.length > 0) return undefined;
  const now = Number(fullSettings(cells[0])[task.difficulty]);
  const [least = now, most = now] = task.settings[task.difficulty]?.range ?? [];
  const next = Math.min(Math.max(direction > 0 ? 2 * now : Math.round(now / 3), least), most);
  return next === now ? undefined : cells.map((cell) => withSettings(cell, { [task.difficulty]: next }));
}

/** The shortest length at which every trial was too long. */
function shortestUnread(trials: readonly Trial[], cells: readonly Cell[]): number {
  const lengths = new Map(cells.map((cell) => [cellKey(cell), cell.tokens ?? 0]));
  const unread = [...groupBy(trials, ({ id }) => lengths.get(cellKeyOf(id)) ?? 0)].filter(([, own]) =>
    own.every(({ outcome }) => outcome === 'too_long'),
  );
  return Math.min(...unread.map(([tokens]) => tokens));
}

/** Where the samples are capped, they must still come from enough contexts. */
function questionsWithin({ count, maxLoss, labels }: Choice, cells: readonly Cell[]): number {
  const families = distinct(cells.map((cell) => familyOf(cellKey(cell)))).length;
  const samples = families * (count ?? Infinity);
  return (
    QUESTION_COUNTS.find(
      (questions) =>
        samples / questions >= 2 * contextsNeeded(maxLoss, labels.length - 1) &&
        questions <= (count ?? Infinity),
    ) ?? 1
  );
}
