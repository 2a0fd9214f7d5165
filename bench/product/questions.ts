import type { Page } from '@playwright/test';
import { gradeReply } from '../../src/core/scoring/grade.ts';
import { makeCell } from '../../src/core/tasks/cell.ts';
import { generateProblem } from '../../src/core/tasks/sample.ts';
import { formatId } from '../../src/core/tasks/sample-id.ts';
import type { GenerateRequest } from '../../src/engines/engine.ts';
import { requestFor } from '../../src/experiments/suite/requests.ts';
import { listed, type Measurement, median } from './measure.ts';

const TASK = 'recall/config';
const QUESTIONS = 8;
const TURNS = Array.from({ length: QUESTIONS }, (_, turn) => turn);
/** Room for the tiny model too, which reads a token a byte. */
const WINDOW = 9216;

interface Asked {
  turn: number;
  seconds: number;
  answer: string | null;
  cachedTokens: number;
}

async function ask(page: Page, tokens: number, turn: number, afresh: boolean): Promise<Asked> {
  const cell = makeCell(TASK, { settings: { questions: QUESTIONS }, tokens });
  const problem = generateProblem(formatId({ cell, seed: 0, index: turn }));
  const { text, finish, usage, ms } = await page.evaluate(
    async ([request, afresh]) => {
      // Any unrelated prompt empties the cache.
      if (afresh) await bare.engine.generate({ prompt: 'x', think: false, maxTokens: 1 });
      const started = performance.now();
      return { ...(await bare.engine.generate(request)), ms: performance.now() - started };
    },
    [requestFor(problem, 'direct', 1) as GenerateRequest, afresh] as const,
  );
  if (afresh && usage.cachedTokens > 64) throw new Error('The baseline found its context in the cache.');
  const { answer } = gradeReply(problem, { text, finish, mode: 'direct' });
  return { turn, seconds: ms / 1000, answer: answer ?? text, cachedTokens: usage.cachedTokens };
}

/** All the questions in a row, with `turns` asked afresh: half of them before, and half after. */
async function bothWays(page: Page, tokens: number, turns: number[]) {
  const [shared, separate]: [Asked[], Asked[]] = [[], []];
  const half = turns.length >> 1;
  for (const turn of turns.slice(0, half)) separate.push(await ask(page, tokens, turn, true));
  for (const turn of TURNS) shared.push(await ask(page, tokens, turn, turn === 0));
  for (const turn of turns.slice(half)) separate.push(await ask(page, tokens, turn, true));
  const same = separate.filter(({ turn, answer }) => answer === shared[turn]!.answer).length;
  return { shared, separate, same };
}

/**
 * A 4K prefill takes minutes on a CPU, so there are only as many separate ones as repeats: the first question's
 * is one. A 1K context gives more answers to compare.
 */
export const questions: Measurement = (rig) =>
  rig.inBarePage(async (page) => {
    await page.evaluate(([url, window]) => bare.load(url, window), [rig.model.url, WINDOW] as const);
    const long = await bothWays(page, 4096, TURNS.slice(1, rig.repeats));
    const short = await bothWays(page, 1024, TURNS.slice(1));

    const secondsOf = (asked: Asked[]): number[] => asked.map(({ seconds }) => seconds);
    const alone = secondsOf([long.shared[0]!, ...long.separate]);
    const together = secondsOf(long.shared).reduce((sum, seconds) => sum + seconds);
    const ratio = (QUESTIONS * median(alone)) / together;
    const cached = long.shared.map(({ cachedTokens }) => cachedTokens);
    const [same, compared] = [long.same + short.same, long.separate.length + short.separate.length];
    return [
      {
        what: 'answers a minute with questions=8 on a 4K context, against separate prefills',
        figure: `${ratio.toFixed(2)}x`,
        target: '5x or more',
        met: ratio >= 5,
        detail: `Shared: ${listed(secondsOf(long.shared))} s, with ${listed(cached, 0)} tokens cached. Separate: ${listed(alone)} s.`,
      },
      {
        what: 'answers that are the same from the cache as afresh',
        figure: `${same} of ${compared}`,
        target: '95%',
        met: same >= 0.95 * compared,
        detail: `At 4K: ${long.same} of ${long.separate.length}. At 1K: ${short.same} of ${short.separate.length}.`,
      },
    ];
  });
