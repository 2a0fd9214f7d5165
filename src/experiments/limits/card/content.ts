export type ZoneKind = 'holds' | 'uncertain' | 'fails' | 'untested';

export interface Zone {
  kind: ZoneKind;
  from: number;
  to: number;
}

export interface Bar {
  title: string;
  zones: Zone[];
}

/** A trial. A dataset's question has a name. */
export interface Example {
  id: string;
  mode: string;
  name?: string;
}

/** What every result opens with. It is plain data, the same in the page, the HTML report and the terminal. */
export interface Card {
  name: string;
  /** Follows the name, as in "holds recall to about 3K tokens". */
  headline: string;
  /** How it was run. */
  about: string;
  axis: string;
  /** The advertised window. */
  window: number | null;
  rows: (Bar & { key: string; sentence: string })[];
  notes: string[];
  mistake?: { sentence: string; example: Example };
}
