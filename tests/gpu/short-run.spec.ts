import { expect } from '@playwright/test';
import { makeCell } from '../../src/core/tasks/cell.ts';
import { generateProblem } from '../../src/core/tasks/sample.ts';
import { formatId } from '../../src/core/tasks/sample-id.ts';
import { gradeOf } from '../../src/experiments/suite/grading.ts';
import { requestFor } from '../../src/experiments/suite/requests.ts';
import { test } from './fixtures.ts';

const SAMPLES = 20;
const EASIEST = makeCell('ladder/r-trivial', { settings: { variables: 2, steps: 1 } });

test.describe('a short run', () => {
  let info;
  test.beforeAll(async ({ gpuPage, model }) => {
    // Twice the window that WebLLM would allow by itself.
    info = await gpuPage.evaluate((model) => webllm.load(model, 8192), model);
    console.log(info);
  });
  test.afterAll(({ gpuPage }) => gpuPage.evaluate(() => webllm.engine?.dispose()));

  test('passes the checks of a load, with the barrier in place', async ({ gpuPage, model }) => {
    expect(info.selfCheck.barrier).toBe(true);
    await gpuPage.evaluate(
      ([model, info]) => webllm.checkKnownAnswers(webllm.engine, model, info),
      [model, info],
    );
  });

  for (const mode of ['direct', 'likelihood'] as const) {
    test(`gets the easiest cell right more often than not, in ${mode} mode`, async ({ gpuPage }) => {
      let correct = 0;
      for (let index = 0; index < SAMPLES; index++) {
        const problem = generateProblem(formatId({ cell: EASIEST, seed: 0, index }));
        const result = await gpuPage.evaluate(
          async (request) =>
            'candidates' in request ? webllm.engine.likelihood(request) : webllm.engine.generate(request),
          requestFor(problem, mode, 0),
        );
        if (gradeOf(problem, { text: '', finish: 'stop', mode, ...result }).outcome === 'correct') correct++;
      }
      console.log(`${mode}: ${correct} of ${SAMPLES}`);
      expect(correct).toBeGreaterThan(SAMPLES / 2);
    });
  }

  test('recalls the start of a prompt of many slices', async ({ gpuPage }) => {
    const prompt = `The door code is 58273.\n${'The river is calm today.\n'.repeat(750)}What is the door code?`;
    const { text, usage } = await gpuPage.evaluate((request) => webllm.engine.generate(request), {
      prompt,
      answerPrefix: 'The door code is',
      think: false,
      maxTokens: 12,
    });
    console.log(usage);
    expect(usage.promptTokens).toBeGreaterThan(4096);
    expect(text).toContain('58273');
  });

  test('ends a reply by itself', async ({ gpuPage }) => {
    const request = {
      prompt: 'What is the capital of France? Answer in one word.',
      think: false,
      maxTokens: 200,
    };
    const reply = await gpuPage.evaluate((request) => webllm.engine.generate(request), request);
    expect(reply).toMatchObject({ finish: 'stop', text: expect.stringContaining('Paris') });
  });
});
