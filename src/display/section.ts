import type { CurvePanel, Selection } from './curve.ts';
import type { HeatMap } from './heat-map.ts';

/** Each row leads to its trials. */
export interface TrialsTable {
  label: string;
  words: string[];
  numbers: string[];
  rows: (Selection & { texts: string[] })[];
}

/** A part of a result, which the page and the HTML report both draw. An empty one is left out. */
export interface ResultSection {
  title: string;
  note: string;
  panels?: CurvePanel[];
  maps?: HeatMap[];
  tables?: TrialsTable[];
  /** What its figures leave out. */
  footnotes?: string[];
}
