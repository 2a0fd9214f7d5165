import type { Diagnosis, Problem, Span } from '../task.ts';

export interface NumberedContext {
  context: string;
  target: string;
  /** Where the target is written. */
  span: Span;
  /** By value, what an answer taken from a look-alike matches. */
  lookalikes: ReadonlyMap<string, Diagnosis>;
  /** Finds each value in the context that a guesser might copy. Global, and matching the value alone. */
  values: RegExp;
  /** What such a value belongs to, such as "another setting". */
  owner: string;
}

const MOST_GUESSES = 64;

/** `diagnose` and `guesses` for a task whose answer is a number copied from the context. */
export function numberDiagnosis(given: NumberedContext): Pick<Problem, 'diagnose' | 'guesses'> {
  const { context, target, span, lookalikes, values, owner } = given;

  function diagnose(answer: string): Diagnosis {
    const lookalike = lookalikes.get(answer);
    if (lookalike) return lookalike;
    for (const { 0: value, index } of context.matchAll(values)) {
      if (value !== answer) continue;
      const detail = `${answer} is the value of ${owner}.`;
      return { kind: 'not_found', detail, span: [index, index + value.length] };
    }
    const change = changeFrom(target, answer);
    return change
      ? { kind: 'wrong_transformation', detail: `${answer} is the right value ${change}.`, span }
      : { kind: 'unexplained', detail: 'It matches no value in the prompt.' };
  }

  /** Values from evenly spaced places, so that a long context costs little more than a short one. */
  function guesses(): string[] {
    const search = new RegExp(values);
    const found: string[] = [];
    for (let match = search.exec(context); match; match = search.exec(context)) {
      if (match[0] !== target) found.push(match[0]);
      const next = Math.floor((found.length * context.length) / MOST_GUESSES);
      search.lastIndex = Math.max(search.lastIndex, next);
    }
    return found;
  }

  return { diagnose, guesses };
}

function changeFrom(target: string, answer: string): string | undefined {
  if (!/^\d+(?:\.\d+)?$/.test(answer)) return undefined;
  const figures = (text: string): string => text.replace('.', '').replace(/^0+|0+$/g, '');
  if (figures(answer) === figures(target)) return 'on another scale';
  const wholes = [Math.floor(Number(target)), Math.round(Number(target))];
  if (wholes.includes(Number(answer))) return 'without its decimal';
  // With two digits, one that agrees says too little.
  if (target.length < 3 || answer.length !== target.length) return undefined;
  const wrong = [...answer].filter((digit, i) => digit !== target[i]);
  return wrong.length === 1 ? 'with one digit changed' : undefined;
}
