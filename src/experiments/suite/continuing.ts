import type { Trial } from '../../core/records/trial.ts';
import { type EarlierReply, MOST_EARLIER_REPLIES } from '../../session/same-model.ts';
import type { SessionOptions } from '../../session/session.ts';
import type { SampleService } from './sample-service.ts';

type Finished = Pick<Trial, 'id' | 'mode' | 'reply' | 'logprobs' | 'outcome' | 'usage' | 'engine'>;

/** What keeps a session to the model that gave these trials. */
export function continuing(
  trials: readonly Finished[],
  budget: number,
  samples: Pick<SampleService, 'prepare'>,
): Pick<SessionOptions, 'build' | 'earlierReplies'> {
  return {
    build: trials.findLast(({ engine, reply }) => engine && reply !== null)?.engine?.build,
    earlierReplies: () => earlierReplies(trials, budget, samples),
  };
}

/** The finished samples that would best show a change of model: short ones are cheap, and a wrong answer is the least firm. */
async function earlierReplies(
  trials: readonly Finished[],
  budget: number,
  samples: Pick<SampleService, 'prepare'>,
): Promise<EarlierReply[]> {
  const tokensOf = ({ usage }: Finished): number => usage?.promptTokens ?? 0;
  const firmness = ({ outcome, logprobs }: Finished): number =>
    logprobs ? 0 : outcome === 'correct' ? 2 : 1;
  const answered = trials.filter(({ reply }) => reply !== null).sort((a, b) => tokensOf(a) - tokensOf(b));
  const shorter = answered.slice(0, Math.max(MOST_EARLIER_REPLIES, answered.length / 2));
  const chosen = shorter.sort((a, b) => firmness(a) - firmness(b)).slice(0, MOST_EARLIER_REPLIES);
  const replies: EarlierReply[] = [];
  for (const { id, mode, reply, logprobs } of chosen) {
    const prepared = await samples.prepare(id, mode, budget);
    if ('refusal' in prepared) continue;
    replies.push({ request: prepared.request, said: logprobs ? { logprobs } : { text: reply ?? '' } });
  }
  return replies;
}
