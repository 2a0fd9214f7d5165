import { byCell } from '../../src/core/analysis/identity.ts';
import type { Run, RunRecord } from '../../src/core/records/run.ts';
import type { Trial } from '../../src/core/records/trial.ts';
import { isScored, SCORER_VERSION } from '../../src/core/scoring/verdict.ts';
import { parseId } from '../../src/core/tasks/sample-id.ts';

export function makeRun(overrides: Partial<Run> = {}): Run {
  return {
    id: 'run-1',
    createdAt: '2026-01-02T03:04:05.000Z',
    release: '0.1.0',
    model: {
      id: 'test-135m-q8',
      name: 'Test 135M',
      engine: 'gguf',
      source: { kind: 'file', name: 'test.gguf', sha256: 'ab'.repeat(32) },
      quantization: 'Q8_0',
      parameters: 135e6,
      downloadBytes: 145e6,
      trainedLength: 8192,
      architecture: 'transformer',
      thinks: false,
      cacheBytesPerToken: 23_040,
    },
    suite: {
      name: 'custom',
      version: 1,
      cells: [{ task: 'ladder/soluble', version: 1, settings: { steps: 4 }, tokens: null }],
      count: 10,
    },
    modes: ['direct'],
    budget: 1024,
    seed: 0,
    device: {
      browser: 'Chromium 140',
      platform: 'Linux',
      cores: 2,
      memoryGiB: 8,
      crossOriginIsolated: true,
      jspi: true,
      memory64: true,
      gpu: null,
    },
    ...overrides,
  };
}

export type TrialOverrides = Partial<Omit<Trial, 'sample'>> & {
  /** Merged into a sample whose target is 7 and whose chance is 0.2. */
  sample?: Partial<NonNullable<Trial['sample']>> | null;
};

/** A correct trial, or one whose reply, answer and score agree with the given `outcome`. */
export function makeTrial({ sample = {}, ...overrides }: TrialOverrides = {}): Trial {
  const outcome = overrides.outcome ?? 'correct';
  const facts = sample && { kind: 'number' as const, target: '7', chance: 0.2, ...sample };
  const answer = outcome === 'correct' ? (facts?.target ?? '7') : outcome === 'wrong' ? '3' : null;
  const replied = outcome !== 'too_long' && outcome !== 'error';
  return {
    id: 'ladder/soluble@1:steps=4:seed=0:index=0',
    mode: 'direct',
    endedAt: '2026-01-02T03:05:00.000Z',
    scorer: SCORER_VERSION,
    outcome,
    score: isScored(outcome) ? Number(outcome === 'correct') : null,
    answer,
    sample: facts,
    reply: replied ? (answer ?? 'Let me think.') : null,
    finish: !replied ? null : outcome === 'out_of_budget' ? 'length' : 'stop',
    ...(replied ? {} : { error: { kind: outcome, message: 'The engine gave no reply.' } }),
    decoding: { temperature: 0, maxTokens: 32, think: false },
    usage: replied
      ? { promptTokens: 120, cachedTokens: 0, replyTokens: 2, prefillMs: 400, decodeMs: 50 }
      : null,
    engine: {
      version: 'wllama 3.13.0',
      backend: 'wasm',
      threads: 2,
      build: 'ab'.repeat(32),
      window: 2048,
      chatTemplate: true,
      selfCheck: { difference: 0, tolerance: 0.05, barrier: false },
      loadMs: 900,
    },
    device: 'No GPU, 2 cores, Chromium 140 on Linux',
    ...overrides,
  };
}

const LETTERS = {
  c: 'correct',
  w: 'wrong',
  n: 'no_answer',
  b: 'out_of_budget',
  l: 'too_long',
  e: 'error',
} as const;

/**
 * The trials of one cell, indexed from 0, one for each letter of `outcomes`:
 * c correct, w wrong, n no answer, b out of budget, l too long, e error.
 */
export function makeCellTrials(cellKey: string, outcomes: string, overrides: TrialOverrides = {}): Trial[] {
  return [...outcomes].map((letter, index) =>
    makeTrial({
      id: `${cellKey}:seed=0:index=${index}`,
      outcome: LETTERS[letter as keyof typeof LETTERS],
      ...overrides,
    }),
  );
}

/** A run that planned just these trials' cells and modes, each for as many samples as the shortest has. */
export function recordOf(trials: Trial[], overrides: Partial<Run> = {}): RunRecord {
  const cells = byCell(trials);
  const modes = [...new Set(trials.map(({ mode }) => mode))];
  const count = Math.min(...cells.map((own) => new Set(own.trials.map(({ id }) => id)).size));
  const planned = trials[0] && {
    suite: { name: 'custom', version: 1, cells: cells.map(({ cell }) => cell), count },
    seed: parseId(trials[0].id).seed,
    modes,
  };
  return { run: makeRun({ ...planned, ...overrides }), trials };
}
