import { z } from 'zod';
import { findModel } from '../../engines/catalogue/catalogue.ts';
import type { Device } from '../../engines/device/device.ts';
import { lengthLimit, type Model } from '../../engines/model.ts';
import { samplingSchema } from '../../engines/sampling.ts';
import { findTask } from '../tasks/registry.ts';
import { MODES } from '../tasks/task.ts';
import { cellSchema, type RunRecord, SEARCH_MINUTES } from './run.ts';
import { trialSchema } from './trial.ts';

const positive = z.int().positive();

/** Version 1 of the database and of the backup kept a search apart from the runs. */
export const oldSearchSchema = z.object({
  id: z.string(),
  startedAt: z.iso.datetime(),
  model: z.object({ id: z.string(), name: z.string(), trainedLength: positive.nullable() }),
  spec: z.object({
    cell: cellSchema,
    axis: z.enum(['difficulty', 'length']),
    from: positive,
    to: positive,
    mode: z.enum(MODES),
    budget: positive,
    thinkingSampling: samplingSchema.optional(),
    seed: z.int().nonnegative(),
  }),
  trials: z.array(trialSchema.omit({ device: true }).extend({ x: positive })),
});

export type OldSearch = z.infer<typeof oldSearchSchema>;

const NOT_RECORDED = 'Device not recorded';
const NO_DEVICE: Device = {
  browser: 'Unknown browser',
  platform: 'an unknown system',
  cores: null,
  memoryGiB: null,
  crossOriginIsolated: false,
  jspi: false,
  memory64: false,
  gpu: null,
};

/** `own` is the user's model of that id, if it is still listed. */
export function runOfSearch(search: OldSearch, own: Model | undefined): RunRecord {
  const { id, startedAt: createdAt, model, spec } = search;
  const { cell, mode, budget, thinkingSampling, seed } = spec;
  const overLength = spec.axis === 'length';
  const room = overLength ? lengthLimit(model) - (mode === 'reasoning' ? budget : 0) : Infinity;
  // It began at the first length that could hold a sample.
  const from = overLength && search.trials[0] ? Math.min(...search.trials.map(({ x }) => x)) : spec.from;
  const range = {
    name: cell.task,
    from,
    ...(room < spec.to ? { to: room, bound: 'window' as const } : { to: spec.to }),
  };
  return {
    run: {
      id,
      createdAt,
      release: '0.1.0',
      model: own ?? findModel(model.id) ?? unlistedModel(search),
      suite: { name: 'limits', version: 1, cells: [overLength ? { ...cell, tokens: from } : cell], count: 1 },
      search: {
        axis: overLength ? 'tokens' : findTask(cell.task, cell.version).difficulty,
        minutes: SEARCH_MINUTES,
        ranges: [range],
      },
      modes: [mode],
      budget,
      ...(thinkingSampling && { thinkingSampling }),
      seed,
      device: NO_DEVICE,
    },
    trials: search.trials.map((trial) => trialSchema.parse({ ...trial, device: NOT_RECORDED })),
  };
}

/** Enough of it to show the results. To go on, the model must be added again. */
function unlistedModel({ model, trials }: OldSearch): Model {
  const url = `http://${model.id.split('@').at(-1)}/v1`;
  const isServed = trials.some(({ engine }) => engine?.backend === 'server') && URL.canParse(url);
  return {
    ...model,
    engine: isServed ? 'endpoint' : 'gguf',
    source: isServed
      ? { kind: 'endpoint', url, model: model.name }
      : { kind: 'file', name: model.name, sha256: '0'.repeat(64) },
    quantization: 'unknown',
    parameters: null,
    downloadBytes: 0,
    architecture: 'unknown',
    thinks: null,
    cacheBytesPerToken: 0,
  };
}
