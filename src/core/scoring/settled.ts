import type { Problem } from '../tasks/task.ts';
import type { AnswerKey } from './answer-key.ts';
import { keyOf } from './grade.ts';
import { scoreReply } from './score.ts';
import { dropThinking } from './thinking.ts';
import { ownTurn } from './turn.ts';

/** The key without the context, which is large. Undefined where the whole reply must be heard. */
export function settlingKey(problem: Problem): AnswerKey | undefined {
  const { imported, furtherChoices } = problem;
  // A judge reads all of a reply that no rule settles, and the other two are not scored by one key alone.
  if (imported?.freeForm || imported?.isOwn || (imported?.targets.length ?? 1) > 1 || furtherChoices)
    return undefined;
  return { ...keyOf(problem), context: undefined };
}

/**
 * Where a direct reply that is still being written may end. A correction or a marked answer can follow any line,
 * so that is only once the model has gone on to a question of its own, past which the scorer does not read.
 */
export function settledEnd(key: AnswerKey, prompt: string, reply: string): number | undefined {
  if (!reply.includes('\n')) return undefined;
  const whole = { ...key, context: prompt };
  const hasMovedOn = (text: string): boolean => ownTurn(whole, dropThinking(text), false).hasMovedOn;
  if (!hasMovedOn(reply)) return undefined;

  const answerOf = (text: string): string | null =>
    scoreReply(whole, { text, mode: 'direct', finish: 'stop' }).answer;
  const answer = answerOf(reply);
  const end = [...reply.matchAll(/(?<=\S)[^\S\n]*\n/g)]
    .map(({ index }) => index)
    .findLast((at) => !hasMovedOn(reply.slice(0, at)));
  if (answer === null || end === undefined || answerOf(reply.slice(0, end)) !== answer) return undefined;
  return mayBeEcho(reply.slice(0, end), prompt) ? undefined : end;
}

/** Lines that are copied from the prompt stop counting once enough of them have been written. */
function mayBeEcho(said: string, prompt: string): boolean {
  const isCopied = (line: string): boolean => line.trim() !== '' && prompt.includes(`\n${line}\n`);
  return prompt.startsWith(said.trimStart()) || said.split('\n').some(isCopied);
}
