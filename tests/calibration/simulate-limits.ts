import type { Run, RunRecord } from '../../src/core/records/run.ts';
import { findLimits, type LimitsOptions } from '../../src/experiments/limits/find-limits.ts';
import { limitsOf } from '../../src/experiments/limits/limits.ts';
import { type LimitsRequest, planLimits } from '../../src/experiments/limits/plan.ts';
import { createSampleService } from '../../src/experiments/suite/sample-service.ts';
import { makeRun } from '../support/trials.ts';
import { type Simulated, simulatedHost } from './simulate.ts';

/** A simulated machine reads this many tokens a minute. */
const PACE = 60_000;

/** A search that may read this many tokens. */
export async function plannedLimits(
  tokens: number,
  request: Partial<LimitsRequest> = {},
  more: Partial<Run> = {},
) {
  const run = makeRun({
    model: { ...makeRun().model, trainedLength: 32_768, cacheBytesPerToken: 0 },
    ...more,
  });
  const planned = await planLimits({ ...run, minutes: tokens / PACE, ...request }, createSampleService());
  return { run: { ...run, ...planned }, trials: [] };
}

/** Takes the model through the real loop, session and scorer, on a clock that counts its tokens. */
export async function simulateLimits(
  model: Simulated,
  record: RunRecord,
  options: Partial<LimitsOptions> = {},
) {
  const trials = new Map(record.trials.map((trial) => [trial.id, trial]));
  let tokens = 0;
  const { host, onStep } = simulatedHost(record.run.id, (asked) => {
    const promptTokens = asked.cell.tokens ?? 200;
    tokens += promptTokens;
    const reply = model(asked);
    const usage = { promptTokens, cachedTokens: 0, replyTokens: 2, prefillMs: promptTokens, decodeMs: 0 };
    return { usage, ...(typeof reply === 'string' ? { text: reply } : reply) };
  });
  const failure = await findLimits({
    record,
    host,
    onStep,
    samples: createSampleService(),
    store: { saveTrial: async (_, trial) => void trials.set(trial.id, trial) },
    now: () => (tokens / PACE) * 60_000,
    ...options,
  }).catch((thrown: Error) => thrown);
  const whole = { run: record.run, trials: [...trials.values()] };
  return { ...whole, tokens, failure, limits: limitsOf({ runs: [whole.run], trials: whole.trials }) };
}
