import type { Trial } from '../../core/records/trial.ts';
import { SCORER_VERSION } from '../../core/scoring/verdict.ts';
import { decodingOf } from '../../engines/decoding.ts';
import type { Answer } from '../../session/session.ts';
import type { Prepared, SampleService } from './sample-service.ts';
import type { Step } from './schedule.ts';

/** The part of a trial that says how it went. */
export type TrialResult = Omit<Trial, 'id' | 'mode' | 'endedAt' | 'device'>;

export const TAB_KILLED =
  'The tab was killed twice by this sample, or by loading a window for it. Memory may have run out.';

/** A trial with no reply. It is never scored, so it is never charged to the model. */
export function unaskedTrial(kind: string, message: string): TrialResult {
  return {
    scorer: SCORER_VERSION,
    outcome: kind === 'too_long' ? 'too_long' : 'error',
    score: null,
    answer: null,
    sample: null,
    reply: null,
    finish: null,
    error: { kind, message },
    decoding: null,
    usage: null,
    engine: null,
  };
}

export async function answeredTrial(
  { id, mode }: Step,
  { request, sample }: Exclude<Prepared, { refusal: string }>,
  answer: Answer,
  samples: SampleService,
): Promise<TrialResult> {
  const planned =
    'candidates' in request ? { temperature: 0, maxTokens: 0, think: false } : decodingOf(request);
  const asked = { engine: answer.info, decoding: answer.asked ?? planned };
  if ('error' in answer)
    return { ...unaskedTrial(answer.error.kind, answer.error.message), ...asked, sample };

  const { result } = answer;
  const { text, finish, logprobs } =
    'logprobs' in result
      ? { text: '', finish: 'stop' as const, logprobs: possible(result.logprobs) }
      : { ...result, logprobs: undefined };
  const grade = await samples.grade(id, { text, mode, finish, logprobs });
  const decoding = ('sent' in result && result.sent) || asked.decoding;
  const usage = result.usage.promptTokens > 0 ? result.usage : null;
  return { ...grade, reply: text, finish, logprobs, ...asked, decoding, usage };
}

/** JSON cannot hold the logarithm of zero, and an absent candidate means the same. */
export function possible(logprobs: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(logprobs).filter(([, logprob]) => logprob !== -Infinity));
}
