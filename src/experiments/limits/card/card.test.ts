import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { planned, right, simulate, solving, wrong } from '../../../../tests/calibration/simulate.ts';
import { makeCellTrials, recordOf } from '../../../../tests/support/trials.ts';
import { cardText } from '../../../cli/card.ts';
import { writeHtmlReport } from '../../../formats/exports/html/report.ts';
import { readRunFile } from '../../../formats/run-file.ts';
import { cardOf } from './card.ts';
import { pictureOf } from './picture.ts';

const GRID = [{ tasks: ['recall/config'], lengths: [512, 768, 1024] }];
const card = ({ run, trials }, name = 'M') => cardOf({ name, runs: [run], trials });
const kinds = ({ rows }) => rows[0].zones.map(({ kind, from, to }) => `${kind} ${from} ${to}`);
const cliff = await simulate(
  (asked) => (asked.cell.tokens <= 768 ? right : wrong)(asked),
  planned('m', GRID, 40),
);

test("a grid's card has the capability's effective length, the score and the commonest mistake", () => {
  const { headline, notes, mistake } = card(cliff);
  expect(headline).toBe('loses recall after about 768 tokens');
  expect(kinds(card(cliff))).toEqual(['holds 512 768', 'uncertain 768 1024', 'fails 1024 1024']);
  expect(notes[0]).toMatch(/^Over all 120 scored answers it gets 67% right/);
  expect(mistake.sentence).toContain('of 40 failures');
  expect(cliff.trials.find(({ id }) => id === mistake.example.id).outcome).toBe('wrong');
});

test('a few samples show neither that it holds nor that it fails', async () => {
  const few = card(
    await simulate(
      solving(({ index }) => index % 2),
      planned('m', GRID, 2),
    ),
  );
  expect(kinds(few)).toEqual(['uncertain 512 1024']);
  expect(few.notes.at(-1)).toBe(
    'More samples would settle whether it does much better than guessing at recall.',
  );
});

test('a search that is plainly above chance, with too small a lead to follow, is not said to guess', () => {
  const trials = makeCellTrials('recall/config@1:tokens=256', 'cww'.repeat(40), { sample: { chance: 0.25 } });
  const search = { axis: 'tokens', minutes: 5, ranges: [{ name: 'recall', from: 256, to: 8192 }] };
  const lead = trials.map((trial, at) => (at < 12 ? { ...trial, outcome: 'correct' } : trial));
  expect(card(recordOf(lead, { search })).rows[0].sentence).toBe(
    'Not yet shown to do much better than guessing. At 256 tokens it got 48 of 120 right, where guessing gets 25%.',
  );
});

test("a server's card has the quantisation that the server states, and not its address", () => {
  const source = { kind: 'endpoint', url: 'http://private.example/v1', model: 'm' };
  const about = (quantization) =>
    card({
      ...cliff,
      run: { ...cliff.run, model: { ...cliff.run.model, engine: 'endpoint', source, quantization } },
    }).about;
  expect(about('Q4_0')).toContain(' · on a server, Q4_0 · ');
  expect(about('unknown')).toContain(' · on a server · ');
});

test('a run with no lengths gives its score, and says that it tells nothing of length', async () => {
  const { headline, rows, notes } = card(
    await simulate(right, planned('m', [{ tasks: ['ladder/soluble'] }], 5)),
  );
  expect([headline, rows]).toEqual([
    expect.stringMatching(/^gets 100% right, where guessing gets \d+%$/),
    [],
  ]);
  expect(notes.at(-1)).toContain('does not say how long');
});

test('another result is drawn only where its cells match', async () => {
  const other = await simulate(right, planned('o', [{ tasks: ['recall/config'], lengths: [768, 1024] }], 5));
  const texts = pictureOf(card(cliff), [card(cliff, 'Same'), card(other, 'Other')]).shapes.map(
    ({ text }) => text,
  );
  expect([texts.includes('Same'), texts.includes('Other')]).toEqual([true, false]);
});

test('a name stays text in the report and in the terminal', () => {
  const label = '<img src=x>\n\u001b[2J';
  const html = writeHtmlReport({ ...cliff, run: { ...cliff.run, label } });
  expect(html).not.toContain('<img');
  expect(html.indexOf('loses recall')).toBeLessThan(html.indexOf('About this run'));
  expect(cardText({ name: label, runs: [cliff.run], trials: cliff.trials }).split('\n')[0]).toBe(
    '<img src=x> [2J loses recall after about 768 tokens.',
  );
});

test("the terminal's example quotes the line at fault, since no prompt numbers its steps", () => {
  const text = readFileSync('public/references/smollm2-360m.longtrack.jsonl');
  const { run, trials } = readRunFile(text).record;
  const located = trials.filter(({ diagnosis }) => diagnosis?.span && /step \d/.test(diagnosis.detail));
  const example = cardText({ name: 'M', runs: [run], trials: located })
    .split('\n')
    .at(-1);
  expect(example).toMatch(/^For example .*the line “.+”/);
  expect(example).not.toMatch(/step \d/);
});
