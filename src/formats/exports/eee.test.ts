import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { exportedTexts, mixedRun } from '../../../tests/support/exported.ts';
import { makeCellTrials, makeRun } from '../../../tests/support/trials.ts';
import type { RunRecord } from '../../core/records/run.ts';
import { reasoningPrompt } from '../../core/tasks/prompts.ts';
import { generateProblem, generateSample } from '../../core/tasks/sample.ts';

const SCHEMAS = new URL('../../../../shared/data/eee/', import.meta.url);
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

async function eee(record: RunRecord) {
  const { files, notices } = await exportedTexts(record, 'eee');
  const [lines, summary] = Object.values(files) as [string, string];
  const samples = lines
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { names: Object.keys(files), notices, lines, samples, summary: JSON.parse(summary) };
}

const withSource = (source: RunRecord['run']['model']['source']) =>
  eee({
    run: makeRun({ model: { ...makeRun().model, source } }),
    trials: [
      ...makeCellTrials('unknown/task@1', 'cwnb', { usage: null, mode: 'likelihood', logprobs: { 7: -1 } }),
      ...makeCellTrials('unknown/task@1:tokens=8192', 'll'),
    ],
  });
const mixed = await eee(await mixedRun());
const hub = await withSource({
  kind: 'url',
  url: 'https://huggingface.co/Org/Model-GGUF/resolve/main/m.gguf',
});
const served = await withSource({
  kind: 'endpoint',
  url: 'http://127.0.0.1/v1',
  model: '../models/qwen3:8b',
});

test('both files fit the published schemas', ({ skip }) => {
  skip(!existsSync(SCHEMAS), 'The Every Eval Ever schemas are not in ../shared/data/eee.');
  const [summaryFits, sampleFits] = ['eval', 'instance_level_eval'].map((name) => {
    const schema = JSON.parse(readFileSync(new URL(`${name}.schema.json`, SCHEMAS), 'utf8'));
    const validate = new Ajv({ strict: false }).compile(schema);
    return (value: unknown) => expect(validate(value) || validate.errors).toBe(true);
  });
  for (const { summary, samples } of [mixed, hub, served]) {
    summaryFits!(summary);
    for (const sample of samples) sampleFits!(sample);
  }
});

test('the samples add up to each result, and the summary names and checks their file', () => {
  const { summary, samples, lines, names } = mixed;
  const [reasoning] = summary.evaluation_results;
  const own = samples.filter((one) => one.evaluation_result_id === reasoning.evaluation_result_id);
  expect(own.map(({ evaluation }) => evaluation.score).sort()).toEqual([1, 1, 1, 1]);
  expect(reasoning.score_details).toMatchObject({ score: 1, details: { missing: '0', unjudged: '0' } });
  expect(summary.evaluation_results[2].metric_config.metric_id).toBe('longtrack.skill');
  expect(summary.detailed_evaluation_results).toMatchObject({
    checksum: sha256(lines),
    total_rows: 12,
    file_path: `data/longtrack/unknown/Test-135M/${names[0]}`,
  });
  const { target } = generateSample(own[0].sample_id);
  const input = reasoningPrompt(generateProblem(own[0].sample_id));
  expect(own[0]).toMatchObject({
    input: { raw: input, reference: [target] },
    sample_hash: sha256(input + target),
  });
});

test('what has no score or no prompt is said, and never given as wrong', () => {
  expect(mixed.notices.join()).toMatch(/not yet judged.*leaves out 7 trials/);
  expect(mixed.summary.source_metadata.additional_details).toMatchObject({
    cells_without_score: expect.stringContaining('steps=4 direct'),
    caveats: expect.stringContaining('1 too long'),
  });
  expect(hub.summary.evaluation_results).toHaveLength(1);
  expect(hub.summary.source_metadata.additional_details.cells_without_score).toContain('tokens=8192');
  expect(hub.samples[0]).toMatchObject({ sample_hash: null, metadata: { prompt: 'unavailable' } });
});

test("a model's id is two safe folder names", () => {
  expect([hub, served].map(({ summary }) => summary.model_info.id)).toEqual([
    'Org/Model-GGUF',
    'unknown/qwen3-8b',
  ]);
});

test('a run with no score is refused', async () => {
  const trials = makeCellTrials('ladder/soluble@1', 'le');
  await expect(eee({ run: makeRun(), trials })).rejects.toThrow('This run has no score');
});
