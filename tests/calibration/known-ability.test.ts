import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { capabilityCurves } from '../../src/core/analysis/capability-curves.ts';
import { summarizeCells } from '../../src/core/analysis/cells.ts';
import { compareRuns } from '../../src/core/analysis/compare/compare-runs.ts';
import { leaderboards } from '../../src/core/analysis/compare/leaderboard.ts';
import { capabilityLengths } from '../../src/core/analysis/effective-length.ts';
import { range } from '../../src/core/lists.ts';
import { writeHtmlReport } from '../../src/formats/exports/html/report.ts';
import { reportOf } from '../../src/library/report-figures.ts';
import { type Asked, fails, planned, right, simulate, type Simulated, solving, wrong } from './simulate.ts';
import { choiceWorld } from './simulate-choice.ts';

const LENGTHS = [512, 640, 768];
const GRID = [{ tasks: ['recall/config'], lengths: LENGTHS }];
const COUNT = 30;
const SEEDS = range(8);

/** The share that each kind of model solves at a length, and its true effective length. */
const FADING = { at: (tokens) => (tokens > 512 ? 0.35 : 0.95), length: 512 };
const FLAT = { at: () => 0.85, length: 768 };
const RIVAL = 0.67;

const able = (ability) => (asked: Asked) => ability.at(asked.cell.tokens);
const thinksOn: Simulated = (asked) => ({ text: `<think>Perhaps ${right(asked)}, but`, finish: 'length' });
const thinksFirst =
  (model: Simulated): Simulated =>
  (asked) =>
    `<think>It may be ${wrong(asked)}.</think>${model(asked)}`;
const now =
  (share: number, fault: Simulated, model: Simulated): Simulated =>
  (asked) =>
    ((asked.index * 7 + asked.seed) % 10 < 10 * share ? fault : model)(asked);

/** Whatever goes wrong, the truth is what the model would score if every trial came to its end. */
const MODELS = {
  'fades with length': [FADING, solving(able(FADING))],
  'thinks, and runs out of budget on what it cannot solve': [
    FADING,
    (asked) => (asked.luck < able(FADING)(asked) ? thinksFirst(right) : thinksOn)(asked),
  ],
  'errs on just what it would get wrong': [FADING, solving(able(FADING), fails('failed'))],
  'is too long on just what it would get wrong': [FADING, solving(able(FADING), fails('too_long'))],
  'errs on much that it would get right': [
    FLAT,
    (asked) => (asked.luck < 0.5 && asked.cell.tokens > 512 ? fails('failed') : solving(able(FLAT)))(asked),
  ],
  'errs now and then': [FLAT, now(0.1, fails('failed'), solving(able(FLAT)))],
};

const covers = ({ low, high }, truth) => low === null || (low <= truth && truth <= high);
const share = (flags) => flags.filter(Boolean).length / flags.length;
const rival = solving(() => RIVAL);
const rivals = [];
for (const seed of SEEDS) rivals.push(await simulate(rival, planned('rival', GRID, COUNT, { seed })));

describe.each(Object.entries(MODELS))('a model that %s', async (_, [ability, model]) => {
  const records = [];
  for (const seed of SEEDS) records.push(await simulate(model, planned('model', GRID, COUNT, { seed })));
  const overall = LENGTHS.reduce((sum, tokens) => sum + ability.at(tokens), 0) / LENGTHS.length;
  const better = overall > RIVAL ? 'a' : 'b';

  test('has its true score in the intervals of its cells, and no figure far from it', () => {
    const cells = records.flatMap((record) => reportOf([record]).cells);
    expect(share(cells.map((cell) => covers(cell, ability.at(cell.tokens))))).toBeGreaterThan(0.87);
    for (const { accuracy, tokens } of cells.filter(({ accuracy }) => accuracy !== null)) {
      expect(Math.abs(accuracy - ability.at(tokens))).toBeLessThan(0.25);
    }
  });

  test('has its true effective length in the intervals, and is never said to go further', () => {
    const found = records.flatMap((record) => [
      ...reportOf([record]).effectiveLengths,
      ...capabilityLengths(capabilityCurves(record.trials), summarizeCells(record.trials)),
    ]);
    expect(found).toHaveLength(2 * SEEDS.length);
    expect(share(found.map((one) => covers(one, ability.length)))).toBeGreaterThan(0.87);
    expect(found.filter(({ tokens }) => tokens > ability.length)).toEqual([]);
  });

  test('is never put on the wrong side of a rival, by a comparison or the leaderboard', () => {
    const compared = records.map((record, seed) => compareRuns(record, rivals[seed]).comparison);
    expect(share(compared.map((one) => covers(one, overall - RIVAL)))).toBeGreaterThan(0.87);
    for (const { verdict } of compared) expect([better, 'undecided']).toContain(verdict);

    const standings = records.map((record, seed) => leaderboards([record, rivals[seed]])[0].standings);
    const own = standings.map((all) => all.find(({ name }) => name === 'model'));
    expect(share(own.map((one) => covers(one, overall)))).toBeGreaterThan(0.87);
    const winners = standings.map((all) =>
      all.find(({ name }) => name === (better === 'a' ? 'model' : 'rival')),
    );
    expect(winners.map(({ rank }) => rank)).toEqual(SEEDS.map(() => 1));
  });

  test('is picked over a slower rival only if it is truly as good', async () => {
    const world = choiceWorld({ rival: [rival], model: [model, 100] }, GRID[0], {
      fixed: ['lookalikes'],
      count: 60,
    });
    const { of, pick } = await world.run(3600);
    expect(covers(of.model, RIVAL - overall)).toBe(true);
    expect([better === 'a' ? 'as_good' : 'worse', 'undecided']).toContain(of.model.status);
    expect([better === 'a' && 'model', 'rival']).toContain(pick.label);
  });

  test('gets the same figures in the HTML report, with what is missing', () => {
    const { document } = parseHTML(writeHtmlReport(records[0]));
    const section = [...document.querySelectorAll('section')].find(
      (one) => one.querySelector('h2').textContent === 'Cells',
    );
    const { cells, caveats } = reportOf([records[0]]);
    for (const [place, row] of [...section.querySelectorAll('tbody tr')].entries()) {
      const [score, interval] = [3, 4].map((column) =>
        row.children[column].textContent.match(/[\d.]+/g).map(Number),
      );
      const { accuracy, least, most, low, high } = cells[place];
      const near = (shares) => shares.map((one) => expect.closeTo(100 * one, -0.01));
      expect([score, interval]).toEqual([
        near(accuracy === null ? [least, most] : [accuracy]),
        near([low, high]),
      ]);
    }
    expect(caveats.length > 0).toBe(cells.some(({ missing }) => missing > 0));
    for (const caveat of caveats) expect(document.body.textContent).toContain(caveat);
  });
});
