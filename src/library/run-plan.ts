import { InputError, quote } from '../core/input-error.ts';
import type { Run, Suite } from '../core/records/run.ts';
import { sortedJson } from '../core/records/setup.ts';
import { findTask } from '../core/tasks/registry.ts';
import { cellKey, changedTask } from '../core/tasks/sample-id.ts';
import type { Source } from '../core/tasks/source.ts';
import type { Mode } from '../core/tasks/task.ts';
import { memoryWarning } from '../engines/catalogue/memory.ts';
import { cellsOf, distinctCells } from '../experiments/suite/cell-grid.ts';
import { withSuite } from '../experiments/suite/extend.ts';
import { guessedPace } from '../experiments/suite/pace.ts';
import { planRun } from '../experiments/suite/plan.ts';
import type { SampleService } from '../experiments/suite/sample-service.ts';
import { datasetSuite, EXTENDED, findSuite, OWN_CELLS, ownSuite } from '../experiments/suite/suites.ts';
import type { TypedSetup } from '../session/typed-setup.ts';
import type { ModelHost } from './server-host.ts';

export interface CellFlags {
  suite?: string;
  task?: string[];
  tokens?: number[];
  set?: Record<string, string[]>;
  count?: number;
}

/** What a command's flags, or the library's options, ask of any run. */
export interface AskingRequest extends TypedSetup, Pick<CellFlags, 'count'> {
  seed: number;
  mode: Mode[];
  budget?: number;
  out?: string;
}

export interface RunRequest extends AskingRequest, CellFlags {
  concurrency: number;
}

/** `begun` is the suite of a run that is resumed. A suite or task that is named with no version keeps the one it has there. */
export function askedSuite(
  { suite, task, tokens, set, count }: CellFlags,
  dataset?: Source,
  begun?: Suite,
): Suite {
  if (suite !== undefined) {
    const isBegun = begun?.name === suite || begun?.name === suite + EXTENDED;
    return { ...findSuite(isBegun ? `${suite}@${begun.version}` : suite), ...(count && { count }) };
  }
  if (dataset) return datasetSuite([dataset.id], count);
  const asBegun = (id: string): string => {
    const version = begun?.cells.find((cell) => cell.task === id)?.version;
    return version ? `${id}@${version}` : id;
  };
  return ownSuite(cellsOf({ tasks: (task ?? []).map(asBegun), settings: set, lengths: tokens }), count);
}

/** A named suite goes without the cells that cannot be run. A cell that the user spelt out is refused. */
export async function runnableSuite(
  suite: Suite,
  { model, device, onGpu }: ModelHost,
  flags: RunRequest & { budget: number },
  samples: SampleService,
  warn: (notice: string) => void,
): Promise<Suite> {
  const cells = await samples.sizeCells(suite.cells);
  const pace = guessedPace(model, onGpu, device);
  const plan = planRun({ model, pace, suite, cells, modes: flags.mode, budget: flags.budget });
  const refusals = plan.refused.map(({ cell, reason }) => `${cellKey(cell)} cannot be run. ${reason}`);
  if (refusals[0] && (flags.suite === undefined || plan.trials === 0)) throw new InputError(refusals[0]);
  const memory = memoryWarning(model, plan.window, device);
  for (const notice of [...refusals, ...plan.caveats, ...(memory ? [memory] : [])]) warn(notice);
  return plan.suite;
}

/** The file's run, with whatever the command adds to it. Throws if the two cannot be one run. */
export function resumedRun(found: Run, asked: Run, { out, count: askedCount }: AskingRequest): Run {
  const changed = changedTask(found.suite.cells, asked.suite.cells);
  if (changed) {
    throw new InputError(
      `${findTask(changed).own?.name} has changed since the run in ${JSON.stringify(out)} began. Give the module as it was to resume it, or another --out.`,
    );
  }
  const aspects: Record<string, (run: Run) => string> = {
    command: ({ search }) => (search ? 'limits' : 'run'),
    // To Ollama, the two spellings are one model.
    model: ({ model }) => quote(model.name.replace(/:latest$/, '')),
    engine: ({ model }) => model.engine,
    // A server's id holds its address, which may change.
    build: ({ model }) => (model.engine === 'endpoint' ? '' : model.id),
    // One can be given later, but not changed.
    label: ({ label }) => (found.label === undefined ? '' : label === undefined ? 'none' : quote(label)),
    'system prompt': ({ system }) => system ?? 'none',
    sampling: ({ sampling }) => (sampling ? sortedJson(sampling) : 'the default'),
    'KV cache': ({ kvCache = 'f16' }) => kvCache,
    'extra body': ({ extraBody }) => (extraBody ? sortedJson(extraBody) : 'none'),
    'declared quantisation': ({ declared }) => declared?.quantization ?? 'none',
    search: ({ search, suite }) => (search ? `${suite.cells.map(cellKey).join(', ')} by ${search.axis}` : ''),
    seed: ({ seed }) => String(seed),
    mode: ({ modes }) => modes.toSorted().join(','),
    budget: ({ modes, budget }) => (modes.includes('reasoning') ? String(budget) : ''),
    dataset: ({ sources }) => sources?.map(({ id }) => id).join(',') || 'none',
  };
  for (const [name, of] of Object.entries(aspects)) {
    if (of(found) === of(asked)) continue;
    const shown = (run: Run): string => (/^.{0,80}$/.test(of(run)) ? of(run) : quote(of(run)));
    throw new InputError(
      `${JSON.stringify(out)} holds a run whose ${name} is ${shown(found)}, not ${shown(asked)}. Give the same ${name} to resume it, or another --out.`,
    );
  }
  // Its range may end elsewhere now, as when a server's window has been raised.
  if (asked.search) return { ...found, label: asked.label, search: asked.search };
  const { name } = found.suite;
  const cells = distinctCells([...found.suite.cells, ...asked.suite.cells]);
  const keepsCount = askedCount === undefined && name === OWN_CELLS;
  const count = Math.max(found.suite.count, keepsCount ? 0 : asked.suite.count);
  const isRenamed = cells.length > found.suite.cells.length && name !== OWN_CELLS;
  const { label, sources, budget } = asked;
  return withSuite({ ...found, label, sources, budget }, cells, count, isRenamed);
}
