import { gradeReply } from '../core/scoring/grade.ts';
import { scoreBareKey } from '../core/scoring/imported.ts';
import type { Verdict } from '../core/scoring/verdict.ts';
import { generateProblem } from '../core/tasks/sample.ts';
import type { AnswerKind, Mode } from '../core/tasks/task.ts';
import { parseReplyLine, type ReplyLine } from '../formats/reply-line.ts';
import type { TaskDefinition } from '../own-tasks/definition.ts';
import { addDefinedTask } from '../own-tasks/own-task.ts';

/** A line of `longtrack score`: a reply to the sample with an id, or to any question with a key. */
export type GivenReply = {
  /** Null where the model's call gave none. */
  reply: string | null;
  /** Default: `direct`. */
  mode?: Mode;
  /** `length` if the reply was cut off. */
  finish?: 'stop' | 'length';
  /** In `likelihood` mode: the natural log of each candidate's probability. */
  logprobs?: Record<string, number>;
} & ({ id: string } | { kind: AnswerKind; target: string | string[]; choices?: string[]; question?: string });

/** The verdict that `longtrack score` prints. `tasks` are your own, unless `generate` or `run` has had them. */
export function score(given: GivenReply, tasks: readonly TaskDefinition[] = []): Verdict {
  // `replies.map(score)` passes an index here.
  if (Array.isArray(tasks)) tasks.forEach(addDefinedTask);
  return verdictOn(parseReplyLine(JSON.stringify(given)));
}

export function verdictOn(line: ReplyLine): Verdict {
  // A wrong id or key is refused even with no reply to score.
  const reply = line.reply ?? { text: '', mode: 'direct', finish: 'stop' };
  const verdict =
    'id' in line ? gradeReply(generateProblem(line.id), reply) : scoreBareKey(line.key, line.list, reply);
  return line.reply ? verdict : { outcome: 'error', score: null, answer: null };
}
