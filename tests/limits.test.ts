import { createReadStream } from 'node:fs';
import { mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readBytes } from '../src/cli/streams.ts';
import { GENERATORS } from '../src/core/tasks/generators.ts';
import { generateSample } from '../src/core/tasks/sample.ts';
import { parseTokens } from '../src/core/tasks/settings.ts';
import { extendRun } from '../src/experiments/suite/extend.ts';
import { planRun } from '../src/experiments/suite/plan.ts';
import { sizeCell } from '../src/experiments/suite/sized-cell.ts';
import { readQuestions } from '../src/formats/datasets/questions.ts';
import { readDataset } from '../src/formats/datasets/read-dataset.ts';
import { readRunFile, writeRunFile } from '../src/formats/run-file.ts';
import { classifyMachine } from '../src/lab/classify/classify.ts';
import { parseStateMachine } from '../src/lab/classify/file.ts';
import { makeRun } from './support/trials.ts';

vi.mock('node:fs', async (original) => ({ ...(await original<object>()), createReadStream: vi.fn() }));

const refusal = (limit: string) =>
  expect.objectContaining({ name: 'InputError', message: expect.stringContaining(`limit of ${limit}`) });

/** Has only these fields. Reading any other, as doing the work would, throws. */
const only = <T>(fields: object = {}) =>
  new Proxy(fields, {
    get(_, name) {
      if (name in fields) return Reflect.get(fields, name);
      throw new Error(`The work began: ${String(name)} was read.`);
    },
  }) as T;

describe('16M tokens in a sample', () => {
  test('as a typed length', () => {
    expect(parseTokens('16M')).toBe(2 ** 24);
    expect(() => parseTokens(2 ** 24 + 1)).toThrow(refusal('16M'));
  });

  test('in an id, with nothing generated', () => {
    const generate = vi.spyOn(GENERATORS, 'get');
    onTestFinished(() => generate.mockRestore());
    generateSample('recall/config@1:tokens=512:seed=0:index=0');
    expect(() => generateSample('recall/config@1:tokens=16777217:seed=0:index=0')).toThrow(refusal('16M'));
    expect(generate).toHaveBeenCalledOnce();
  });
});

describe('1,000,000 trials in a run', () => {
  const run = makeRun();
  const suite = { ...run.suite, count: 1_000_001 };

  test('in a plan, with nothing timed', () => {
    const cells = suite.cells.map((cell) => sizeCell(cell));
    expect(() => planRun({ ...run, suite, cells, pace: only() })).toThrow(refusal('1000000'));
  });

  test('when a run is added to', () => {
    const extend = (total: number) => extendRun(run, { samples: total - run.suite.count, lengths: [] });
    expect(extend(1_000_000).suite.count).toBe(1_000_000);
    expect(() => extend(1_000_001)).toThrow(refusal('1000000'));
  });

  test("in a run file's header, with no trial read", () => {
    const text = [...writeRunFile({ run: { ...run, suite }, trials: [] }), 'not a trial\n'].join('');
    expect(() => readRunFile(Buffer.from(text))).toThrow(refusal('1000000'));
  });

  test('in a dataset, with no row read', async () => {
    await expect(readQuestions(only({ length: 1_000_001 }), only(), vi.fn())).rejects.toThrow(
      refusal('1,000,000'),
    );
  });
});

describe('512 MiB in an import', () => {
  const size = 512 * 2 ** 20 + 1;

  test('in a run file or a dataset, with no byte read', async () => {
    expect(() => readRunFile(only({ length: size }))).toThrow(refusal('512 MiB'));
    await expect(readDataset([only({ path: 'a.csv', size })])).rejects.toThrow(refusal('512 MiB'));
  });

  test('on the command line, with the file never opened', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'longtrack-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    const path = join(folder, 'sparse');
    await writeFile(path, '');
    await truncate(path, size);
    await expect(readBytes(path)).rejects.toThrow(refusal('512 MiB'));
    expect(createReadStream).not.toHaveBeenCalled();
  });

  test('in a zip, by the size that it states: unpacking would find it damaged', async () => {
    const zip = Buffer.from(zipSync({ 'a.txt': Buffer.from('a') }));
    zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
    await expect(readDataset([{ path: 'a.zip', size: zip.length, bytes: async () => zip }])).rejects.toThrow(
      refusal('512 MiB'),
    );
  });
});

describe('a machine', () => {
  test('of over 64 states, with no move read', () => {
    expect(() => parseStateMachine('{"states": 65, "moves": "not read"}')).toThrow(refusal('64'));
    expect(() => classifyMachine({ states: 65, moves: only() })).toThrow(refusal('64'));
  });

  test('of over 1,000,000 elements, with the rest of its 20! never made', () => {
    const states = [...Array(20).keys()];
    const moves = { swap: [1, 0, ...states.slice(2)], turn: [...states.slice(1), 0] };
    expect(() => classifyMachine({ states: 20, moves })).toThrow(refusal('1,000,000'));
  });
});
