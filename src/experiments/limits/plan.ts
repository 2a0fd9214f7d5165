import { needsItsLength } from '../../core/analysis/shortcut-line.ts';
import { InputError } from '../../core/input-error.ts';
import { MAXIMUMS } from '../../core/maximums.ts';
import type { Run, SearchRange } from '../../core/records/run.ts';
import { makeCell } from '../../core/tasks/cell.ts';
import { findTask } from '../../core/tasks/registry.ts';
import { type Cell, formatId } from '../../core/tasks/sample-id.ts';
import { CAPABILITIES, type Capability } from '../../core/tasks/task.ts';
import { memoryWarning } from '../../engines/catalogue/memory.ts';
import { lengthLimit } from '../../engines/model.ts';
import { windowFor } from '../../session/window.ts';
import { reasonAgainst } from '../suite/plan.ts';
import type { SampleService } from '../suite/sample-service.ts';
import { LENGTH_AXIS, rungs } from './search.ts';

const LIMITS_SUITE = { name: 'limits', version: 1 };

const SHORTEST = 256;
/** For a server that tells nothing of its window. */
const LONGEST_GUESS = 131_072;
const MOST_STEPS = 256;

/**
 * Each at its easiest settings that no known shortcut solves, so that small models have a lead to lose and still
 * have to do the task. A change here is a new version of the suite.
 */
export const CAPABILITY_CELLS: Record<Capability, Cell> = {
  recall: { task: 'recall/experiments', version: 2, settings: { conditions: 1 }, tokens: null },
  tracking: { task: 'tracking/experiments', version: 2, settings: {}, tokens: null },
  pattern: { task: 'pattern/market', version: 2, settings: {}, tokens: null },
  documents: { task: 'documents/retrieval', version: 2, settings: { answer: 'free' }, tokens: null },
};

export interface LimitsRequest extends Pick<Run, 'model' | 'modes' | 'budget' | 'device'> {
  minutes: number;
  /** Default: one for each capability. */
  cells?: readonly Cell[];
  /** Searches the cells' difficulty, such as their steps, at a fixed length. */
  overDifficulty?: boolean;
  from?: number;
  to?: number;
}

export const cellAt = (cell: Cell, axis: string, x: number): Cell =>
  axis === LENGTH_AXIS
    ? { ...cell, tokens: x }
    : makeCell(cell.task, { ...cell, settings: { ...cell.settings, [axis]: x } });

/** The parts of a run that make it a search. Throws an `InputError` for a task that cannot be searched. */
export async function planLimits(
  request: LimitsRequest,
  samples: SampleService,
): Promise<Required<Pick<Run, 'suite' | 'search'>>> {
  const { cells: named, minutes, overDifficulty } = request;
  const cells = named ?? CAPABILITIES.map((capability) => CAPABILITY_CELLS[capability]);
  const axis =
    overDifficulty && cells[0] ? findTask(cells[0].task, cells[0].version).difficulty : LENGTH_AXIS;
  const ranges: SearchRange[] = [];
  for (const [place, cell] of cells.entries()) {
    const name = named ? cell.task : (CAPABILITIES[place] ?? '');
    ranges.push({ name, ...(await rangeOf(cell, axis, request, samples)) });
  }
  const first = cells.map((cell, place) => cellAt(cell, axis, ranges[place]?.from ?? 1));
  return { suite: { ...LIMITS_SUITE, cells: first, count: 1 }, search: { axis, minutes, ranges } };
}

/** From the first level that has samples to the last that this model and machine can hold. */
async function rangeOf(
  cell: Cell,
  axis: string,
  request: LimitsRequest,
  samples: SampleService,
): Promise<Omit<SearchRange, 'name'>> {
  const { model, modes, budget, device } = request;
  const overLength = axis === LENGTH_AXIS;
  const cannot = (cause: string): InputError => new InputError(`${cell.task} cannot be searched. ${cause}`);
  if (overLength && !needsItsLength(cell)) throw cannot('A tenth of its input is enough to answer it.');
  if (axis === '') throw cannot('It names no "difficulty" setting. Search over its length.');
  const window = Math.min(lengthLimit(model), model.servedWindow ?? Infinity);
  const room = window - (modes.includes('reasoning') ? budget : 0);
  const [fewest, most] = findTask(cell.task, cell.version).settings[axis]?.range ?? [1, 1];
  const from = request.from ?? (overLength ? SHORTEST : fewest);
  const longest = Number.isFinite(room) ? MAXIMUMS.sampleTokens : LONGEST_GUESS;
  const asked = request.to ?? (overLength ? longest : Math.min(most, MOST_STEPS));
  if (from >= asked) throw cannot(`The range must end above where it starts, at ${from} ${axis}.`);

  const to = overLength ? Math.min(asked, room) : asked;
  let bound: SearchRange['bound'] = to < asked ? 'window' : undefined;
  let refusal: string | undefined;
  const xs: number[] = [];
  for (const x of to > from ? rungs(from, to) : []) {
    // Past the first length that has samples every one has, and the longest take a while to make.
    const [sized] = overLength && xs.length > 0 ? [] : await samples.sizeCells([cellAt(cell, axis, x)]);
    refusal = sized && reasonAgainst(sized, modes);
    if (refusal && xs.length === 0) continue;
    const tokens = sized?.tokens ?? x;
    const lacksMemory =
      xs.length >= 2 &&
      model.engine !== 'endpoint' &&
      memoryWarning(model, windowFor([tokens], request), device);
    const end = refusal ? 'length' : tokens > room ? 'window' : lacksMemory ? 'memory' : undefined;
    if (end) {
      bound = end;
      break;
    }
    xs.push(x);
  }
  const [first, last] = [xs[0], xs.at(-1)];
  if (first === undefined || last === undefined || first === last) {
    throw cannot(
      refusal ?? `Too little of it fits the model's window of ${window} tokens, with the reply's budget.`,
    );
  }
  const id = formatId({ cell: cellAt(cell, axis, first), seed: 0, index: 0 });
  const prepared = await samples.prepare(id, modes[0] ?? 'direct', budget);
  if ('refusal' in prepared) throw cannot(prepared.refusal);
  if (prepared.sample?.kind === 'probability') {
    throw cannot('A probability is neither right nor wrong. Choose settings that ask for an answer.');
  }
  return { from: first, to: last, ...(bound && { bound }) };
}
