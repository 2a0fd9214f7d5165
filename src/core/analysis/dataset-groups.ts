import { ascending, groupBy } from '../lists.ts';
import type { Outline, Run } from '../records/run.ts';
import type { Trial } from '../records/trial.ts';
import { datasetCell } from '../tasks/imported.ts';
import { type Cell, cellKey, parseId } from '../tasks/sample-id.ts';
import type { Mode } from '../tasks/task.ts';
import { shortLength } from '../words.ts';
import { type Accuracy, accuracyOf, asksProbability } from './accuracy.ts';
import { type EffectiveLength, effectiveLength } from './effective-length.ts';
import { byMode } from './identity.ts';

export interface Group {
  /** The file's heading, or `length`. */
  column: string;
  value: string;
}

export interface GroupSummary extends Group {
  /** Null unless the questions are grouped by length. */
  tokens: number | null;
  trials: Trial[];
  figures: Accuracy;
}

export interface LengthCurve {
  /** Absent for the curve of all the questions. */
  group?: Group;
  points: (GroupSummary & { tokens: number })[];
  effective: EffectiveLength | undefined;
}

/** One dataset in one mode. */
export interface DatasetSummary {
  name: string;
  cell: Cell;
  mode: Mode;
  isBanded: boolean;
  /** By length, and then by each column. */
  groups: GroupSummary[];
  curves: LengthCurve[];
}

/** A column with more values than this gets no curve for each. */
const MOST_CURVES = 7;

export const groupInWords = ({ column, value }: Group): string => `${column}: ${value}`;

/** Takes the trials with their gaps, so that a group's questions that were not run count as its missing ones. */
export function summarizeDatasets(trials: readonly Trial[], runs: readonly Run[]): DatasetSummary[] {
  const outlined = runs.flatMap(({ sources = [] }) => sources).filter(({ outline }) => outline);
  return [...new Map(outlined.map((source) => [source.id, source])).values()].flatMap(
    ({ id, name, outline = {} }) => {
      const cell = datasetCell(id);
      const start = `${cellKey(cell)}:`;
      return byMode(trials.filter((trial) => trial.id.startsWith(start)))
        .map(([mode, own]) => ({
          name,
          cell,
          mode,
          isBanded: outline.isBanded ?? false,
          ...divided(own, outline),
        }))
        .filter(({ groups }) => groups.length > 0);
    },
  );
}

function divided(
  trials: Trial[],
  { lengths, groups = [] }: Outline,
): Pick<DatasetSummary, 'groups' | 'curves'> {
  const indices = new Map(trials.map((trial) => [trial, parseId(trial.id).index]));
  const split = <V extends string | number>(some: Trial[], values: readonly V[]): [V, Trial[]][] =>
    [...groupBy(some, (trial) => values[indices.get(trial) ?? -1])]
      .flatMap(([value, own]): [V, Trial[]][] => (value === undefined ? [] : [[value, own]]))
      .sort(([a], [b]) => ascending(sortKey(a), sortKey(b)));

  function curveOf(some: Trial[], group?: Group): LengthCurve {
    const points = split(some, lengths ?? []).map(([tokens, own]) => {
      return { column: 'length', value: shortLength(tokens), tokens, trials: own, figures: accuracyOf(own) };
    });
    // A probability is not right or wrong, so it has no lead over chance to keep.
    const hasLead = points.length > 1 && !some.some(asksProbability);
    return { group, points, effective: hasLead ? effectiveLength(points) : undefined };
  }

  const whole = curveOf(trials);
  const columns = groups.map(({ column, values }) =>
    split(trials, values).map(([value, own]) => {
      return { column, value: value || '(blank)', tokens: null, trials: own, figures: accuracyOf(own) };
    }),
  );
  const curves = columns
    .filter(({ length }) => length > 1 && length <= MOST_CURVES)
    .flatMap((own) => own.map(({ column, value, trials }) => curveOf(trials, { column, value })));
  return {
    groups: [...whole.points, ...columns.flat()],
    curves: [whole, ...curves].filter(
      ({ points }) => points.length > 1 && points.some(({ figures }) => figures.scored > 0),
    ),
  };
}

/** 2 comes before 10. */
const sortKey = (value: string | number): string | number =>
  Number.isFinite(Number(value)) && value !== '' ? Number(value) : value;
