import type { Problem } from '../tasks/task.ts';
import { scoreImported } from './imported.ts';
import { plainText } from './markup.ts';
import { optionLetters } from './options.ts';
import { scoreReply, type AnswerKey, type Reply } from './score.ts';
import type { Verdict } from './verdict.ts';

/** The verdict on a reply to a generated problem, with the diagnosis of a wrong answer. */
export function gradeReply(problem: Problem, reply: Reply): Verdict {
  const key = keyOf(problem);
  const further = new Set(problem.furtherChoices?.(plainText(reply.text)));
  const choices = further.size > 0 ? [...(key.choices ?? []), ...further] : key.choices;
  if (problem.imported) return scoreImported(keyOf(problem), problem.imported, reply);
  const verdict = scoreReply({ ...key, choices }, reply);
  if (verdict.outcome !== 'wrong' || verdict.answer === null) return verdict;
  return { ...verdict, diagnosis: problem.diagnose(verdict.answer) };
}

/** The share of random wrong answers that would get each kind of diagnosis. Empty if they cannot be listed. */
export function luckOf(problem: Problem): Record<string, number> {
  const { kind, choices = [], target } = problem;
  const candidates = problem.guesses?.() ?? (kind === 'option' ? optionLetters(choices) : choices);
  const guesses = candidates.filter((guess) => guess !== target);
  const counts = new Map<string, number>();
  for (const guess of guesses) {
    const diagnosis = problem.diagnose(guess);
    counts.set(diagnosis.kind, (counts.get(diagnosis.kind) ?? 0) + 1);
  }
  return Object.fromEntries([...counts].map(([name, count]) => [name, count / guesses.length]));
}

export function keyOf({ kind, target, choices, answerPrefix, context, question, facts }: Problem): AnswerKey {
  return { kind, target, choices, answerPrefix, context, question, asked: facts?.asked, prior: facts?.prior };
}
