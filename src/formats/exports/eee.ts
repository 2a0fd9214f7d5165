import { createSHA256, sha256 } from 'hash-wasm';
import { isCorrect } from '../../core/analysis/accuracy.ts';
import { caveatsOf } from '../../core/analysis/caveats.ts';
import { type CellSummary, summarizeCells } from '../../core/analysis/cells.ts';
import { wasScored } from '../../core/analysis/missing.ts';
import { withGaps } from '../../core/analysis/not-run.ts';
import { InputError } from '../../core/input-error.ts';
import { sumOf } from '../../core/lists.ts';
import { judgedBy, rulingOn } from '../../core/records/judgement.ts';
import { plannedTrials, type RunRecord } from '../../core/records/run.ts';
import type { Trial } from '../../core/records/trial.ts';
import { counted } from '../../core/words.ts';
import { eeeModel, eeeResult } from './eee-summary.ts';
import type { ExportFile } from './file.ts';
import { type Prompt, type Prompts, targetsOf } from './prompts.ts';
import { texts } from './run-facts.ts';

const VERSION = '0.3.0';

/** Every Eval Ever: a line for each scored trial, and then a summary with a result for each cell and mode. */
export async function eeeFiles(
  record: RunRecord,
  prompts: Prompts,
  notify: (notice: string) => void,
): Promise<Iterable<ExportFile>> {
  const { run, trials } = record;
  const all = summarizeCells(withGaps(record), [run]);
  const caveats = caveatsOf({ runs: [run], trials }).join(' ');
  const cells = all.filter(({ value }) => value !== null);
  if (cells.length === 0) {
    throw new InputError(
      `This run has no score, and Every Eval Ever needs one. Resume it, or export CSV. ${caveats}`.trim(),
    );
  }
  const rows = sumOf(cells, ({ scored }) => scored);
  if (rows < trials.length) {
    const count = counted(trials.length - rows, 'trial');
    notify(
      `Every Eval Ever needs a score for each sample, so the samples file leaves out ${count} with none, or in a cell with too many missing to have one.`,
    );
  }

  const [uuid, fileHash, sampleHash] = await Promise.all([uuidOf(run.id), createSHA256(), createSHA256()]);
  const model = eeeModel(record);
  const retrieved = String(Math.floor(Date.now() / 1000));
  const shared = { schema_version: VERSION, evaluation_id: `longtrack/${model.id}/${retrieved}` };
  const samplesName = `${uuid}_samples.jsonl`;

  function* lines(): Iterable<string> {
    for (const cell of cells) {
      for (const trial of cell.trials.filter(wasScored)) {
        const prompt = prompts.of(trial);
        const hashed = prompt.text + targetsOf(trial, prompt).join('');
        const sample_hash = prompt.problem ? sampleHash.init().update(hashed).digest() : null;
        const line = `${JSON.stringify({ ...shared, model_id: model.id, sample_hash, ...eeeSample(cell, trial, prompt) })}\n`;
        fileHash.update(line);
        yield line;
      }
    }
  }

  function* summary(): Iterable<string> {
    const evaluation = {
      ...shared,
      evaluation_timestamp: run.createdAt,
      retrieved_timestamp: retrieved,
      source_metadata: {
        source_name: 'Longtrack',
        source_type: 'evaluation_run',
        source_organization_name: 'unknown',
        evaluator_relationship: 'other',
        additional_details: texts({
          planned_trials: plannedTrials(run),
          trials: trials.length,
          caveats: caveats || undefined,
          cells_without_score: all.flatMap(({ key, value }) => (value === null ? key : [])).join(', '),
        }),
      },
      eval_library: { name: 'longtrack', version: run.release },
      model_info: model,
      evaluation_results: cells.map(eeeResult),
      detailed_evaluation_results: {
        format: 'jsonl',
        file_path: `data/longtrack/${model.id}/${samplesName}`,
        hash_algorithm: 'sha256',
        checksum: fileHash.digest(),
        total_rows: rows,
      },
    };
    yield `${JSON.stringify(evaluation, null, 2)}\n`;
  }

  return [
    { name: samplesName, content: lines() },
    { name: `${uuid}.json`, content: summary() },
  ];
}

/** The same for every export of a run, so that a second one replaces the first and is not counted beside it. */
async function uuidOf(runId: string): Promise<string> {
  return (await sha256(runId)).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

function eeeSample({ key }: CellSummary, trial: Trial, prompt: Prompt): object {
  const { id, mode, outcome, answer, score, usage, decoding, diagnosis, logprobs } = trial;
  const ruling = rulingOn(trial);
  const attribution = {
    turn_idx: 0,
    source: mode === 'likelihood' ? 'metadata.logprobs' : 'output.raw',
    extracted_value: answer,
    extraction_method: ruling?.by === 'judge' ? 'llm_judge' : 'custom',
    is_terminal: true,
  };
  return {
    evaluation_name: key,
    evaluation_result_id: key,
    sample_id: id,
    interaction_type: 'single_turn',
    input: {
      raw: prompt.text,
      reference: targetsOf(trial, prompt),
      choices: prompt.problem?.choices ?? null,
    },
    output: { raw: [trial.reply] },
    answer_attribution: answer === null ? [] : [attribution],
    evaluation: { score, is_correct: isCorrect(trial) },
    token_usage: usage && {
      input_tokens: usage.promptTokens,
      output_tokens: usage.replyTokens,
      total_tokens: usage.promptTokens + usage.replyTokens,
    },
    performance: usage && {
      latency_ms: usage.prefillMs + usage.decodeMs,
      generation_time_ms: usage.decodeMs,
    },
    metadata: texts({
      mode,
      outcome,
      answer_prefix: decoding?.answerPrefix,
      diagnosis: diagnosis?.kind,
      diagnosis_detail: diagnosis?.detail,
      judged_by: judgedBy(trial),
      logprobs: logprobs && JSON.stringify(logprobs),
      prompt: prompt.problem ? null : 'unavailable',
    }),
  };
}
