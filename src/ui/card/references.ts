import type { Card } from '../../experiments/limits/card/content.ts';
import { link } from '../state/fragment.ts';
import listed from './references.json' with { type: 'json' };

/** A run file that is shipped in `public/references`. `scripts/references.ts` checks each and writes the list. */
export interface Reference {
  address: string;
  /** How it was made. */
  method: string;
  runId: string;
  card: Card;
}

export const REFERENCES = listed as Reference[];

export const addressLink = (address: string, trial?: { id: string; mode: string }): string =>
  link('results', '', { from: address, ...(trial && { trial: trial.id, mode: trial.mode }) });
