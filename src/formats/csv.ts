import { fullSettings, questionOf } from '../core/analysis/identity.ts';
import { judgedBy } from '../core/records/judgement.ts';
import type { Run, RunRecord } from '../core/records/run.ts';
import { quantizationOf, sortedJson } from '../core/records/setup.ts';
import type { Trial } from '../core/records/trial.ts';
import { parseId, type SampleAddress } from '../core/tasks/sample-id.ts';
import { type Columns, csvOf } from './spreadsheet.ts';

interface Row extends SampleAddress {
  run: Run;
  trial: Trial;
  question: ReturnType<typeof questionOf>;
}

/** Scripts read these by name and by place: add a column only at the end. */
const COLUMNS: Columns<Row> = {
  model: ({ run }) => run.model.id,
  task: ({ cell }) => cell.task,
  tokens: ({ cell, question }) => cell.tokens ?? question?.tokens,
  id: ({ trial }) => trial.id,
  target: ({ trial }) => trial.sample?.target,
  reply: ({ trial }) => trial.reply,
  answer: ({ trial }) => trial.answer,
  outcome: ({ trial }) => trial.outcome,
  score: ({ trial }) => trial.score,
  mode: ({ trial }) => trial.mode,
  version: ({ cell }) => cell.version,
  settings: ({ cell }) =>
    Object.entries(fullSettings(cell))
      .map(([name, value]) => `${name}=${value}`)
      .sort()
      .join(' '),
  seed: ({ seed }) => seed,
  index: ({ index }) => index,
  kind: ({ trial }) => trial.sample?.kind,
  chance: ({ trial }) => trial.sample?.chance,
  prior: ({ trial }) => trial.sample?.prior,
  ideal: ({ trial }) => trial.sample?.ideal,
  sensitivity: ({ trial }) => trial.sample?.sensitivity,
  depth: ({ trial }) => trial.sample?.depth,
  diagnosis: ({ trial }) => trial.diagnosis?.kind,
  diagnosis_step: ({ trial }) => trial.diagnosis?.step,
  diagnosis_detail: ({ trial }) => trial.diagnosis?.detail,
  finish: ({ trial }) => trial.finish,
  error: ({ trial }) => trial.error?.message,
  prompt_tokens: ({ trial }) => trial.usage?.promptTokens,
  cached_tokens: ({ trial }) => trial.usage?.cachedTokens,
  reply_tokens: ({ trial }) => trial.usage?.replyTokens,
  max_tokens: ({ trial }) => trial.decoding?.maxTokens,
  prefill_ms: ({ trial }) => trial.usage?.prefillMs,
  decode_ms: ({ trial }) => trial.usage?.decodeMs,
  quantization: ({ run }) => quantizationOf(run),
  engine: ({ run }) => run.model.engine,
  engine_version: ({ trial }) => trial.engine?.version,
  backend: ({ trial }) => trial.engine?.backend,
  build: ({ trial }) => trial.engine?.build,
  device: ({ trial }) => trial.device,
  run: ({ run }) => run.id,
  ended_at: ({ trial }) => trial.endedAt,
  judged_by: ({ trial }) => judgedBy(trial),
  label: ({ run }) => run.label,
  system: ({ run }) => run.system,
  kv_cache: ({ run }) => run.kvCache,
  temperature: ({ trial }) => trial.decoding?.temperature,
  top_p: ({ trial }) => trial.decoding?.topP,
  top_k: ({ trial }) => trial.decoding?.topK,
  presence_penalty: ({ trial }) => trial.decoding?.presencePenalty,
  sampling_seed: ({ trial }) => trial.decoding?.seed,
  think: ({ trial }) => trial.decoding?.think.toString(),
  request_fields: ({ trial }) => trial.decoding?.fields && sortedJson(trial.decoding.fields),
  dataset: ({ question }) => question?.dataset,
  question_id: ({ question }) => question?.id,
  groups: ({ question }) => question && sortedJson(question.groups),
};

/** A row a trial. */
export function writeCsv({ run, trials }: RunRecord): string {
  return csvOf(
    COLUMNS,
    trials.map((trial) => ({
      run,
      trial,
      question: questionOf(trial.id, run.sources),
      ...parseId(trial.id),
    })),
  );
}
