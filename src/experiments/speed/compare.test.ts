import { expect, it } from 'vitest';
import { makeSpeed } from '../../../tests/support/speeds.ts';
import { agreementOf, differences, rankSpeeds } from './compare.ts';

const own = makeSpeed();
const fast = makeSpeed([3, 3.1, 2.9], { id: 'fast', imported: true, createdAt: '2027-01-01T00:00:00Z' });
const empty = makeSpeed([], { id: 'empty', status: 'stopped', createdAt: '2028-01-01T00:00:00Z' });
const unlike = makeSpeed([9, 9], { id: 'unlike', engine: { ...own.engine, build: 'sha256:0' } });

it('ranks like results against this machine, and unlike ones apart', () => {
  const [headline, other] = rankSpeeds([unlike, empty, own, fast]);
  expect(headline!.placings.map(({ record, rank }) => [record.id, rank])).toEqual([
    ['fast', 1],
    ['speed', 2],
    ['empty', null],
  ]);
  const { ratio } = headline!.placings[0]!;
  expect(ratio!.value).toBeCloseTo(3);
  expect(ratio!.low).toBeLessThan(2.9);
  expect(other!.placings).toMatchObject([{ record: unlike, ratio: null }]);
});

it('makes the chosen result the baseline of the first ranking', () => {
  expect(rankSpeeds([own, fast], 'fast')[0]!.placings[1]!.ratio!.value).toBeCloseTo(1 / 3);
  expect(rankSpeeds([own, unlike], 'unlike')[0]!.baseline).toBe(unlike);
});

it.each(['interrupted', 'stopped', 'failed'])('takes no %s result as the baseline unasked', (status) => {
  const part = makeSpeed([2], { id: 'part', status, createdAt: '2029-01-01T00:00:00Z' });
  const baselineOf = (...records) => rankSpeeds(records)[0]!.baseline;
  expect([baselineOf(part, own), baselineOf(part, fast), baselineOf(empty, part)]).toEqual([own, fast, part]);
});

it('names what makes two results unlike', () => {
  expect(differences(own, unlike)).toEqual(['model build']);
  expect(differences(own, { ...own, protocol: 2, settings: { ...own.settings, replyTokens: 8 } })).toEqual([
    'protocol',
    'token counts',
  ]);
  const on = (version: string) => ({ ...own, engine: { ...own.engine, version, backend: 'wasm' } });
  expect(differences(own, on(own.engine.version))).toEqual([]);
  expect(differences(on('llama-server b1 at a:80'), on('llama-server b1 at b:80'))).toEqual([]);
  expect(differences(on('llama-server b1 at a:80'), on('llama-server b2 at a:80'))).toEqual(['engine']);
  const mlc = (quantization: string) => ({
    ...own,
    model: { ...own.model, engine: 'webllm' as const, quantization },
  });
  expect(differences(mlc('q4f16_1'), mlc('q4f32_1'))).toEqual(['model build']);
});

it('counts the same answers, whatever their wording, among the samples that both replied to', () => {
  const replying = (...replies: [string | null, string | null][]) => ({
    ...own,
    answers: replies.map(([reply, answer], index) => ({ id: String(index), reply, answer })),
  });
  const a = replying(
    ['1', '1'],
    ['2', '2'],
    ['3', '3'],
    ['hm', null],
    ['oh', null],
    [null, null],
    ['7', '7'],
  );
  const b = replying(['1', '1'], ['2.', '2'], ['4', '4'], ['hm', null], ['ah', null], ['6', '6']);
  expect(agreementOf(a, b)).toMatchObject({
    shared: 5,
    same: 3,
    differing: [{ id: '1' }, { id: '2' }, { id: '4' }],
  });
});
