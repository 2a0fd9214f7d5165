import type { PlotOptions } from '@observablehq/plot';
import type { OnPick, Selection } from './curve.ts';
import type { HeatMap } from './heat-map.ts';
import type { Legend } from './legend.ts';

/** The columns of `words` come first. */
export interface TextTable {
  words: string[];
  numbers: string[];
  rows: string[][];
}

/** Each row leads to its trials. */
export interface TrialsTable extends Omit<TextTable, 'rows'> {
  rows: (Selection & { texts: string[] })[];
}

export const textsOf = (row: (TextTable | TrialsTable)['rows'][number]): string[] =>
  'texts' in row ? row.texts : row;

export type LabelledTable = TrialsTable & { label: string };

export interface Chart {
  title: string;
  subtitle?: string;
  /** What it shows, for a screen reader and a file's name. */
  label: string;
  options: (width: number, onpick?: OnPick) => PlotOptions;
  /** These two are for a saved chart, which has no page around it. The legend is its group's by default. */
  note: string;
  legend?: Legend;
}

/** Charts side by side, under one legend. */
export interface ChartGroup {
  legend: Legend;
  charts: Chart[];
  /** So many that each must be small. */
  isCrowded?: boolean;
  /** What they show, for a reader who cannot see them. */
  values?: TextTable | TrialsTable;
  /** What can be done with them in the page. */
  hint?: string;
}

/** A part of a result, which the page and the HTML report both draw. An empty one is left out. */
export interface ResultSection {
  title: string;
  note: string;
  group?: ChartGroup;
  maps?: HeatMap[];
  tables?: LabelledTable[];
  /** What its figures leave out. */
  footnotes?: string[];
}

export function isEmpty({ group, maps = [], tables = [] }: ResultSection): boolean {
  return [group?.charts ?? [], maps, ...tables.map(({ rows }) => rows)].every(({ length }) => length === 0);
}
