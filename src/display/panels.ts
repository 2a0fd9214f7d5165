import type { Accuracy } from '../core/analysis/accuracy.ts';
import { accuracyByFact } from '../core/analysis/by-fact.ts';
import type { CapabilityChart } from '../core/analysis/capability-curves.ts';
import type { CellSummary } from '../core/analysis/cells.ts';
import type { Panel, Point } from '../core/analysis/curves.ts';
import { groupBy } from '../core/lists.ts';
import type { Trial } from '../core/records/trial.ts';
import { whole } from '../core/words.ts';
import type { CurvePanel, CurvePoint } from './curve.ts';
import { length } from './format.ts';
import { curveLabel, inWords, taskTitle } from './labels.ts';

/** One run's cells, and the name that tells it from the others in a chart. */
export interface NamedCells {
  name: string;
  cells: readonly CellSummary[];
}

/** One panel a task, with the curves of every run in it. */
export function taskPanels(
  runs: NamedCells[],
  panelsOf: (cells: readonly CellSummary[]) => Panel[],
): CurvePanel[] {
  const named = runs.flatMap(({ name, cells }) => panelsOf(cells).map((panel) => ({ name, ...panel })));
  return [...groupBy(named, ({ task, measure }) => `${task} ${measure}`).values()].map((group) => {
    const [{ task, axis, measure }] = group;
    const curves = group.flatMap(({ name, series }) =>
      series.map(({ label, points }) => ({
        label: [name, label].filter(Boolean).join(', '),
        points: points.map((point) => cellPoint(point, axis)),
      })),
    );
    return { title: taskTitle(task), subtitle: task, axis, measure, curves };
  });
}

export function factPanels(trials: readonly Trial[], fact: 'sensitivity' | 'depth'): CurvePanel[] {
  const curves = accuracyByFact(trials, fact).filter(({ points }) => points.length > 1);
  return [...groupBy(curves, ({ task }) => task)].map(([task, own]) => ({
    title: taskTitle(task),
    subtitle: task,
    axis: fact,
    measure: 'accuracy',
    curves: own.map(({ mode, points }) => ({
      label: mode,
      points: points.map((point) =>
        pooledPoint(point, point.to, point.from === point.to ? whole(point.to) : `${point.from}–${point.to}`),
      ),
    })),
  }));
}

export function capabilityPanel({ mode, curves }: CapabilityChart): CurvePanel {
  return {
    title: `${inWords(mode)} mode`,
    axis: 'tokens',
    measure: 'accuracy',
    curves: curves.map(({ points, ...curve }) => ({
      label: curveLabel(curve),
      points: points.map((point) => ({
        ...pooledPoint(point, point.tokens, length(point.tokens)),
        ideal: point.ideal,
      })),
    })),
  };
}

function cellPoint({ x, cell }: Point, axis: string): CurvePoint {
  const { value, least, most, valueLow: low, valueHigh: high, ideal, scored, trials } = cell;
  const baseline = cell.measure === 'skill' ? cell.baseline : cell.shortcut;
  return {
    x,
    tick: axis === 'tokens' ? length(x) : whole(x),
    value,
    least,
    most,
    low,
    high,
    baseline,
    ideal,
    scored,
    trials,
  };
}

export function pooledPoint(point: Accuracy & { trials: Trial[] }, x: number, tick: string): CurvePoint {
  const { accuracy: value, least, most, low, high, shortcut: baseline, scored, trials } = point;
  return { x, tick, value, least, most, low, high, baseline, ideal: null, scored, trials };
}
