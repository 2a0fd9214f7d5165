import type { Accuracy } from '../core/analysis/accuracy.ts';
import { levelFormatGrid } from '../core/analysis/grid.ts';
import { type PositionMap, positionMaps } from '../core/analysis/position.ts';
import type { Trial } from '../core/records/trial.ts';
import type { Selection } from './curve.ts';
import { length } from './format.ts';
import { counted } from '../core/words.ts';
import { cellLabel, inWords, taskTitle } from './labels.ts';

export interface HeatBox extends Accuracy, Selection {}

/** Accuracy in a grid of boxes. */
export interface HeatMap {
  label: string;
  /** Tells it from the other maps of its kind. */
  title?: string;
  /** What the rows are. */
  corner: string;
  columns: string[];
  /** A box that was not run is undefined. */
  rows: { name: string; detail?: string; boxes: (HeatBox | undefined)[] }[];
  note: string;
}

/** At full strength the tint would leave too little contrast for the text on it. */
export const STRONGEST_TINT = 0.5;

export const tintOf = (box: HeatBox | undefined): number => (box?.least ?? 0) * STRONGEST_TINT;
export const whyEmpty = (box: HeatBox | undefined): string => (box ? 'Missing' : 'Not run');

export function formatHeatMaps(trials: readonly Trial[]): HeatMap[] {
  return levelFormatGrid(trials)
    .filter(({ samplesEach }) => samplesEach > 0)
    .map(({ mode, levels, formats, boxes, samplesEach, leftOut }) => ({
      label: 'Accuracy by level and format',
      corner: 'Level',
      columns: formats.map(inWords),
      rows: levels.map((level) => ({
        name: taskTitle(`ladder/${level}`),
        detail: level,
        boxes: boxes
          .filter((box) => box.level === level)
          .map((box) => ({ ...box, name: `${level} as ${box.format}` })),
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
  const boxAt = (position: string, tokens: number): HeatBox | undefined => {
    const box = boxes.find((box) => box.position === position && box.tokens === tokens);
    return box && { ...box, name: `${title}: ${position}, ${length(tokens)} tokens` };
  };
  const unpaired = `questions not run at every position${pooled ? ', or of lengths that one task lacks' : ''}`;
  return {
    label: `${title}: accuracy by position and length`,
    title,
    corner: 'Evidence',
    columns: lengths.map((tokens) => `${length(tokens)} tokens`),
    rows: positions.map((position) => ({
      name: inWords(position),
      boxes: lengths.map((tokens) => boxAt(position, tokens)),
    })),
    note: `${inWords(mode)} mode: ${variants.map((variant) => cellLabel(variant)).join(', ')}.${leftOutNote(leftOut, unpaired)}`,
  };
}

function leftOutNote(trials: number, of: string): string {
  return trials > 0 ? ` Left out: ${counted(trials, 'trial')} of ${of}.` : '';
}
