import { InputError } from '../input-error.ts';
import type { Problem } from './task.ts';

export type Wording = Pick<Problem, 'context' | 'question' | 'answerForm' | 'imported'>;

export function directPrompt({ context, question, answerForm, imported }: Wording): string {
  return imported ? context : `${context}\n\n${question} Answer with ${answerForm} only.`;
}

/** An imported prompt may end by asking for the answer alone, which would forbid the reasoning. */
const ANSWER_ONLY = /\sAnswer with [^\n.]{1,80} only\.$/;

export function reasoningPrompt({ context, question, answerForm, imported }: Wording): string {
  const opening = imported ? `${context.replace(ANSWER_ONLY, '')}\n\n` : `${context}\n\n${question} `;
  return `${opening}Think step by step. Then write "Answer:" and ${answerForm} on the last line.`;
}

export function likelihoodPrompt({ completion, choices, kind, whyNoCompletion }: Problem): {
  prompt: string;
  choices: readonly string[];
} {
  if (completion === undefined || choices === undefined) {
    throw new InputError(
      whyNoCompletion ??
        'Its answer is not one of a few candidates, so it has no likelihood mode. Use direct mode.',
    );
  }
  const letters = choices.map((_, i) => String.fromCharCode(65 + i));
  return { prompt: completion, choices: kind === 'option' ? letters : choices };
}
