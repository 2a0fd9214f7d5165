import { expect, it } from 'vitest';
import { estimateTokens, tokenBudget } from '../length.ts';
import { directPrompt } from '../prompts.ts';
import { randomFrom } from '../random.ts';
import { Page } from './page.ts';
import { weave } from './weave.ts';

const ASKING = { question: 'Which one?', answerForm: 'the number' };
const ITEMS = ['first 1', 'second 2\nand more', 'third 3'];

function woven(tokens: number | null, density?: number) {
  const page = new Page({ tokens, ...ASKING, density });
  const spans = weave(page, ITEMS, { pad: () => page.add('just padding'), random: randomFrom('gaps') });
  const context = page.text();
  return { spans, context, size: estimateTokens(directPrompt({ context, ...ASKING })) };
}

it('fills the budget, with an item in each part, and knows where each lies', () => {
  const { spans, context, size } = woven(50_000);
  expect(spans.map((span) => context.slice(...span))).toEqual(ITEMS);
  expect(spans.map(([start]) => Math.floor((3 * start) / context.length))).toEqual([0, 1, 2]);
  expect(Math.abs(size - tokenBudget(50_000))).toBeLessThan(10);
});

it('writes less of denser text', () => {
  expect(woven(10_000, 1.25).size / woven(10_000).size).toBeCloseTo(0.8, 2);
});

it('pads nothing without a length', () => {
  expect(woven(null).context).toBe(ITEMS.join('\n'));
});

it('names exactly the least length', () => {
  const least = Array.from({ length: 60 }, (_, i) => i + 1).find((tokens) => {
    try {
      return woven(tokens);
    } catch {
      return false;
    }
  });
  expect(() => woven(1)).toThrow(`at least ${least} tokens, not 1.`);
});

it('stops a filler that writes nothing', () => {
  expect(() => new Page({ tokens: 512, ...ASKING }).fill(() => {})).toThrow(RangeError);
});
