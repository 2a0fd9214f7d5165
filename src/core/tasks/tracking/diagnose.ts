import type { Diagnosis, Span } from '../task.ts';
import type { History } from './history.ts';

const UNEXPLAINED: Diagnosis = { kind: 'unexplained', detail: 'The answer matches nothing in the history.' };

/** The lines that decide the answer. The index of each is its step. */
export function stepsOf<Line extends { value?: string }>(lines: readonly Line[]): Line[] {
  return lines.filter(({ value }) => value !== undefined);
}

/** An answer that was right once. It points at the step that changed it. */
export function staleAnswer({ placed }: History, answer: string): Diagnosis | undefined {
  const steps = stepsOf(placed);
  const step = steps.findLastIndex(({ value }) => value === answer) + 1;
  const span = steps[step]?.span;
  if (step === 0 || !span) return undefined;
  return {
    kind: 'lost_state',
    detail: `The answer matches the state before step ${step} changed it.`,
    step,
    span,
  };
}

/** An answer that a line of the asked story gives when it is misread. */
export function luredAnswer({ placed }: History, answer: string): Diagnosis | undefined {
  const index = placed.findLastIndex(({ lure }) => lure === answer);
  const line = placed[index];
  if (!line) return undefined;
  const step = Math.max(0, stepsOf(placed.slice(0, index + 1)).length - 1);
  const detail =
    line.value === undefined
      ? `The answer matches a related line after step ${step}, which does not change what was asked.`
      : `The answer matches the wrong part of step ${step}.`;
  return { kind: 'wrong_transformation', detail, step, span: line.span };
}

/** The diagnosis of last resort: an answer that stands elsewhere in the history, as `spelling`, or nowhere. */
export function strayAnswer(history: History, spelling: string): Diagnosis {
  const span = findWhole(history, spelling);
  if (!span) return UNEXPLAINED;
  return { kind: 'not_found', detail: 'The answer matches a line that gives it for something else.', span };
}

const PART_OF_NAME = /[\w-]/;

function findWhole({ context, bodyStart }: History, text: string): Span | undefined {
  if (text === '') return undefined;
  for (let at = context.indexOf(text, bodyStart); at >= 0; at = context.indexOf(text, at + 1)) {
    const end = at + text.length;
    if (!PART_OF_NAME.test(context.charAt(at - 1) + context.charAt(end))) return [at, end];
  }
  return undefined;
}
