import type { Kit } from './kit.ts';
import type { Drawn } from './samples.ts';

/** A perfect reader of the opening line, the question, and the whole lines between two offsets of the context. */
export function readPart(
  { prompt, context }: Pick<Drawn, 'prompt' | 'context'>,
  kit: Kit,
  from: number,
  to: number,
): string | undefined {
  const opening = context.indexOf('\n') + 1;
  const start = from <= opening ? opening : context.indexOf('\n', from - 1) + 1 || context.length;
  const end = to >= context.length ? context.length : Math.max(start, context.lastIndexOf('\n', to));
  const part = context.slice(0, opening) + context.slice(start, end) + prompt.slice(context.length);
  try {
    return (kit.solveTail ?? kit.solve)?.(part);
  } catch {
    return undefined;
  }
}
