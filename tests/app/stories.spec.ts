import { expect, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { generateProblem } from '../../src/core/tasks/sample.ts';
import { replay } from '../../src/demo/recording.ts';
import { readRecordingFile } from '../../src/demo/recording-file.ts';
import { createSceneService } from '../../src/demo/scene-service.ts';
import { conclude } from '../../src/demo/stories/conclusion.ts';
import { MOST_ROUNDS, playStory } from '../../src/demo/stories/play.ts';
import { STORIES } from '../../src/demo/stories/stories.ts';
import { recordedTurns, type Story } from '../../src/demo/stories/story.ts';
import { requestFor } from '../../src/experiments/suite/requests.ts';
import { addModelFile, press, section, test, visit } from '../support/app.ts';
import { type Call, mockServer } from '../support/mock-server.ts';
import { addServedModel } from '../support/served-model.ts';
import { tinyModel } from '../support/tiny-model.ts';

const recording = readRecordingFile(await readFile('src/demo/recorded-replies.jsonl', 'utf8'));
const marks = (page: Page) => page.getByRole('link', { name: /^Trial \d+/ });
const closing = (page: Page) => page.getByRole('status', { name: 'What happened' });

async function loadModel(page: Page, story: string): Promise<void> {
  await page.goto(`./#/demo/${story}`);
  await press(page, 'Load the model');
  await expect(page.getByRole('button', { name: 'Start', exact: true })).toBeVisible({ timeout: 200_000 });
}

async function withServer(page: Page, answer: (call: Call) => unknown) {
  const server = await mockServer(answer);
  page.on('close', () => void server.close());
  await addServedModel(page, server.url, '');
  await visit(page, 'Run it.');
  await loadModel(page, 'levels');
}

test('every story plays from the recording, in under 1 MB, with no WebGPU and no engine', async ({
  page,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'gpu'));
  const fetched = new Map<string, Promise<number>>();
  // The context also sees what workers fetch. Bodies are counted unpacked, as a host that compresses nothing sends them.
  page.context().on('response', (response) => {
    const path = new URL(response.url()).pathname;
    fetched.set(
      path,
      readFile(`dist${path === '/' ? '/index.html' : path}`).then(({ length }) => length),
    );
  });
  await page.goto('./#/demo/stories');
  await visit(page, STORIES[0]!.title);
  for (const story of STORIES) {
    await expect(section(page, story.title)).toContainText(`A recording of ${recording.model}`);
    await expect(marks(page).first()).toBeVisible();
    await press(page, 'Skip');
    const responder = replay(recording, { wordMs: 0 });
    const { headline, detail } = conclude(
      story,
      await playStory(story, { responder, service: createSceneService() }),
    );
    await expect(closing(page)).toContainText(`${headline} ${detail}`);
    await expect(marks(page)).toHaveCount(story.rounds * story.arms.length);
    if (story !== STORIES.at(-1)) await visit(page, 'Next story');
  }

  await marks(page).last().click();
  await expect(page).toHaveURL(/mode=reasoning&budget=256/);
  await expect(page.getByRole('main')).toContainText('Think step by step');
  expect([...fetched.keys()].filter((path) => /wllama|webllm|gguf|mlc|\.wasm/.test(path))).toEqual([]);
  expect((await Promise.all(fetched.values())).reduce((a, b) => a + b)).toBeLessThan(1e6);
});

test('a story fits a phone, works by keyboard, and keeps its trials over a visit to the stage', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./#/demo/recall');
  await press(page, 'Skip');
  await expect(closing(page)).toContainText('95% interval');
  await page.getByText('The chart as a table').click();
  await expect(page.getByRole('row', { name: /^Look it up/ })).toContainText(`${recording.model}, recorded`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const count = await marks(page).count();
  await marks(page).first().focus();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('group', { name: 'The trial at hand' })).toContainText('Look it up, trial 2.');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/id=tracking\/ledger.*index=1$/);
  await page.goBack();
  await expect(page.getByRole('button', { name: 'Play again' })).toBeVisible();
  await expect(marks(page)).toHaveCount(count);
});

test('marks that scroll under a resting pointer leave the caption to the keyboard', async ({ page }) => {
  const caption = page.getByRole('group', { name: 'The trial at hand' });
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('./#/demo/recall');
  await press(page, 'Skip');
  await expect(closing(page)).toContainText('95% interval');
  await marks(page).first().focus();
  const resting = marks(page).nth(6);
  await resting.hover();
  await expect(caption).toContainText('Look it up, trial 7.');
  await page.keyboard.press('ArrowRight');

  for (const [pixels, hovered] of [
    [-60, 0],
    [60, 1],
  ]) {
    await page.evaluate((top) => scrollBy({ top, behavior: 'instant' }), pixels);
    await expect(resting.and(page.locator(':hover'))).toHaveCount(hovered);
    await expect(caption).toContainText('Look it up, trial 2.');
  }

  await marks(page).nth(3).hover();
  await expect(caption).toContainText('Look it up, trial 4.');
  await page.mouse.move(0, 0);
  await expect(caption).toBeHidden();
});

async function playLive(page: Page, stories: readonly Story[]): Promise<void> {
  const targets = new Map(
    stories
      .flatMap((story) => recordedTurns({ ...story, rounds: MOST_ROUNDS }))
      .map(({ id, mode, budget }) => {
        const problem = generateProblem(id);
        return [requestFor(problem, mode, budget).prompt, problem.target];
      }),
  );
  await withServer(page, ({ prompt, say }) => say({ text: `Answer: ${targets.get(prompt)}` }));
  for (const story of stories) {
    await expect(section(page, story.title)).toContainText(`A stored run of ${recording.model}`);
    await expect(section(page, story.title)).toContainText('Live: m');
    await expect(marks(page)).toHaveCount(0);
    await press(page, 'Start');
    await expect(closing(page)).toContainText('It did well everywhere', { timeout: 100_000 });
    await visit(page, story === STORIES.at(-1) ? 'All stories' : 'Next story');
  }
}

test('a story plays live over the stored run, and says so when the model does well', ({ page }) =>
  playLive(page, STORIES.slice(0, 1)));

test('every story plays live', { tag: '@release' }, ({ page }) => playLive(page, STORIES));

test('a prompt that is too long is missing, and a lost server pauses the story', async ({ page }) => {
  let isDown = false;
  await withServer(page, ({ prompt, say, fail }) => {
    if (isDown) return fail(401, 'No entry');
    return prompt.includes('diary') ? fail(400, "This model's maximum context length is 128 tokens.") : say();
  });
  await page.goto('./#/demo/more-data');
  await press(page, 'Start');
  await expect(closing(page)).toContainText('Too much is missing to tell.');
  await expect(marks(page).first()).toHaveAccessibleName('Trial 1: Too long');
  const count = await marks(page).count();
  isDown = true;
  await press(page, 'Run more trials');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Go on' })).toBeVisible();
  await expect(marks(page)).toHaveCount(count);
  await press(page, 'Play the recording');
  await expect(section(page, 'More data, worse predictions')).toContainText('A recording of');
});

test('a model in the browser plays a story, and goes on after a pause', async ({ page }) => {
  await page.goto('./');
  await addModelFile(page, await tinyModel());
  await loadModel(page, 'levels');
  for (const button of ['Start', 'Go on']) {
    const count = await marks(page).count();
    await press(page, button);
    await expect(marks(page).nth(count + 1)).toBeVisible({ timeout: 100_000 });
    await press(page, 'Pause');
  }
  await expect(page.getByRole('link', { name: /^Trial \d+: (Error|Too long)/ })).toHaveCount(0);
});
