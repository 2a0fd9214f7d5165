import { distinct, groupBy, inOrderOf } from '../lists.ts';
import type { Trial } from '../records/trial.ts';
import { FORMATS, SETTINGS } from '../tasks/ladder/settings.ts';
import { cellKey } from '../tasks/sample-id.ts';
import type { Mode } from '../tasks/task.ts';
import { type Accuracy, accuracyOf } from './accuracy.ts';
import { byMode, compareTasks, drawOf, groupOf } from './identity.ts';
import { hasSample } from './missing.ts';
import { poolableCells } from './workloads.ts';

export interface Box extends Accuracy {
  /** As in the task's id, such as `soluble`. */
  level: string;
  format: string;
  trials: Trial[];
}

export interface Grid {
  mode: Mode;
  levels: string[];
  formats: string[];
  /** Level by level, each in every format. */
  boxes: Box[];
  /** How many traces were run in every box. It can be 0. */
  samplesEach: number;
  /** How many of the mode's ladder trials are in no box. */
  leftOut: number;
}

interface Entry {
  level: string;
  format: string;
  /** Everything in the id but level and format. */
  trace: string;
  trial: Trial;
}

/** One grid for each mode that ran a level in two or more formats. Every box holds the same traces. */
export function levelFormatGrid(trials: readonly Trial[]): Grid[] {
  const ladder = trials.filter(({ id }) => groupOf(id) === 'ladder');
  return byMode(ladder).flatMap(([mode, own]) => gridOf(mode, own) ?? []);
}

function gridOf(mode: Mode, trials: readonly Trial[]): Grid | undefined {
  const byLevel = [...groupBy(entriesOf(trials), ({ level }) => level)].filter(([, own]) =>
    own.some(({ format }) => format !== own[0].format),
  );
  if (byLevel.length === 0) return undefined;
  const entries = byLevel.flatMap(([, own]) => own);
  const levels = byLevel.map(([level]) => level).sort((a, b) => compareTasks(`ladder/${a}`, `ladder/${b}`));
  const formats = distinct(entries.map(({ format }) => format)).sort(inOrderOf(FORMATS));

  const places = levels.flatMap((level) => formats.map((format) => ({ level, format })));
  const placeKey = ({ level, format }: Pick<Entry, 'level' | 'format'>): string => `${level} ${format}`;
  const asked = entries.filter(({ trial }) => hasSample(trial));
  const complete = [...groupBy(asked, ({ trace }) => trace).values()]
    .filter((own) => own.length >= places.length)
    .map((own) => new Map(own.map((entry) => [placeKey(entry), entry.trial])))
    .filter((trace) => trace.size === places.length);

  const boxes = places.map((place) => {
    const key = placeKey(place);
    const own = complete.flatMap((trace) => trace.get(key) ?? []);
    return { ...place, trials: own, ...accuracyOf(own) };
  });
  const leftOut = trials.length - complete.length * places.length;
  return { mode, levels, formats, boxes, samplesEach: complete.length, leftOut };
}

function entriesOf(trials: readonly Trial[]): Entry[] {
  return poolableCells(trials).cells.flatMap(({ cell, trials: own }) => {
    const { format = SETTINGS.format.default, ...settings } = cell.settings;
    // A length holds a different number of steps in each format, so these traces are not the same.
    if (settings.steps === 'fill') return [];
    const level = cell.task.slice('ladder/'.length);
    const design = cellKey({ task: 'ladder', version: 0, settings, tokens: cell.tokens });
    return own.map((trial) => ({ level, format: String(format), trace: design + drawOf(trial.id), trial }));
  });
}
