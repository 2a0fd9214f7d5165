import { expect, test } from 'vitest';
import { fakeEngines, hostOf } from '../../../tests/support/fake-engine.ts';
import { servedModel } from '../../../tests/support/page-models.ts';
import { makeRun } from '../../../tests/support/trials.ts';
import { trialKey } from '../../core/records/trial.ts';
import { estimateTokens } from '../../core/tasks/length.ts';
import { EngineError } from '../../engines/engine-error.ts';
import { cellsOf } from './cell-grid.ts';
import { runSuite } from './run-suite.ts';
import { createSampleService } from './sample-service.ts';
import { canResume } from './schedule.ts';
import { sizeCell } from './sized-cell.ts';

const cells = cellsOf({ tasks: ['ladder/aperiodic'], lengths: [512, 2048, 8192] });

/** Resumes one run on a server with this window, and gives how many samples were sent and are now `too_long`. */
function server(tellsWindow: boolean, model = servedModel('s')) {
  const run = makeRun({ model, suite: { name: 'custom', version: 1, cells, count: 3 } });
  const stored = new Map();
  const record = () => ({ run, trials: [...stored.values()] });
  async function resume(window: number) {
    let sent = 0;
    const { createEngine } = fakeEngines({
      reply({ prompt }) {
        if (estimateTokens(prompt) > window) throw new EngineError('too_long', 'It does not fit.');
        return '0';
      },
    });
    const engine = createEngine();
    const load = async (request) => ({
      ...(await engine.load(request)),
      window: tellsWindow ? window : null,
    });
    await runSuite({
      record: record(),
      cells: cells.map((cell) => sizeCell(cell)),
      host: hostOf(() => ({ ...engine, load })),
      samples: createSampleService(),
      store: { saveTrial: async (_, trial) => void stored.set(trialKey(trial), trial) },
      onStep: () => sent++,
    });
    return [
      sent,
      record().trials.filter(({ outcome }) => outcome === 'too_long').length,
      canResume(record()),
    ];
  }
  return resume;
}

test('what was too long is asked again only once the window that a server tells has grown', async () => {
  const resume = server(true);
  expect(await resume(1024)).toEqual([9, 6, true]);
  expect(await resume(1024)).toEqual([0, 6, true]);
  expect(await resume(4096)).toEqual([6, 3, true]);
  expect(await resume(16_384)).toEqual([3, 0, false]);
});

test('a server that tells no window gets one sample that is still too long', async () => {
  const resume = server(false);
  expect(await resume(1024)).toEqual([9, 6, true]);
  expect(await resume(1024)).toEqual([1, 6, true]);
  expect(await resume(4096)).toEqual([4, 3, true]);
  expect(await resume(16_384)).toEqual([3, 0, false]);
});

test('what is past the trained length is never asked again', async () => {
  const resume = server(true, { ...servedModel('s'), trainedLength: 1536 });
  expect(await resume(1536)).toEqual([9, 6, false]);
  expect(await resume(1536)).toEqual([0, 6, false]);
});
