import { ascending, distinct } from '../lists.ts';
import type { RunRecord } from '../records/run.ts';
import { type Mode, MODES } from '../tasks/task.ts';
import { counted, listed } from '../words.ts';
import { type Accuracy, accuracyOf } from './accuracy.ts';
import { type Entrant, entrantOf } from './compare/entrants.ts';
import { groupOf } from './identity.ts';
import { wasScored } from './missing.ts';
import { poolBySetup } from './pool.ts';
import { isWorkload } from './workloads.ts';

type Model = RunRecord['run']['model'];

export interface ModelCapabilities {
  name: string;
  model: Model;
  recall: Accuracy;
  tracking: Accuracy | null;
  pattern: Accuracy | null;
  documents: Accuracy | null;
}

export interface ModelComparison {
  mode: Mode;
  /** How many cells every one of the models was given, and some have scored. The accuracies are over these alone. */
  cells: number;
  notes: string[];
  models: ModelCapabilities[];
}

/** One comparison for each mode in which some model has a scored recall cell. */
export function capabilitiesByModel(records: readonly RunRecord[]): ModelComparison[] {
  const pools = poolBySetup(records.filter(({ run }) => !run.search));
  return MODES.flatMap((mode) => {
    const entrants = pools.flatMap(
      (pool) => entrantOf({ ...pool, trials: pool.trials.filter(isWorkload) }, mode) ?? [],
    );
    const { chosen, common } = choose(entrants);
    if (chosen.length === 0) return [];
    const models = chosen.map((entrant) => capabilitiesOf(entrant, common));
    return [{ mode, cells: common.length, notes: notesOn(mode, entrants, chosen, common), models }];
  });
}

/** Admits models, fullest first, but none that would leave the others nothing to set against recall. */
function choose(entrants: readonly Entrant[]): { chosen: Entrant[]; common: string[] } {
  const reach = (keys: Iterable<string>): number => {
    const capabilities = new Set([...keys].map(groupOf));
    return capabilities.has('recall') ? Math.min(2, capabilities.size) : 0;
  };
  const fullestFirst = entrants.toSorted(
    (a, b) =>
      reach(b.cells.keys()) - reach(a.cells.keys()) ||
      b.cells.size - a.cells.size ||
      ascending(a.model.id, b.model.id),
  );
  const chosen: Entrant[] = [];
  let common = [...(fullestFirst[0]?.cells.keys() ?? [])];
  for (const entrant of fullestFirst) {
    const shared = common.filter((key) => entrant.cells.has(key));
    if (reach(shared) < Math.max(1, reach(common))) continue;
    chosen.push(entrant);
    common = shared;
  }
  return {
    chosen: chosen.sort((a, b) => ascending(a.name, b.name)),
    common: common.filter((key) => chosen.some(({ cells }) => cells.get(key)?.some(wasScored))),
  };
}

function capabilitiesOf({ name, model, cells }: Entrant, common: readonly string[]): ModelCapabilities {
  const over = (capability: string): Accuracy =>
    accuracyOf(common.filter((key) => groupOf(key) === capability).flatMap((key) => cells.get(key) ?? []));
  const ifRun = (accuracy: Accuracy): Accuracy | null => (accuracy.scored > 0 ? accuracy : null);
  return {
    name,
    model,
    recall: over('recall'),
    tracking: ifRun(over('tracking')),
    pattern: ifRun(over('pattern')),
    documents: ifRun(over('documents')),
  };
}

function notesOn(
  mode: Mode,
  entrants: readonly Entrant[],
  chosen: readonly Entrant[],
  common: readonly string[],
): string[] {
  const names = (some: readonly Entrant[]): string => listed(some.map(({ name }) => name));
  const refused = entrants.filter((entrant) => !chosen.includes(entrant));
  const lostCells = distinct(chosen.flatMap(({ cells }) => [...cells.keys()])).length - common.length;
  const uneven = chosen.filter(({ cells }) => {
    const counts = distinct(common.map((key) => cells.get(key)?.length ?? 0));
    // A run stopped in the middle of a round is one sample short in some cells.
    return Math.max(...counts) - Math.min(...counts) > 1;
  });
  const budgets = distinct(chosen.flatMap(({ runs }) => runs.map(({ budget }) => budget))).sort(
    (a, b) => a - b,
  );
  return [
    refused.length > 0 && `Left out for too few cells in common with the rest: ${names(refused)}.`,
    lostCells > 0 &&
      `Left out: ${counted(lostCells, 'cell')} that not every model was given, or none has scored.`,
    uneven.length > 0 &&
      `Some cells have more samples than others, and so more weight, for ${names(uneven)}.`,
    mode === 'reasoning' &&
      budgets.length > 1 &&
      `The runs' budgets differ: ${listed(budgets.map(String))} tokens.`,
    ...distinct(chosen.flatMap(({ notes }) => notes)),
  ].filter((note) => note !== false);
}
