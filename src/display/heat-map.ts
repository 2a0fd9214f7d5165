import type { Accuracy } from '../core/analysis/accuracy.ts';
import { capabilityMaps } from '../core/analysis/capability-map.ts';
import { type CellSummary } from '../core/analysis/cells.ts';
import { lengthInWords, lengthRange } from '../core/analysis/effective-length.ts';
import { levelFormatGrid } from '../core/analysis/grid.ts';
import { type PositionMap, positionMaps } from '../core/analysis/position.ts';
import type { Trial } from '../core/records/trial.ts';
import { counted, whole } from '../core/words.ts';
import type { Selection } from './curve.ts';
import { cellFigures, figure, length, percent, range } from './format.ts';
import { cellLabel, cellSettings, inWords, OUTCOME_LABELS, taskTitle } from './labels.ts';

export interface Box {
  /** A score's interval, or why there is no score. */
  lines: string[];
  score?: Selection & {
    text: string;
    /** The opacity of its colour. */
    tint: number;
    /** What guessing gets, in words. */
    baseline: string;
    counts: string;
  };
}

/** Scores in a grid of tinted boxes. */
export interface HeatMap {
  label: string;
  /** Tells it from the other maps of its kind. */
  title?: string;
  /** What the rows are. */
  corner: string;
  columns: string[];
  /** A row's heading has a line for each of its names. */
  rows: { names: string[]; boxes: Box[] }[];
  note?: string;
}

/** At full strength the tint would leave too little contrast for the text on it. */
const STRONGEST_TINT = 0.5;

const countsOf = ({ scored, missing }: Pick<Accuracy, 'scored' | 'missing'>): string =>
  `${counted(scored, 'sample')} scored, ${whole(missing)} missing`;

function accuracyBox(of: (Accuracy & Pick<Selection, 'trials'>) | undefined, name: string): Box {
  if (!of?.scored) return { lines: [of ? 'Missing' : 'Not run'] };
  const { accuracy, least, low, high, chance, trials } = of;
  const look = { text: figure(accuracy, of), tint: (least ?? 0) * STRONGEST_TINT };
  return {
    lines: [range(low, high)],
    score: { name, trials, ...look, baseline: `chance ${percent(chance)}`, counts: countsOf(of) },
  };
}

/** No tint at chance, so that tasks with different chances can be read down a column. */
function cellBox(of: CellSummary | undefined): Box {
  if (!of?.scored) return { lines: [of?.trials[0] ? OUTCOME_LABELS[of.trials[0].outcome] : 'Not run'] };
  const { cell, mode, measure, trials, least, shortcut } = of;
  const floor = measure === 'skill' ? 0 : (shortcut ?? 0);
  const { score, interval, baseline } = cellFigures(of);
  return {
    lines: [interval],
    score: {
      name: `${cellLabel(cell)}, ${mode}`,
      trials,
      text: score,
      tint: STRONGEST_TINT * Math.max(0, ((least ?? 0) - floor) / (1 - floor) || 0),
      baseline: `${measure === 'skill' ? 'prior' : 'chance'} ${baseline}`,
      counts: countsOf(of),
    },
  };
}

export function capabilityHeatMaps(summaries: readonly CellSummary[]): HeatMap[] {
  return capabilityMaps(summaries).map(({ mode, lengths, rows }) => ({
    label: `Capability map, in ${mode} mode`,
    title: `${inWords(mode)} mode`,
    corner: 'Task',
    columns: [...lengths.map((tokens) => `${length(tokens)} tokens`), 'Effective length'],
    rows: rows.map(({ variant, cells, effective }) => ({
      names: [taskTitle(variant.task), variant.task, cellSettings(variant)].filter(
        (name) => name !== 'defaults',
      ),
      boxes: [
        ...cells.map(cellBox),
        { lines: effective ? [inWords(lengthInWords(effective)), lengthRange(effective)] : ['–'] },
      ],
    })),
  }));
}

export function formatHeatMaps(trials: readonly Trial[]): HeatMap[] {
  return levelFormatGrid(trials)
    .filter(({ samplesEach }) => samplesEach > 0)
    .map(({ mode, levels, formats, boxes, samplesEach, leftOut }) => ({
      label: 'Accuracy by level and format',
      corner: 'Level',
      columns: formats.map(inWords),
      rows: levels.map((level) => ({
        names: [taskTitle(`ladder/${level}`), level],
        boxes: boxes
          .filter((box) => box.level === level)
          .map((box) => accuracyBox(box, `${level} as ${box.format}`)),
      })),
      note:
        `${inWords(mode)} mode, ${counted(samplesEach, 'sample')} a box.` +
        leftOutNote(leftOut, 'traces that were not run in every box'),
    }));
}

export function positionHeatMaps(trials: readonly Trial[]): HeatMap[] {
  return positionMaps(trials)
    .filter(({ boxes }) => boxes.some(({ scored }) => scored > 0))
    .map(positionHeatMap);
}

function positionHeatMap({ mode, variants, positions, lengths, boxes, leftOut }: PositionMap): HeatMap {
  const pooled = variants.length > 1;
  const title = pooled ? 'Pooled' : taskTitle(variants[0]?.task ?? '');
  const boxAt = (position: string, tokens: number): Box => {
    const box = boxes.find((box) => box.position === position && box.tokens === tokens);
    return accuracyBox(box, `${title}: ${position}, ${length(tokens)} tokens`);
  };
  const unpaired = `questions not run at every position${pooled ? ', or of lengths that one task lacks' : ''}`;
  return {
    label: `${title}: accuracy by position and length`,
    title,
    corner: 'Evidence',
    columns: lengths.map((tokens) => `${length(tokens)} tokens`),
    rows: positions.map((position) => ({
      names: [inWords(position)],
      boxes: lengths.map((tokens) => boxAt(position, tokens)),
    })),
    note: `${inWords(mode)} mode: ${variants.map((variant) => cellLabel(variant)).join(', ')}.${leftOutNote(leftOut, unpaired)}`,
  };
}

function leftOutNote(trials: number, of: string): string {
  return trials > 0 ? ` Left out: ${counted(trials, 'trial')} of ${of}.` : '';
}
