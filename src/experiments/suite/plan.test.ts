import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeCellTrials, makeRun, makeTrial } from '../../../tests/support/trials.ts';
import { type CellGrid, cellsOf } from './cell-grid.ts';
import { measuredPace, trialSeconds } from './pace.ts';
import { fitToTime, type PlanRequest, planRun } from './plan.ts';
import { sizeCell } from './sized-cell.ts';
import { secondsLeft } from './time-left.ts';

const { model } = makeRun();
const pace = { prefillMs: 2, decodeMs: 20, measured: true };
const tasks = ['ladder/soluble'];

function request(grid: CellGrid, overrides: Partial<PlanRequest> = {}): PlanRequest {
  const suite = { name: 'custom', version: 1, count: 10 };
  return {
    model,
    pace,
    suite,
    cells: cellsOf(grid).map((cell) => sizeCell(cell)),
    modes: ['direct'],
    budget: 1024,
    ...overrides,
  };
}

it('lists the cells past the window, keeps them in the suite, and counts no work for them', () => {
  const plan = planRun(request({ tasks, lengths: [1024, 8192, 32_768] }));
  expect(plan.pastWindow.map(({ tokens }) => tokens)).toEqual([32_768]);
  expect(plan).toMatchObject({ trials: 30, promptTokens: 10 * (1024 + 8192), window: 8192 });
});

it('counts the budget against the window in reasoning mode', () => {
  expect(planRun(request({ tasks, lengths: [8192] }, { modes: ['reasoning'] })).pastWindow).toHaveLength(1);
});

it('leaves out, with the reason, a cell that has no samples or no likelihood mode', () => {
  const tooShort = planRun(request({ tasks, settings: { steps: [4, 4000] }, lengths: [512] }));
  expect(tooShort.suite.cells).toHaveLength(1);
  expect(tooShort.refused[0]!.reason).toMatch(/at least \d+ tokens/);
  const wholeState = planRun(request({ tasks, settings: { ask: ['state'] } }, { modes: ['likelihood'] }));
  expect(wholeState.refused[0]!.reason).toMatch(/no likelihood mode/);
});

it('says so when swaps have fewer than five variables', () => {
  const { caveats } = planRun(request({ tasks: ['ladder/general-finite'], settings: { variables: [4] } }));
  expect(caveats).toHaveLength(1);
});

it('refuses more trials than a run may hold', () => {
  const suite = { name: 'custom', version: 1, count: 1_000_001 };
  expect(() => planRun(request({ tasks }, { suite }))).toThrow(/limit of 1000000/);
});

it('fits a suite to the time, dropping its longest cells before it runs short of samples', () => {
  const full = request({ tasks, settings: { steps: [2] }, lengths: [512, 1024, 4096] });
  fc.assert(
    fc.property(fc.integer({ min: 15, max: 2000 }), (seconds) => {
      const { suite, seconds: planned } = planRun({ ...full, ...fitToTime(full, seconds) });
      expect(planned).toBeLessThanOrEqual(seconds);
      expect(planned).toBeGreaterThan(0.85 * seconds);
      expect(suite.count).toBeGreaterThanOrEqual(8);
      expect(suite.cells[0]!.tokens).toBe(512);
    }),
  );
});

it('measures a pace that predicts the trials it came from, and gives no credit for cached tokens', () => {
  const usage = { promptTokens: 900, cachedTokens: 0, replyTokens: 8, prefillMs: 3000, decodeMs: 400 };
  const measured = measuredPace([makeTrial({ usage })], model, pace)!;
  expect(trialSeconds(1000, 'direct', 1, model, measured)).toBeCloseTo(3.4);
  const cached = measuredPace([makeTrial({ usage: { ...usage, cachedTokens: 450 } })], model, pace)!;
  expect(cached.prefillMs).toBeGreaterThan(1.8 * measured.prefillMs);
  expect(measuredPace([makeTrial({ outcome: 'error' })], model, pace)).toBeUndefined();
});

it('counts the time left down from the plan to nothing', () => {
  const plan = planRun(request({ tasks, settings: { steps: [2] }, lengths: [512, 4096] }));
  const left = (done: number) =>
    secondsLeft(
      { run: makeRun({ suite: plan.suite }), trials: makeCellTrials('x', 'c'.repeat(done)) },
      plan.suite.cells.map((cell) => sizeCell(cell)),
      pace,
    );
  expect(left(0)).toBeCloseTo(plan.seconds);
  expect(left(19)).toBeCloseTo(trialSeconds(4096, 'direct', 1, model, pace));
  expect(left(20)).toBe(0);
});

it('fits more questions into the time when they share a cached context', () => {
  const cached = { ...model, engine: 'gguf', architecture: 'transformer' } as const;
  const fitted = (questions: number) => {
    const asked = request(
      { tasks: ['recall/config'], settings: { questions: [questions] }, lengths: [4096] },
      { model: cached },
    );
    return planRun({ ...asked, ...fitToTime(asked, 200) });
  };
  expect(fitted(8).suite.count).toBeGreaterThan(5 * fitted(1).suite.count);
  expect(fitted(8).seconds).toBeLessThanOrEqual(200);
});
