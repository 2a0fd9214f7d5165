import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { fails, right, type Simulated, solving, wrong } from '../../../tests/calibration/simulate.ts';
import { choiceWorld } from '../../../tests/calibration/simulate-choice.ts';
import { randomFrom } from '../../core/tasks/random.ts';
import { EngineError } from '../../engines/engine-error.ts';
import { choiceHtml } from './html.ts';
import { choiceMarkdown } from './markdown.ts';
import { headline, remarks, setupsTable } from './words.ts';

const GRID = { tasks: ['ladder/aperiodic'], settings: { steps: [6] }, lengths: [256] };
const TWO_LENGTHS = { ...GRID, lengths: [256, 384] };
const HOUR = 3600;

/** Right on the same samples whichever set-up it is, as builds of one model mostly are. */
const able =
  (share: number): Simulated =>
  (asked) =>
    (randomFrom(asked.id).fraction() < share ? right : wrong)(asked);

describe('with time enough', async () => {
  const world = choiceWorld(
    {
      full: [able(0.8), 1000],
      slower: [able(0.8), 1500],
      sound: [able(0.78), 600],
      broken: [able(0.3), 300],
    },
    GRID,
  );
  const result = await world.run(HOUR);

  test('the pick is the quickest that is as good, and every set-up is decided', () => {
    expect(result.setups.map(({ status }) => status)).toEqual(['reference', 'as_good', 'as_good', 'worse']);
    expect(headline(result)).toBe(
      'Run sound: it is the quickest that is shown to be within 10 points of full, at 0.6 s an answer against 1 s.',
    );
    expect(result.of.sound.low < 0.02 && 0.02 < result.of.sound.high).toBe(true);
    expect(world.now).toBeLessThan(0.2 * 1000 * HOUR);
  });

  test('a clear loser is dropped early, each set-up is loaded once, and a context has several questions', () => {
    expect(result.of.broken.score.scored).toBeLessThan(result.of.sound.score.scored / 3);
    expect(world.loads).toEqual(['full', 'slower', 'sound', 'broken']);
    expect(result.cells[0].settings.questions).toBeGreaterThan(1);
  });

  test('no sample of the pilot counts, and running it again asks nothing', async () => {
    expect(result.of.sound.pairs.every(([{ id }]) => id.includes(':seed=0:'))).toBe(true);
    const asked = world.asked.length;
    expect(setupsTable(await world.run(HOUR))).toEqual(setupsTable(result));
    expect(world.asked).toHaveLength(asked);
  });

  test('the exports hold the answer, and a label stays text in them', () => {
    const label = '<b id=x>|[a](http://b) @c';
    const odd = {
      ...result,
      setups: result.setups.map((one, place) => (place === 3 ? { ...one, label } : one)),
    };
    odd.pick = odd.setups[2];
    const { document } = parseHTML(choiceHtml(odd));
    expect(document.querySelector('h1').textContent).toBe(headline(result));
    expect(document.querySelector('svg').textContent).toContain(label);
    expect(document.querySelector('#x')).toBeNull();
    expect(document.querySelector('details').textContent).toMatch(/: \d+.*, sample \d/s);
    expect(choiceMarkdown(odd)).toMatch(
      /^## Run sound.*\| \\<b id=x\\>\\\|\\\[a\\\]\(http\\:\/\/b\) \\@c \| Worse \|/s,
    );
  });
});

test('with little time nothing is called as good, and it says what that would take', async () => {
  const world = choiceWorld({ full: [able(0.9)], same: [able(0.9), 500] }, GRID);
  const result = await world.run(25);
  expect(headline(result)).toMatch(/^Stay with full for now: same is quicker, but not yet shown/);
  expect(remarks(result)).toEqual([expect.stringMatching(/takes at least 44 contexts, and same had \d+/)]);
  expect(world.now).toBeLessThan(26_100);
  expect((await world.run(HOUR)).pick.label).toBe('same');
});

test('a stop loses no trial, and the same choice goes on to the same answer', async () => {
  const contenders = { full: [able(0.8)], sound: [able(0.79), 500] };
  const [whole, broken] = [choiceWorld(contenders, GRID), choiceWorld(contenders, GRID)];
  const stop = new AbortController();
  const onTurn = () => broken.asked.length > 100 && stop.abort();
  await expect(broken.run(HOUR, { signal: stop.signal, onTurn })).rejects.toThrow('Stopped');
  expect((await broken.run(HOUR)).pick.label).toBe((await whole.run(HOUR)).pick.label);
  expect(new Set(broken.asked).size).toBe(broken.asked.length);
});

test('a set-up that fails, hangs or does not fit is named, and the others go on', async () => {
  const dies = () => {
    throw new EngineError('server', 'The server refused the API key.');
  };
  const short = (asked) => (asked.cell.tokens > 256 ? fails('too_long') : right)(asked);
  const shy = solving(() => 0.5, fails('failed'));
  const world = choiceWorld(
    { full: [right], dies: [dies, 1], short: [short, 1], shy: [shy, 1], sound: [right, 500] },
    TWO_LENGTHS,
  );
  const result = await world.run(HOUR);
  expect(setupsTable(result).rows.map(([, verdict]) => verdict)).toEqual([
    'Reference',
    'Failed',
    'Does not fit',
    'Failed',
    'As good, the pick',
  ]);
  expect(result.setups.slice(1, 4).map(({ status, loss }) => [status, loss])).toEqual(
    Array(3).fill(['undecided', null]),
  );
  expect(remarks(result)[0]).toBe('dies: failed. The server refused the API key.');
});

test('a break at one length is worse, though the mean would hold', async () => {
  const grid = { ...GRID, lengths: [256, 288, 320, 352] };
  const broken = (asked) => (asked.cell.tokens === 352 ? wrong : right)(asked);
  const result = await choiceWorld({ full: [right], broken: [broken, 500] }, grid, { maxLoss: 0.4 }).run(
    HOUR,
  );
  expect(result.of.broken).toMatchObject({ loss: 0.25, status: 'worse' });
  expect(setupsTable(result).rows[1][1]).toBe('Worse: 352 tokens');
});

describe('the pilot', () => {
  const grid = { tasks: ['ladder/aperiodic', 'ladder/general-finite'], lengths: [1024] };
  const upTo =
    (steps: Record<string, number>): Simulated =>
    (asked) => {
      const own = Number(asked.cell.settings.steps ?? 16);
      const most = steps[asked.cell.task];
      return (own < most || (own < 2 * most && asked.index % 4 > 0) ? right : wrong)(asked);
    };
  const planOf = async (model, more = {}, asked = grid) => {
    const world = choiceWorld({ a: [model], b: [model] }, asked, { count: 2, ...more });
    return world.run(HOUR);
  };
  const stepsOf = ({ cells }) => cells.map(({ settings }) => settings.steps ?? 16);

  test('finds the difficulty between the floor and the ceiling, unless the user set it', async () => {
    const model = upTo({ 'ladder/aperiodic': 32, 'ladder/general-finite': 2 });
    expect(stepsOf(await planOf(model))).toEqual([32, 2]);
    expect(stepsOf(await planOf(right, { fixed: ['steps'] }))).toEqual([16, 16]);
  });

  test('drops a task that the reference cannot do, and a guesser has no pick', async () => {
    const some = await planOf(upTo({ 'ladder/aperiodic': 16, 'ladder/general-finite': 0 }));
    expect(some.cells.map(({ task }) => task)).toEqual(['ladder/aperiodic']);
    expect(remarks(some).join()).toMatch(/at chance.*ladder\/general-finite/);
    expect(headline(await planOf(wrong))).toBe(
      'There is no pick: the reference, a, is not shown to beat guessing here.',
    );
  });

  test('leaves out lengths that the reference cannot read, and refuses if that is all', async () => {
    const short = (asked) => (asked.cell.tokens > 256 ? fails('too_long') : right)(asked);
    expect((await planOf(short, {}, TWO_LENGTHS)).cells.map(({ tokens }) => tokens)).toEqual([256]);
    await expect(planOf(short)).rejects.toThrow('The reference, a, cannot read 1K tokens');
  });
});
