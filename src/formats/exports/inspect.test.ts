import { expect, test } from 'vitest';
import { makeDataset } from '../../../tests/support/dataset.ts';
import { exportedTexts, mixedRun, textsOf } from '../../../tests/support/exported.ts';
import { scriptedRun } from '../../../tests/support/scripted-run.ts';
import { makeCellTrials, recordOf } from '../../../tests/support/trials.ts';
import { generateSample } from '../../core/tasks/sample.ts';
import { cellKey } from '../../core/tasks/sample-id.ts';
import { NO_SOURCES } from '../../core/tasks/source.ts';
import { shorten } from '../../display/format.ts';
import { inspectFiles } from './inspect.ts';
import { Prompts } from './prompts.ts';

const { files } = await exportedTexts(await mixedRun(), 'inspect');
const [ladder, market] = Object.values(files).map((text) => JSON.parse(text));
const ID = 'ladder/soluble@2:steps=4:seed=0:index=';
const sample = (id: string) => ladder.samples.find((one) => one.id === ID + id);

test('each task has a log that the viewer lists, with its samples last', () => {
  expect(Object.keys(files)).toEqual([
    expect.stringMatching(/^2026-01-02T03-04-05_ladder-soluble_\w+\.json$/),
    expect.stringMatching(/^2026-01-02T03-04-05_pattern-market_\w+\.json$/),
  ]);
  expect(Object.keys(ladder)).toEqual(['version', 'status', 'eval', 'plan', 'results', 'stats', 'samples']);
  expect(new Set(ladder.samples.map(({ id }) => id)).size).toBe(11);
});

test('a sample has the prompt of its mode, and its verdict', () => {
  const { input, target } = generateSample(`${ID}1`);
  expect(sample('1 direct')).toMatchObject({
    input,
    target,
    scores: { direct: { value: 'C', answer: target } },
  });
  expect(sample('0 direct').scores.direct.value).toBe('I');
  expect(sample('1 reasoning').input).toContain('Think step by step');
});

test('missing outcomes have no score, and leave a range in place of an accuracy', () => {
  for (const index of [4, 5, 6]) expect(sample(`${index} direct`).scores).toEqual({});
  expect(sample('4 direct').error.message).toContain('Too long');
  expect(ladder.results.scores).toMatchObject([
    {
      name: 'direct',
      scored_samples: 4,
      unscored_samples: 3,
      metrics: { least: { value: 3 / 7 }, most: { value: 6 / 7 } },
    },
    { name: 'reasoning', metrics: { accuracy: { value: 1 } } },
  ]);
  expect(ladder.results.scores[0].metrics.accuracy).toBeUndefined();
  expect(ladder.results.metadata.caveats.join()).toContain('1 not yet judged');
});

test('a probability has a number for a score, and skill in place of accuracy', () => {
  expect(market.results.scores[1]).toMatchObject({
    name: 'reasoning_probability',
    metrics: { skill: { value: 1 } },
  });
  expect(market.samples.at(-1).scores).toMatchObject({ reasoning_probability: { value: 1 } });
});

test("a dataset's prompt is there with its source; without it, or with another target, a note says why not", async () => {
  const { sources, cell } = makeDataset({ targets: ['Ada', 'Bo'] });
  const inputOf = async (target: string, given = sources) => {
    const trials = makeCellTrials(cellKey(cell), 'c', { sample: { target } });
    const { files, notices } = await exportedTexts(recordOf(trials), 'inspect', given);
    return { ...JSON.parse(Object.values(files)[0]!).samples[0], notices };
  };
  expect(await inputOf('Ada | Bo')).toMatchObject({ target: ['Ada', 'Bo'], notices: [] });
  expect((await inputOf('Ada | Bo')).input).toContain('A secret document');
  const absent = await inputOf('Ada | Bo', new Map());
  expect(absent.input).toMatch(/^\[The prompt could not be made again. It needs the dataset/);
  expect(absent.notices.join()).toContain('1 prompt that could not be made');
  expect(absent.scores.direct.value).toBe('C');
  expect((await inputOf('Cy')).input).toContain('another target');
});

test('a big run stays under the size: long prompts lose their middles, and then the log is split', async () => {
  const record = await scriptedRun([{ tasks: ['recall/config'], lengths: [512, 8192] }], 6, () => true);
  const within = async (bytes: number) => {
    const notices: string[] = [];
    const made = await inspectFiles(record, new Prompts(NO_SOURCES), (one) => notices.push(one), bytes);
    const texts = Object.values(textsOf(made));
    for (const text of texts) expect(Buffer.byteLength(text)).toBeLessThan(bytes + 2500);
    return { notices, logs: texts.length, samples: texts.flatMap((text) => JSON.parse(text).samples) };
  };
  const one = await within(80_000);
  expect(one).toMatchObject({ logs: 1, notices: [expect.stringContaining('6 long prompts')] });
  expect(one.samples[0].input).toBe(generateSample(one.samples[0].id).input);
  expect(one.samples[11].input).toMatch(/characters are left out.*Answer with .* only\.$/s);

  const split = await within(12_000);
  expect(split.logs).toBeGreaterThan(2);
  expect(split.samples.map(({ id }) => id).sort()).toEqual(record.trials.map(({ id }) => id).sort());
});

test('shortening never splits a character', () => {
  expect(shorten('😀'.repeat(10), 6)).toMatch(/^😀\n\[… 16 characters.*\n😀$/u);
});
