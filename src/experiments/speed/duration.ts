import { sumOf } from '../../core/lists.ts';
import { lengthLimit, type Model } from '../../engines/model.ts';
import { type Pace, passSeconds, trialSeconds } from '../suite/pace.ts';
import { answerSamples, climbDepths } from './protocol.ts';
import type { SpeedRecord, SpeedSettings } from './record.ts';

/** How long what is not yet in the record takes, without loading. A climb can end sooner. */
export function speedSeconds(
  model: Model,
  settings: SpeedSettings,
  pace: Pace,
  { passes, answers }: Pick<SpeedRecord, 'passes' | 'answers'> = { passes: [], answers: [] },
): { fixed: number; climb: number } {
  const secondsAt = (depth: number): number => passSeconds(depth, settings.replyTokens, model, pace);
  const done = (...stages: string[]): typeof passes => passes.filter(({ stage }) => stages.includes(stage));
  const rounds = Array.from({ length: 1 + settings.repeats }, () => settings.depths).flat();
  const sustained = sumOf(done('sustained'), ({ wallMs }) => wallMs / 1000);
  return {
    fixed:
      sumOf(rounds.slice(done('warm-up', 'repeat').length), secondsAt) +
      sumOf(answerSamples(settings).slice(answers.length), ({ tokens }) =>
        trialSeconds(tokens, 'direct', 0, model, pace),
      ) +
      Math.max(settings.sustainedSeconds - sustained, 0),
    climb: sumOf(climbDepths(lengthLimit(model), settings).slice(done('climb').length), secondsAt),
  };
}
