import { withJudgements } from '../../core/records/judgement.ts';
import type { RunRecord, TrialStore } from '../../core/records/run.ts';
import type { Judgement, Trial } from '../../core/records/trial.ts';
import { JUDGE_PREFIX, readVerdict } from '../../core/scoring/judge.ts';
import { estimateTokens } from '../../core/tasks/length.ts';
import type { CallOptions } from '../../engines/engine.ts';
import { throwIfStopped } from '../../engines/engine-error.ts';
import type { Model } from '../../engines/model.ts';
import type { Host } from '../../session/host.ts';
import type { Answer } from '../../session/session.ts';
import { windowFor } from '../../session/window.ts';
import type { SampleService } from '../suite/sample-service.ts';

export interface JudgeOptions extends CallOptions {
  record: RunRecord;
  /** The judge. */
  model: Model;
  host: Host;
  samples: Pick<SampleService, 'judgePrompt'>;
  store: TrialStore;
  /** Called once the trial is stored with its new judgement. */
  onTrial?: (trial: Trial) => void;
}

const VERDICT_TOKENS = 16;
/** For a judge on a server that cannot be told not to think. */
const THINKING_BUDGET = 2048;

/** Asks the judge about each answer that is still unjudged. An empty reply is never one of them. */
export async function judgeRun(options: JudgeOptions): Promise<void> {
  const { record, model, host, samples, store, signal, onProgress, onTrial } = options;
  const cases = [];
  for (const trial of record.trials.filter(({ outcome }) => outcome === 'unjudged')) {
    cases.push({ trial, prompt: await samples.judgePrompt(trial.id, trial.reply ?? '') });
  }
  if (cases.length === 0) return;
  const lengths = cases.map(({ prompt }) => estimateTokens(prompt));
  const call = { signal, onProgress };
  const judge = host.open({ model }, { budget: THINKING_BUDGET });
  try {
    await judge.load(windowFor(lengths, { model, modes: ['direct'], budget: 0 }), call);
    for (const { trial, prompt } of cases) {
      throwIfStopped(signal);
      const answer = await judge.ask(
        {
          prompt,
          answerPrefix: JUDGE_PREFIX,
          think: false,
          maxTokens: VERDICT_TOKENS,
        },
        call,
      );
      const judgedTrial = withJudgements(trial, [judgementOf(answer, model)]);
      await store.saveTrial(record.run.id, judgedTrial);
      onTrial?.(judgedTrial);
    }
  } finally {
    await judge.close();
  }
}

function judgementOf(answer: Answer, { name, id }: Model): Judgement {
  const judge = { by: 'judge' as const, name, model: id, at: new Date().toISOString() };
  if ('error' in answer) return { ...judge, verdict: 'error', reply: answer.error.message };
  const reply = 'text' in answer.result ? answer.result.text : '';
  return { ...judge, verdict: readVerdict(reply), reply };
}
