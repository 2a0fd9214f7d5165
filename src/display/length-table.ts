import { type EffectiveLength, lengthInWords, lengthRange } from '../core/analysis/effective-length.ts';
import type { Mode } from '../core/tasks/task.ts';
import { counted, listed } from '../core/words.ts';
import type { Selection } from './curve.ts';
import { length } from './format.ts';
import { inWords } from './labels.ts';
import type { LabelledTable } from './section.ts';

export interface LengthRow extends Selection {
  /** What its first column says. */
  title: string;
  mode: Mode;
  found: EffectiveLength;
}

const MEANINGS: Record<EffectiveLength['status'], string> = {
  none: 'At the shortest length it is not surely above chance.',
  at_least: 'It holds up to the longest length scored.',
  uncertain: 'The fall may be noise: add samples.',
  measured: 'The fall is more than noise.',
};

/** `heading` says what each row is, such as `Capability`. */
export function lengthTable(heading: string, rows: readonly LengthRow[]): LabelledTable {
  return {
    label: `Effective length by ${heading.toLowerCase()}`,
    words: [heading, 'Mode', 'Effective length', '95% interval', 'Tested', 'What it means'],
    numbers: [],
    rows: rows.map(({ name, trials, title, mode, found }) => ({
      name,
      trials,
      texts: [
        title,
        mode,
        inWords(lengthInWords(found)),
        lengthRange(found),
        found.tested.map(length).join(', '),
        meaningOf(found) + untestedNote(found),
      ],
    })),
  };
}

function meaningOf({ status, tokens, tested, missing }: EffectiveLength): string {
  if (status === 'at_least' && tested.length === 1) return 'Only one length was scored.';
  if (status === 'uncertain' && tokens === null && missing === 0)
    return 'This version of the task can be answered from a part of its input.';
  return status === 'uncertain' && missing > 0
    ? `It turns on ${counted(missing, 'missing trial')}, or on noise.`
    : MEANINGS[status];
}

function untestedNote({ untested }: EffectiveLength): string {
  if (untested.length === 0) return '';
  return ` It says nothing of ${listed(untested.map(length))}, where samples were too long or not scored.`;
}
