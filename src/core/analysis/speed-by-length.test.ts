import { expect, test } from 'vitest';
import { makeTrial } from '../../../tests/support/trials.ts';
import { speedByLength } from './speed-by-length.ts';

const timed = (promptTokens: number, cachedTokens: number, prefillMs: number, device = 'Laptop') =>
  makeTrial({ device, usage: { promptTokens, cachedTokens, prefillMs, replyTokens: 5, decodeMs: 200 } });

test('speed leaves out cached tokens, and the first token of a reply', () => {
  const trials = [timed(1000, 0, 1000), timed(1000, 400, 2000), timed(1000, 999, 1), timed(4000, 0, 16_000)];
  const [curve] = speedByLength([...trials, makeTrial({ outcome: 'too_long' })]);
  expect(curve!.points).toMatchObject([
    { tokens: 1000, reading: { low: 475, median: 650, high: 825 }, writing: { median: 20 } },
    { tokens: 4000, reading: { median: 250 } },
  ]);
});

test('devices are never pooled', () => {
  const curves = speedByLength([timed(1000, 0, 1000), timed(1000, 0, 100, 'Desktop')]);
  expect(curves.map(({ setup, points }) => [setup, points[0]!.reading!.median])).toEqual([
    ['Laptop (wasm)', 1000],
    ['Desktop (wasm)', 10_000],
  ]);
});
