import { asksProbability, isCorrect } from '../../core/analysis/accuracy.ts';
import { questionOf } from '../../core/analysis/identity.ts';
import { wasScored } from '../../core/analysis/missing.ts';
import { judgeInWords } from '../../core/records/judgement.ts';
import type { Run } from '../../core/records/run.ts';
import { joinedSystem } from '../../core/records/setup.ts';
import { type Trial, trialKey } from '../../core/records/trial.ts';
import { parseId } from '../../core/tasks/sample-id.ts';
import { OUTCOME_LABELS } from '../../display/labels.ts';

/** Inspect averages all scores of one name, and neither modes nor probabilities may be mixed into that. */
export function scoreName(mode: Trial['mode'], isProbability: boolean): string {
  return isProbability ? `${mode}_probability` : mode;
}

/** A trial with a missing outcome has no score, so that Inspect cannot count it as wrong. */
export function inspectSample(
  run: Run,
  trial: Trial,
  input: string,
  targets: readonly string[],
  ownSystem?: string,
): object {
  const { id, mode, outcome, reply, sample, usage, error, decoding, diagnosis, logprobs } = trial;
  const model = run.model.id;
  const content = (decoding?.answerPrefix ?? '') + (reply ?? '');
  const answers = reply === null ? [] : [{ role: 'assistant', content, source: 'generate' }];
  const tokens = usage && {
    input_tokens: usage.promptTokens,
    output_tokens: usage.replyTokens,
    total_tokens: usage.promptTokens + usage.replyTokens,
  };
  const stop_reason = trial.finish === 'length' ? 'max_tokens' : 'stop';
  const message = `${OUTCOME_LABELS[outcome]}, so not scored. ${error?.message ?? ''}`.trim();
  const { cell } = parseId(id);
  const system = joinedSystem(run.system, ownSystem);
  return {
    id: run.modes.length > 1 ? trialKey(trial) : id,
    epoch: 1,
    input,
    target: targets.length > 1 ? targets : (targets[0] ?? ''),
    messages: [
      ...(system === undefined ? [] : [{ role: 'system', content: system }]),
      { role: 'user', content: input, source: 'input' },
      ...answers,
    ],
    output: { model, choices: answers.map((message) => ({ message, stop_reason })), usage: tokens },
    scores: wasScored(trial) ? { [scoreName(mode, asksProbability(trial))]: scoreOf(trial) } : {},
    metadata: {
      id,
      mode,
      outcome,
      tokens: cell.tokens,
      settings: cell.settings,
      question: questionOf(id, run.sources),
      chance: sample?.chance,
      diagnosis: diagnosis?.kind,
      answer_prefix: decoding?.answerPrefix,
      decoding,
      logprobs,
    },
    model_usage: tokens ? { [model]: tokens } : {},
    ...(usage && { total_time: (usage.prefillMs + usage.decodeMs) / 1000 }),
    ...(reply === null && { error: { message, traceback: message, traceback_ansi: message } }),
  };
}

function scoreOf(trial: Trial): object {
  const judge = judgeInWords(trial);
  return {
    value: asksProbability(trial) ? trial.score : isCorrect(trial) ? 'C' : 'I',
    answer: trial.answer,
    explanation: [
      `${OUTCOME_LABELS[trial.outcome]}.`,
      trial.diagnosis?.detail,
      judge && `Judged by ${judge}.`,
    ]
      .filter(Boolean)
      .join(' '),
  };
}
