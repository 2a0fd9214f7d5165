import type { AnswerKey } from '../../core/scoring/score.ts';
import { settledEnd } from '../../core/scoring/settled.ts';
import type { FindEnd } from '../../engines/engine.ts';

/** For an engine that gets its requests from `requestFor`, which puts the key in `expects`. */
export const endOfAnswer: FindEnd = ({ expects, prompt }, reply) =>
  expects && settledEnd(expects as AnswerKey, prompt, reply);
