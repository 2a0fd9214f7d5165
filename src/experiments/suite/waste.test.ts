import { expect, it } from 'vitest';
import { fakeEngines } from '../../../tests/support/fake-engine.ts';
import { makeRun } from '../../../tests/support/trials.ts';
import { cellsOf } from './cell-grid.ts';
import { runSuite } from './run-suite.ts';
import { createSampleService } from './sample-service.ts';
import { sizeCell } from './sized-cell.ts';

it('a run loads its model once, and makes each sample while the model answers the one before', async () => {
  const cells = cellsOf({ tasks: ['ladder/soluble'], settings: { steps: [2] }, lengths: [1024, 4096] });
  const run = makeRun({ modes: ['direct', 'reasoning'], suite: { name: 'x', version: 1, cells, count: 2 } });
  const samples = createSampleService();
  let prepared = 0;
  const preparedAtReply: number[] = [];
  const { host, log } = fakeEngines({ reply: () => String(preparedAtReply.push(prepared)) });
  await runSuite({
    record: { run, trials: [] },
    cells: cells.map((cell) => sizeCell(cell)),
    host,
    samples: { ...samples, prepare: (...given) => (prepared++, samples.prepare(...given)) },
    store: { saveTrial: async () => undefined },
  });
  expect(preparedAtReply).toEqual([2, 3, 4, 5, 6, 7, 8, 8]);
  expect(log.windows).toHaveLength(1);
  expect(log.open).toBe(0);
});
