// Checks the exports against the real Inspect and lm-evaluation-harness. docs/contributing.md says how to run it.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { currentTasks } from '../src/core/tasks/registry.ts';
import type { Sample } from '../src/core/tasks/sample.ts';
import { writeRunFile } from '../src/formats/run-file.ts';
import { mockServer } from '../tests/support/mock-server.ts';
import { scriptedRun } from '../tests/support/scripted-run.ts';
import { makeTrial } from '../tests/support/trials.ts';

const CELLS = [
  ...currentTasks().map(({ id }) => [id]),
  ['ladder/soluble', '--set', 'ask=state'],
  ['pattern/market', '--set', 'ask=probability'],
  ['documents/reasoning', '--set', 'answer=free'],
];
/** The sample after these gets a wrong reply. */
const RIGHT_REPLIES: ((sample: Sample) => string)[] = [
  ({ target }) => ` ${target}.`,
  ({ target }) => `\n\nThe answer is **${target}**`,
  ({ target }) => `__${target}__`,
  ({ target, metadata }) => `${metadata.kind === 'state' ? '' : (metadata.answerPrefix ?? '')} ${target}`,
];

const READ_LOGS = `
import json, sys
from inspect_ai.log import list_eval_logs, read_eval_log
for info in list_eval_logs(sys.argv[1]):
    header, log = read_eval_log(info, header_only=True), read_eval_log(info)
    print(json.dumps({
        "task": header.eval.task,
        "status": header.status,
        "metrics": {s.name: {k: m.value for k, m in s.metrics.items()} for s in header.results.scores},
        "samples": [{"id": s.id, "scores": {k: v.as_float() if v.value not in ("C", "I") else int(v.value == "C")
                                            for k, v in (s.scores or {}).items()}} for s in log.samples],
    }))
`;

const folder = await mkdtemp(join(tmpdir(), 'longtrack-harnesses-'));
const at = (...names: string[]) => join(folder, ...names);
await symlink(resolve('dist-cli/longtrack.js'), at('longtrack'));
const env = {
  ...process.env,
  PATH: `${folder}${delimiter}${process.env.PATH}`,
  OPENAI_API_KEY: 'none',
  MOCK_API_KEY: 'none',
  HF_HOME: at('cache'),
  HF_HUB_OFFLINE: '1',
  NO_PROXY: '127.0.0.1',
};

async function call(command: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd: folder, env, maxBuffer: 2 ** 28 })).stdout;
}

const parseLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const readLogs = async (logs: string) => parseLines(await call('python3', '-c', READ_LOGS, logs));

async function linesIn(name: string, pattern: RegExp) {
  const files = (await readdir(at(name), { recursive: true })).filter((file) => pattern.test(file));
  return parseLines((await Promise.all(files.map((file) => readFile(at(name, file), 'utf8')))).join(''));
}

const rightReply = (id: string) => RIGHT_REPLIES[Number(id.split('=').at(-1))];

function wrongReply({ target, metadata: { kind, choices = [] } }: Sample): string {
  if (kind === 'option') return target === 'A' ? 'B' : 'A';
  if (kind === 'probability') return Number(target) > 0.5 ? '0.01' : '0.99';
  if (kind === 'state') return target.replace(/\d+$/, (value) => String(Number(value) + 1));
  return choices.find((choice) => choice !== target) ?? `1${target.replace('-', '')}`;
}

function checkScores(scorer: string, scores: [id: string, score: number][], expected: number): void {
  assert.equal(scores.length, expected);
  const misjudged = scores.filter(([id, score]) => !(rightReply(id) ? score === 1 : score < 0.8));
  assert.deepEqual(misjudged, [], `${scorer} misjudged these replies.`);
  console.log(`${scorer} scored ${expected} known replies rightly.`);
}

async function proveLogs(): Promise<void> {
  const { run, trials } = await scriptedRun(
    [{ tasks: ['ladder/soluble'] }, { tasks: ['pattern/market'], settings: { ask: ['probability'] } }],
    4,
    ({ id, mode }) => mode === 'reasoning' || !id.endsWith('index=0'),
    { modes: ['direct', 'reasoning'] },
  );
  for (const [place, outcome] of (['too_long', 'error', 'unjudged'] as const).entries()) {
    trials.push(makeTrial({ id: `ladder/soluble@2:seed=0:index=${4 + place}`, outcome, sample: null }));
  }
  await writeFile(at('run.jsonl'), writeRunFile({ run, trials }));
  await call('longtrack', 'export', 'run.jsonl', '--format', 'inspect', '--out', 'exported');
  const [ladder, market] = (await readLogs('exported')).sort((a, b) => a.task.localeCompare(b.task));
  const direct = ladder.samples.flatMap(({ scores }: { scores: { direct?: number } }) => scores.direct ?? []);
  assert.deepEqual([ladder.samples.length, direct.sort()], [11, [0, 1, 1, 1]]);
  assert.equal(ladder.metrics.direct.accuracy, 0.75);
  assert.equal(market.metrics.reasoning_probability.skill, 1);
  console.log('Inspect lists and reads the exported logs.');
}

async function proveInspect(samples: Sample[], url: string): Promise<void> {
  const [, task = ''] = /```python\n(.*?)```/s.exec(await readFile('docs/formats.md', 'utf8')) ?? [];
  await writeFile(at('longtrack_task.py'), task);
  await writeFile(
    at('samples.jsonl'),
    samples.map((sample) => `${JSON.stringify(sample)}\n`),
  );
  const model = ['--model', 'openai-api/mock/m', '--model-base-url', url];
  await call('inspect', 'eval', 'longtrack_task.py', ...model, '--log-dir', 'logs', '--display', 'none');
  const [log] = await readLogs('logs');
  const scores = log.samples.map(({ id, scores }: { id: string; scores: object }) => [
    id,
    ...Object.values(scores),
  ]);
  checkScores('Inspect', scores, samples.length);
}

async function proveLmEval(count: number, url: string): Promise<void> {
  await call(
    'lm_eval',
    ...['--include_path', 'tasks', '--tasks', 'longtrack', '--apply_chat_template'],
    ...['--model', 'local-chat-completions', '--model_args', `model=m,base_url=${url}/chat/completions`],
    ...['--log_samples', '--output_path', 'results'],
  );
  const logged = await linesIn('results', /samples_.*\.jsonl$/);
  checkScores(
    'lm-eval',
    logged.map(({ doc, accuracy, score }) => [doc.id, accuracy ?? score]),
    count,
  );

  const replies = logged.map(({ doc, resps }) => `${JSON.stringify({ id: doc.id, reply: resps[0][0] })}\n`);
  await writeFile(at('replies.jsonl'), replies);
  const verdicts = parseLines(await call('longtrack', 'score', 'replies.jsonl'));
  checkScores(
    'longtrack score',
    verdicts.map(({ score }, place) => [logged[place].doc.id, score]),
    count,
  );
}

const byPrompt = new Map<string, Sample>();
const server = await mockServer(({ prompt, json, fail }) => {
  const sample = byPrompt.get(prompt);
  if (!sample) return fail(400, 'The harness changed the prompt.');
  const message = { role: 'assistant', content: (rightReply(sample.id) ?? wrongReply)(sample) };
  const choices = [{ index: 0, message, finish_reason: 'stop' }];
  json({ id: sample.id, object: 'chat.completion', created: 0, model: 'm', choices });
});
try {
  console.log((await call('python3', '-m', 'pip', 'list')).match(/^(inspect|lm).(ai|eval) .*/gm)?.join('\n'));
  await proveLogs();
  const count = String(RIGHT_REPLIES.length + 1);
  for (const cell of CELLS) {
    await call('longtrack', 'generate', ...cell, '--count', count, '--format', 'lm-eval', '--out', 'tasks');
  }
  const samples: Sample[] = await linesIn('tasks', /\.jsonl$/);
  for (const sample of samples) byPrompt.set(sample.input, sample);
  await proveLmEval(samples.length, server.url);
  await proveInspect(samples, server.url);
} finally {
  await server.close();
  await rm(folder, { recursive: true });
}
