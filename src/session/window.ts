import type { Run } from '../core/records/run.ts';
import type { Mode } from '../core/tasks/task.ts';
import { lengthLimit } from '../engines/model.ts';

type Asking = Pick<Run, 'model' | 'modes' | 'budget'>;

/** For the chat template and a direct answer. */
const ROOM = 256;
const WINDOW_STEP = 256;

/** A prompt takes up to 97% of its nominal length; with a very compact tokenizer, as little as this. */
const SMALLEST_SHARE = 0.6;

/** So far past the model's trained length that no sample could fit, and none is worth generating. */
export function isHopeless(tokens: number, trainedLength: number): boolean {
  return tokens * SMALLEST_SHARE > trainedLength;
}

/** Whether samples of this length are expected to be `too_long`. The engine's own count has the last word. */
export function isPastWindow(tokens: number, mode: Mode, { model, budget }: Asking): boolean {
  return tokens + (mode === 'reasoning' ? budget : 0) > lengthLimit(model);
}

/** The window that holds the longest cell that could fit, with its template and reply. */
export function windowFor(lengths: readonly number[], { model, modes, budget }: Asking): number {
  const possible = lengths.filter((tokens) => !isHopeless(tokens, lengthLimit(model)));
  const needed =
    possible.reduce((a, b) => Math.max(a, b), 0) + ROOM + (modes.includes('reasoning') ? budget : 0);
  return Math.min(roundUp(needed), lengthLimit(model));
}

/** The next window to try when a prompt has overflowed this one. */
export function widened(window: number, trainedLength: number): number {
  return Math.min(roundUp(window * 1.25), trainedLength);
}

function roundUp(tokens: number): number {
  return Math.ceil(tokens / WINDOW_STEP) * WINDOW_STEP;
}
