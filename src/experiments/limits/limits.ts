import { type Accuracy, accuracyOf } from '../../core/analysis/accuracy.ts';
import { capabilityCurves } from '../../core/analysis/capability-curves.ts';
import { summarizeCells, variantKey } from '../../core/analysis/cells.ts';
import { summarizeDatasets } from '../../core/analysis/dataset-groups.ts';
import {
  type AtLength,
  effectiveLength,
  type EffectiveLength,
} from '../../core/analysis/effective-length.ts';
import { byCell } from '../../core/analysis/identity.ts';
import { KEPT_SHARE } from '../../core/analysis/statistics/length-bootstrap.ts';
import type { Side } from '../../core/analysis/warnings.ts';
import { isWorkload } from '../../core/analysis/workloads.ts';
import { distinct, groupBy } from '../../core/lists.ts';
import type { SearchRange } from '../../core/records/run.ts';
import type { Trial } from '../../core/records/trial.ts';
import type { Cell } from '../../core/tasks/sample-id.ts';
import type { Mode } from '../../core/tasks/task.ts';
import { type Finding, LENGTH_AXIS, searchesOf } from './search.ts';

/** Where a model gives way on a capability or a task, from a search or from a grid. */
export interface Limit extends Pick<EffectiveLength, 'status' | 'tokens' | 'low' | 'high'> {
  /** A capability, a task's id, or a dataset's name. */
  name: string;
  /** What it was asked, at the start of the range. */
  cells: Cell[];
  mode: Mode;
  /** What the figures count: `tokens`, or a setting such as `steps`. */
  axis: string;
  first: number;
  /** The most at which anything was scored. */
  longest: number | null;
  /** From here on it surely fails. */
  failsFrom: number | null;
  /** At `first`, against which the rest is measured. */
  start: Accuracy;
  /** Why nothing past `longest` can be tested. */
  bound?: SearchRange['bound'];
  trials: Trial[];
}

/** What `limits --json` prints for each, so no field may be renamed or removed. */
export type LimitRow = Pick<
  Limit,
  'name' | 'status' | 'tokens' | 'low' | 'high' | 'axis' | 'first' | 'longest'
> &
  Pick<Accuracy, 'scored' | 'missing'>;

export function limitRow({ name, status, tokens, low, high, axis, first, longest, trials }: Limit): LimitRow {
  const { scored, missing } = accuracyOf(trials);
  return { name, status, tokens, low, high, axis, first, longest, scored, missing };
}

export function limitsOf({ runs, trials }: Side): Limit[] {
  const [run] = runs;
  if (!run?.search) return [...gridLimits(trials), ...datasetLimits({ runs, trials })];
  return searchesOf({ run, trials: [...trials] }).map((search) =>
    searchLimit(search.finding(), run.modes[0] ?? 'direct'),
  );
}

/** The fitted curve can reach past the trials, and a limit never does. */
function searchLimit(finding: Finding, mode: Mode): Limit {
  const { name, cell, axis, levels, works, trials } = finding;
  const first = levels[0]?.x ?? 0;
  const longest = levels.findLast(({ scored }) => scored > 0)?.x ?? null;
  const isAtEnd = longest === levels.at(-1)?.x;
  const high = Math.ceil(finding.high - 1e-6);
  const isWithin =
    finding.status === 'none' || (finding.status === 'at_least' ? isAtEnd : high <= (longest ?? 0));
  const status = isWithin ? finding.status : 'uncertain';
  const within = (x: number): number => Math.min(Math.floor(x + 1e-6), longest ?? first);
  const figures = works
    ? { tokens: within(finding.point), low: within(finding.low), high }
    : { tokens: null, low: null, high: null };
  const failsFrom = status === 'none' ? first : status === 'measured' ? high : null;
  const start = accuracyOf(finding.start);
  const bound = isAtEnd ? finding.bound : undefined;
  return {
    name,
    cells: [cell],
    mode,
    axis,
    status,
    ...figures,
    first,
    longest,
    failsFrom,
    start,
    bound,
    trials,
  };
}

/** Each capability, and then each task that is part of none. */
function gridLimits(trials: readonly Trial[]): Limit[] {
  const capabilities = capabilityCurves(trials).flatMap(({ mode, curves }) =>
    curves.flatMap(({ capability, points }) => gridLimit(capability, mode, points) ?? []),
  );
  const others = summarizeCells(trials.filter((trial) => !isWorkload(trial))).filter(
    ({ cell, measure }) => cell.tokens !== null && measure === 'accuracy',
  );
  const tasks = [...groupBy(others, ({ cell, mode }) => `${variantKey(cell)} ${mode}`).values()].flatMap(
    (own) => {
      const points = own.map(({ cell, trials: at }) => ({ tokens: cell.tokens ?? 0, trials: at }));
      return gridLimit(own[0].cell.task, own[0].mode, points) ?? [];
    },
  );
  return [...capabilities, ...tasks];
}

function datasetLimits({ runs, trials }: Side): Limit[] {
  return summarizeDatasets(trials, runs).flatMap(({ name, mode, curves }) => {
    const whole = curves.find(({ group, effective }) => !group && effective);
    return (whole && gridLimit(name, mode, whole.points)) ?? [];
  });
}

function gridLimit(name: string, mode: Mode, points: readonly AtLength[]): Limit | undefined {
  const found = effectiveLength(points);
  if (!found) return undefined;
  const { status, tokens, low, high, tested, longest } = found;
  const first = tested[0] ?? longest;
  const atStart = points.find((point) => point.tokens === first)?.trials ?? [];
  const start = accuracyOf(atStart);
  const chance = start.chance ?? 0;
  // A grid's `none` says only that no lead was shown.
  const hasNoLead = status === 'none' && (start.high ?? 1) <= chance + (1 - KEPT_SHARE) * (1 - chance);
  const failsFrom = hasNoLead ? first : (tested.find((length) => high !== null && length > high) ?? null);
  const cells = byCell(atStart).map(({ cell }) => cell);
  const trials = points.flatMap((point) => point.trials);
  return {
    name,
    cells,
    mode,
    axis: LENGTH_AXIS,
    status,
    tokens,
    low,
    high,
    first,
    longest,
    failsFrom,
    start,
    trials,
  };
}

/** The same for two limits just when they can be set side by side. */
export const limitKey = ({ cells, mode, axis, first }: Limit): string =>
  [...distinct(cells.map(variantKey)).sort(), mode, axis, first].join(' ');
