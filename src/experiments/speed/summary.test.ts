import { expect, it } from 'vitest';
import { testDevice, testGpu } from '../../../tests/support/devices.ts';
import { makePass, makeSpeed } from '../../../tests/support/speeds.ts';
import { DEFAULT_SPEED_SETTINGS, type SpeedRecord } from './record.ts';
import { summarizeSpeed } from './summary.ts';

const usual = makeSpeed();
const changed = (changes: Partial<SpeedRecord>) => makeSpeed(undefined, changes);
const settings = (changes: object) => changed({ settings: { ...DEFAULT_SPEED_SETTINGS, ...changes } });
const engine = (changes: object) => changed({ engine: { ...usual.engine, ...changes } });
const withPass = (changes: object) => changed({ passes: usual.passes.with(0, makePass(512, 1, changes)) });
const simulated = testDevice({ gpu: testGpu({ software: true }) });

it('reads the score and the curves off the passes', () => {
  const { score, curve, longest } = summarizeSpeed(makeSpeed([2, 2, 2]));
  // 6,656 tokens are read in 11,840 ms and 96 written in 2,111.875, at a speed of 1.
  expect(score!.value).toBeCloseTo((2 * 6752) / 13.951875);
  expect(curve[2]).toMatchObject({ depth: 4096, passes: 3 });
  expect(curve[2]!.prefill!.value).toBeCloseTo(1000);
  expect(curve[2]!.decode!.value).toBeCloseTo(80);
  expect(curve[2]!.firstTokenMs!.value).toBeCloseTo(4096);
  expect(longest).toBe(4096);
});

it.each([
  ['the protocol as it stands', usual, true, []],
  ['the optional tests', settings({ climb: true, sustainedSeconds: 600 }), true, []],
  ['the same file from disk', changed({ model: { ...usual.model, id: 'file' } }), true, []],
  ['another file at its address', engine({ build: 'sha256:0' }), false, ['build']],
  ['another release of the engine', engine({ version: 'wllama 9' }), false, ['build']],
  ['another protocol', changed({ protocol: 2 }), false, []],
  ['other depths', settings({ depths: [512] }), false, ['settings']],
  ['threads set by hand', settings({ threads: 2 }), true, ['settings']],
  ['a GPU left unused', settings({ cpuOnly: true }), true, ['settings']],
  ['a software adapter', changed({ device: simulated }), true, ['software']],
  ['one that is not used', { ...engine({ backend: 'wasm' }), device: simulated }, true, []],
  ['a hidden tab', withPass({ hidden: true }), true, ['hidden']],
  ['a cache', withPass({ usage: { ...makePass(512).usage, cachedTokens: 100 } }), true, ['counts']],
  ['a short reply', withPass({ usage: { ...makePass(512).usage, replyTokens: 9 } }), true, ['counts']],
  ['a machine that gets hot', makeSpeed([1, 1, 0.9, 0.8, 0.8]), true, ['slowing']],
  ['one that gets faster', makeSpeed([0.8, 0.9, 1, 1, 1]), true, []],
  ['a killed tab', changed({ status: 'interrupted' }), true, ['incomplete']],
])('says what %s makes of the headline and the flags', (_, record, isHeadline, kinds) => {
  const summary = summarizeSpeed(record);
  expect([summary.isHeadline, summary.flags.map(({ kind }) => kind)]).toEqual([isHeadline, kinds]);
});

it('makes no score of a part of a repeat, or of times of zero', () => {
  expect(summarizeSpeed(changed({ passes: usual.passes.slice(0, 2) })).score).toBeNull();
  const passes = usual.passes.map((pass) => ({ ...pass, usage: { ...pass.usage, prefillMs: 0 } }));
  expect(summarizeSpeed(changed({ passes })).score).toBeNull();
});
