import type { Source } from '../core/tasks/source.ts';

/** What a list shows of a stored source. */
export interface SourceListing {
  id: string;
  name: string;
  kind: Source['kind'];
  addedAt: string;
  /** 0 for a text. */
  questions: number;
  /** The lengths of the shortest and the longest prompt, or of the text. */
  tokens: [least: number, most: number];
}
