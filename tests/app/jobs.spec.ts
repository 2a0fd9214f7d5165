import { expect, type Page } from '@playwright/test';
import { addCells, press, section, start, test as base, visit } from '../support/app.ts';
import { type Call, mockServer } from '../support/mock-server.ts';
import { addServedModel } from '../support/served-model.ts';

// What the pages show of a job. What the job does is tested in src/ui, beside each state module.

type Answer = (call: Call) => unknown;
const KEY = 'sk-secret';

/** Two servers that the page knows, of which the last is chosen. A test sets how each answers a sample. */
const test = base.extend<{ servers: { id: string; host: string; answer: Answer }[] }>({
  async servers({ page }, use) {
    const servers = [];
    for (const key of ['', KEY]) {
      const mock = await mockServer((call) => (call.prompt.length > 100 ? own.answer(call) : call.say()), {
        key,
      });
      const { host } = new URL(mock.url);
      const own = { ...mock, host, id: `m@${host}`, answer: (call: Call): unknown => call.say() };
      await addServedModel(page, mock.url, key);
      await visit(page, 'Run it.');
      servers.push(own);
    }
    await use(servers);
    await Promise.all(servers.map((server) => server.close()));
  },
});

const header = (page: Page) => page.getByRole('banner');

/** Answers this many samples, and keeps the rest waiting until `release`. */
function answering(count: number) {
  const held: Call[] = [];
  return {
    answer: (call: Call) => (count-- > 0 ? call.say() : held.push(call)),
    release() {
      count = Infinity;
      for (const call of held) call.say();
    },
  };
}

async function startRun(page: Page, samples: number): Promise<void> {
  await addCells(page, 'ladder/aperiodic', { steps: '1' });
  await start(page, samples);
}

async function connect(page: Page, key: string): Promise<void> {
  await page.getByLabel('API key').fill(key);
  await press(page, 'Connect');
}

test('a queue is resumed whole in a new tab, whose header tells of a missing key and a failure', async ({
  page,
  context,
  servers: [first, second],
}) => {
  const slow = answering(1);
  second.answer = slow.answer;
  await page.getByLabel('Queue another model').selectOption(first.id);
  await startRun(page, 3);
  await expect(section(page, 'Progress')).toContainText('1 of 3 trials');
  await page.close();
  second.answer = (call) => call.say();

  const next = await context.newPage();
  await next.goto('./');
  await expect(next.getByText('has 1 of its 3 trials')).toContainText('1 more model queued');
  await press(next, 'Resume');
  await visit(next, 'Classify');
  await visit(next, 'A run needs a key');
  await connect(next, 'wrong');
  await next.goBack();
  await visit(next, 'A run has failed');
  await expect(next.getByRole('alert')).toContainText(/refused the API key.*Copy a report/s);
  await press(next, 'Resume');
  await connect(next, KEY);
  await expect(section(next, 'Progress')).toContainText('Finished');
  await visit(next, 'Results');
  await expect(header(next)).not.toContainText('A run');
  await expect(next.getByRole('cell', { name: /3 of 3 scored/ })).toHaveCount(2);
});

test('results follow a run that is going on in another tab', async ({
  page,
  context,
  servers: [, server],
}) => {
  const slow = answering(1);
  server.answer = slow.answer;
  await startRun(page, 3);
  await expect(section(page, 'Progress')).toContainText('1 of 3 trials');
  const other = await context.newPage();
  await other.goto('./#/results');
  await other.getByRole('group', { name: 'Runs' }).getByRole('link').click();
  await expect(section(other, 'Cells')).toContainText('of 1');
  await expect(other.getByRole('button', { name: 'Resume' })).toBeHidden();
  slow.release();
  await expect(section(other, 'Cells')).toContainText('of 3');
  await expect(other.getByRole('button', { name: 'Resume' })).toBeHidden();
});

test('a wait for a server is shown with no time left, with several requests at once too', async ({
  page,
  servers: [, server],
}) => {
  let count = 0;
  const pause = { 'Retry-After': '50', 'Access-Control-Expose-Headers': 'Retry-After' };
  server.answer = ({ say, fail }) => (count++ < 3 ? say() : fail(429, 'Slow down.', pause));
  await page.getByLabel('Requests at once').fill('3');
  await startRun(page, 30);
  await expect(page.getByRole('status').filter({ hasText: server.host })).toContainText(/Next try in \d+ s/);
  await expect(section(page, 'Progress')).toContainText('Waiting for the server');
  await expect(section(page, 'Progress')).not.toContainText('left');
  await visit(page, 'Lab');
  await expect(header(page)).toContainText('A run waits for a server');
  await expect(page.getByRole('button', { name: 'Train' })).toBeDisabled();
  await visit(page, 'Demo');
  await expect(page.getByRole('button', { name: 'Load the model' })).toBeDisabled();
});

test('a second tab shows a choice as going on, and gets its answer', async ({ page, context, servers }) => {
  await page.clock.install();
  servers[0].answer = () => undefined;
  await visit(page, 'Choose a set-up');
  for (const { id } of servers) {
    await page.getByLabel('Model', { exact: true }).selectOption(id);
    await page.getByRole('group', { name: 'Set-ups to tick' }).getByRole('checkbox').check();
  }
  await expect(page.getByRole('alert')).toContainText('Two set-ups have the label "m"');
  await page.getByLabel('Label of set-up 2').fill('Other');
  await page.getByLabel('Lengths, in tokens').fill('512');
  await press(page, 'Start');
  await expect(section(page, 'Progress')).toContainText('m: finding the difficulty');

  const other = await context.newPage();
  await other.goto('./#/compare');
  await expect(section(other, 'Progress')).toContainText('Going on in another tab');
  await expect(other.getByRole('main').getByRole('button')).toHaveCount(0);
  await page.clock.fastForward('30:01');
  for (const tab of [page, other]) await expect(section(tab, 'Answer')).toContainText('There is no pick');
});

test('training warns before a reload', async ({ page }) => {
  await page.goto('./#/lab');
  await press(page, 'Train');
  await press(page, 'Pause');
  const warned = page.waitForEvent('dialog', { timeout: 20_000 });
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await warned).type()).toBe('beforeunload');
  await (await warned).dismiss();
  await expect(section(page, 'Progress')).toContainText('Paused');
});
