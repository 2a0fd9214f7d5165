import { expect, it } from 'vitest';
import { testDevice } from '../../../tests/support/devices.ts';
import { makePass, makeSpeed } from '../../../tests/support/speeds.ts';
import { makeTrial } from '../../../tests/support/trials.ts';
import { findModel } from '../../engines/catalogue/catalogue.ts';
import { guessedPace, measuredPace, passSeconds } from '../suite/pace.ts';
import { curvePace } from './curve-pace.ts';
import { speedSeconds } from './duration.ts';

const record = makeSpeed([1, 1]);
const { model, settings } = record;
const pace = curvePace(record)!;
const secondsOf = ({ usage } = makePass(0)) => (usage.prefillMs + usage.decodeMs) / 1000;

it('predicts a pass deeper than any that it saw', () => {
  expect(passSeconds(16_384, 31, model, pace)).toBeCloseTo(secondsOf(makePass(16_384)));
});

it('goes through a lone warm-up pass, and leaves out hidden and collapsed ones', () => {
  const first = makePass(512, 1, { stage: 'warm-up' });
  expect(passSeconds(512, 31, model, curvePace({ ...record, passes: [first] })!)).toBeCloseTo(
    secondsOf(first),
  );
  const spoilt = [makePass(512, 0.1, { hidden: true }), makePass(8192, 0.01, { stage: 'climb' })];
  const climbEnd = { reason: 'collapse', depth: 8192 } as const;
  expect(curvePace({ ...record, passes: [...record.passes, ...spoilt], climbEnd })).toEqual(pace);
  expect(curvePace({ ...record, passes: [] })).toBeUndefined();
});

it('never has a longer prompt read faster', () => {
  const quicker = curvePace({ ...record, passes: [makePass(512, 1), makePass(4096, 9), makePass(2048, 4)] })!;
  expect(quicker.growth).toEqual({ prefill: 0, decode: 0 });
});

it('takes no shape from short prompts', () => {
  const noisy = curvePace({ ...record, passes: [makePass(64, 1.2), makePass(256, 0.8)] })!;
  expect(passSeconds(32_768, 0, model, noisy) / 32.768 / noisy.prefillMs).toBeCloseTo(5);
  expect(noisy.growth).toBeUndefined();
});

it('keeps its shape when a later run is slower', () => {
  const later = measuredPace([makeTrial({ usage: makePass(1000, 0.5).usage })], model, pace)!;
  expect(passSeconds(16_384, 0, model, later)).toBeCloseTo(2 * passSeconds(16_384, 0, model, pace));
});

it("counts the protocol's time down to nothing", () => {
  const plain = { ...settings, repeats: 1, answers: false, sustainedSeconds: 10 };
  const round = settings.depths.reduce((sum, depth) => sum + passSeconds(depth, 32, model, pace), 0);
  expect(speedSeconds(model, plain, pace).fixed).toBeCloseTo(2 * round + 10);
  const passes = [...record.passes, makePass(2048, 0.1, { stage: 'sustained' })];
  expect(speedSeconds(model, plain, pace, { passes, answers: [] })).toEqual({ fixed: 0, climb: 0 });
  const small = findModel('smollm2-135m-q8_0')!;
  expect(speedSeconds(small, { ...plain, climb: true }, pace).climb).toBeCloseTo(
    passSeconds(8096, 32, small, pace),
  );
});

it('fits five minutes on a GPU a third as fast as the one that is guessed at', () => {
  expect(3 * speedSeconds(model, settings, guessedPace(model, true, testDevice())).fixed).toBeLessThan(300);
});
