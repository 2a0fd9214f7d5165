import type { Mode } from '../tasks/task.ts';
import { finderFor, normalTarget, type AnswerKey } from './answer-key.ts';
import { lastCommitment, openingCommitment } from './commitment.ts';
import { MARKER } from './cues.ts';
import { offeredText } from './free-text.ts';
import { soleValue } from './numbers.ts';
import { optionLetters } from './options.ts';
import { formatState, parseState, readState } from './state.ts';
import { dropThinking, hasUnmarkedEnd } from './thinking.ts';
import { ownTurn } from './turn.ts';
import type { Verdict } from './verdict.ts';

export type { AnswerKey };

export interface Reply {
  /** It may continue the key's `answerPrefix`, repeat it, or know nothing of it. */
  text: string;
  mode: Mode;
  finish: 'stop' | 'length';
  /** In `likelihood` mode: the natural log of each candidate's probability. */
  logprobs?: Record<string, number>;
}

/** A probability this near the truth is `correct`. Its score does not depend on this. */
export const PROBABILITY_TOLERANCE = 0.1;

/** Throws an `InputError` only for a key whose target does not suit its kind, never for a reply. */
export function scoreReply(key: AnswerKey, reply: Reply): Verdict {
  const target = normalTarget(key);
  const answer = reply.mode === 'likelihood' ? likeliestAnswer(key, reply) : writtenAnswer(key, reply);
  const isProbability = key.kind === 'probability';
  if (answer === null) {
    const outcome = reply.finish === 'length' && reply.mode !== 'likelihood' ? 'out_of_budget' : 'no_answer';
    const score = isProbability && key.prior !== undefined ? 1 - (key.prior - Number(target)) ** 2 : 0;
    return { outcome, score, answer };
  }
  if (isProbability) {
    const error = Math.abs(Number(answer) - Number(target));
    return {
      outcome: error < PROBABILITY_TOLERANCE + 1e-9 ? 'correct' : 'wrong',
      score: 1 - error ** 2,
      answer,
    };
  }
  return answer === target
    ? { outcome: 'correct', score: 1, answer }
    : { outcome: 'wrong', score: 0, answer };
}

function likeliestAnswer(key: AnswerKey, { logprobs = {} }: Reply): string | null {
  const { kind, choices } = key;
  const candidates = kind === 'option' ? optionLetters(choices ?? []) : choices;
  const find = finderFor(key);
  const normal = (token: string): string | undefined =>
    kind === 'label' || kind === 'option' ? token : (soleValue(token, find) ?? (candidates && token));
  return likeliest(logprobs, (token) =>
    !candidates || candidates.includes(token) ? normal(token) : undefined,
  );
}

function writtenAnswer(key: AnswerKey, { text, mode, finish }: Reply): string | null {
  const spoken = dropThinking(text, finish === 'length');
  const reasons = mode === 'reasoning' || hasUnmarkedEnd(text);
  const { plain, statements, subject, hasMovedOn } = ownTurn(key, spoken, reasons);
  const cutOff = finish === 'length' && !hasMovedOn;

  const targetState = key.kind === 'state' ? parseState(key.target) : undefined;
  if (targetState) {
    const state = readState(plain, targetState, { choices: key.choices, reasons, cutOff });
    return state && formatState(state);
  }

  const answer = (reasons ? lastCommitment : openingCommitment)(statements, { subject, cutOff });
  if (answer !== null || key.kind !== 'text' || (cutOff && reasons)) return answer;
  const answerLine = statements.findLastIndex((statement) => statement.text.search(MARKER) >= 0);
  return offeredText(statements.slice(reasons ? 0 : Math.max(0, answerLine)), { reasons, cutOff });
}

/**
 * The candidate with the highest probability. Tokens are matched by text, so " 7" and "7" add up.
 * Null when no candidate is among the tokens, or when two tie: breaking a tie by order would favour some targets.
 */
function likeliest(
  logprobs: Readonly<Record<string, number>>,
  candidateOf: (token: string) => string | undefined,
): string | null {
  const totals = new Map<string, number>();
  for (const [token, logprob] of Object.entries(logprobs)) {
    const candidate = candidateOf(token.trim());
    if (candidate === undefined || !Number.isFinite(logprob)) continue;
    totals.set(candidate, logSum(totals.get(candidate) ?? -Infinity, logprob));
  }
  const [first, second] = [...totals].sort((a, b) => b[1] - a[1]);
  return first && first[1] !== second?.[1] ? first[0] : null;
}

/** Stays in logs, where tiny probabilities are still told apart. */
function logSum(a: number, b: number): number {
  return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}
