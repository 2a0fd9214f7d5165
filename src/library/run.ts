import { z } from 'zod';
import { InputError } from '../core/input-error.ts';
import { MAXIMUMS } from '../core/maximums.ts';
import { trialKey } from '../core/records/trial.ts';
import { MODES } from '../core/tasks/task.ts';
import { DEFAULT_TIMEOUT_MS } from '../engines/endpoint/client.ts';
import { KV_CACHES } from '../engines/sampling.ts';
import { writeRunFile } from '../formats/run-file.ts';
import { checked, codeSchema } from '../own-tasks/definition.ts';
import { beginRun, resumedModelOf, type RunFile, suiteExperiment } from './experiment.ts';
import { drawFields, idOf, wholeFrom } from './generate.ts';
import { nodePart } from './node-part.ts';
import type { RunOptions, RunResult } from './run-options.ts';
import { type ModelHost, serverHost } from './server-host.ts';

const text = z.string('must be text');
const list = <T extends z.ZodType>(item: T): z.ZodArray<T> =>
  z.array(item, 'must be a list').min(1, 'must not be empty');
const number = z.number('must be a number').optional();

const optionsSchema = z.strictObject(
  {
    ...drawFields,
    model: text,
    endpoint: text.optional(),
    apiKey: text.default(''),
    tasks: list(z.unknown()).optional(),
    suite: text.optional(),
    tokens: list(wholeFrom(1, MAXIMUMS.sampleTokens)).optional(),
    settings: z.record(text, list(z.coerce.string()), 'must give a list for each setting').optional(),
    modes: list(z.enum(MODES, `must be one of ${MODES.join(', ')}`)).default(['direct']),
    budget: wholeFrom(1, MAXIMUMS.sampleTokens).optional(),
    concurrency: wholeFrom(1, MAXIMUMS.requestsAtOnce).default(1),
    label: text.optional(),
    system: text.optional(),
    temperature: number,
    topP: number,
    topK: number,
    kvCache: z.enum(KV_CACHES, `must be one of ${KV_CACHES.join(', ')}`).optional(),
    out: text.optional(),
    signal: z.instanceof(AbortSignal).optional(),
    onTrial: codeSchema.optional(),
    onNotice: codeSchema.optional(),
  },
  {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? `cannot hold "${issue.keys[0]}"` : 'must be an object',
  },
);

export async function run(options: RunOptions): Promise<RunResult> {
  const { settings, modes, apiKey, ...read } = checked(optionsSchema, options, 'The options of run');
  const { model, endpoint, out, suite, tokens, signal = new AbortController().signal } = read;
  if (suite === undefined ? !options.tasks : (options.tasks ?? tokens ?? settings))
    throw new InputError('Give either "suite", or "tasks" with any "tokens" and "settings".');
  const request = { ...read, task: options.tasks?.map(idOf), set: settings, mode: [...new Set(modes)] };
  const { onTrial, onNotice = () => undefined } = options;
  const experiment = suiteExperiment(request, onNotice);

  async function runAll(host: ModelHost, file?: RunFile): Promise<RunResult> {
    const begun = await beginRun(experiment, host, request, file, onNotice);
    const trials = new Map(begun.record.trials.map((trial) => [trialKey(trial), trial]));
    await experiment.run({
      ...begun,
      signal,
      onTrial(trial) {
        trials.set(trialKey(trial), trial);
        onTrial?.(trial);
      },
    });
    const record = { run: begun.record.run, trials: [...trials.values()] };
    return { ...record, file: [...writeRunFile(record)].join('') };
  }

  if (endpoint !== undefined && out === undefined)
    return runAll(
      await serverHost(endpoint, model, { key: apiKey, timeoutMs: DEFAULT_TIMEOUT_MS }, { signal }),
    );

  const node = await nodePart(out === undefined ? 'A model with no "endpoint"' : '"out"');
  const file = out === undefined ? undefined : await node.openRunFile(out);
  try {
    const host = await node.openHost({ ...request, resumedModel: resumedModelOf(file) }, apiKey, signal);
    return await runAll(host, file).finally(host.close);
  } finally {
    await file?.close();
  }
}
