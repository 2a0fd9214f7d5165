import { findModel } from '../../src/engines/catalogue/catalogue.ts';
import {
  DEFAULT_SPEED_SETTINGS,
  HEADLINE,
  type Pass,
  PROTOCOL,
  type SpeedRecord,
} from '../../src/experiments/speed/record.ts';
import { testDevice } from './devices.ts';

/** At a `speed` of 1, a short prompt is read at 1,000 tokens a second and a reply written at 50. */
export function makePass(depth: number, speed = 1, changes: Partial<Pass> = {}): Pass {
  const prefillMs = (depth * (1 + depth / 4096)) / speed;
  const decodeMs = (31 * 20 * (1 + depth / 16_384)) / speed;
  return {
    stage: 'repeat',
    round: 0,
    depth,
    startMs: 0,
    usage: { promptTokens: depth, cachedTokens: 0, replyTokens: 32, prefillMs, decodeMs },
    firstTokenMs: prefillMs + 5,
    wallMs: prefillMs + decodeMs + 5,
    hidden: false,
    charging: true,
    ...changes,
  };
}

/** A whole headline measurement, with a repeat at each of these speeds. */
export function makeSpeed(
  speeds = [1, 1.02, 0.99, 1.01, 0.98],
  changes: Partial<SpeedRecord> = {},
): SpeedRecord {
  const settings = changes.settings ?? DEFAULT_SPEED_SETTINGS;
  return {
    id: 'speed',
    createdAt: '2026-01-02T03:04:05.000Z',
    release: '0.1.0',
    protocol: PROTOCOL,
    model: findModel(HEADLINE.model)!,
    settings,
    machine: { name: 'Laptop', powerMode: '' },
    device: testDevice(),
    engine: {
      version: HEADLINE.engine,
      backend: 'webgpu',
      threads: null,
      build: HEADLINE.build,
      window: 4352,
      chatTemplate: true,
      selfCheck: null,
      loadMs: 900,
      downloadMs: 40,
      compileMs: 1500,
    },
    status: 'done',
    passes: speeds.flatMap((speed, round) =>
      settings.depths.map((depth) => makePass(depth, speed, { round })),
    ),
    answers: [
      { id: 'ladder/r-trivial@1:steps=1:seed=0:index=0', reply: '4', answer: '4' },
      { id: 'ladder/aperiodic@1:steps=1:seed=0:index=1', reply: '2.', answer: '2' },
    ],
    climbEnd: null,
    ...changes,
  };
}
