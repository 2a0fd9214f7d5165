import fc from 'fast-check';
import { expect, it } from 'vitest';
import { realLength } from '../../../tests/tasks/tokenizers.ts';
import { estimateTokens, nominalLength, tokenBudget } from './length.ts';
import { randomFrom } from './random.ts';
import { officeNote, proseSentence } from './text/prose.ts';
import { NOUNS } from './text/words.ts';

const random = randomFrom('length');
const { int, pick } = random;

it.each(
  Object.entries({
    prose: () => `${proseSentence(random)} ${officeNote(random)}`,
    code: () =>
      `def ${pick(NOUNS)}(self, size):\n    if size > ${int(0, 99)}:\n        return self.${pick(NOUNS)}[size]`,
    logs: () =>
      `2031-0${int(1, 9)}-${int(10, 28)} INFO worker-${int(1, 8)} finished ${pick(NOUNS)} in ${int(1, 900)} ms`,
    numbers: () => `${int(0, 99_999)}, ${random.fraction().toFixed(4)}, -${int(1, 99)}%`,
    hashes: () => `commit ${int(0, 2 ** 40).toString(16)}`,
    tables: () => `| run-${int(1, 999)} | ${pick(NOUNS).padEnd(10)} | ${random.fraction().toFixed(2)} |`,
  }),
)('sizes %s to fit a nominal length', async (_, line) => {
  const text = Array.from({ length: 100 }, line).join('\n');
  const share = (await realLength(text)) / nominalLength(estimateTokens(text));
  expect(share).toBeGreaterThan(0.8);
  expect(share).toBeLessThan(0.97);
});

it('adds up exactly over lines', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.string(), fc.string({ unit: 'binary' }))), (lines) => {
      const sum = lines.reduce((total, line) => total + estimateTokens(line) + 1, 0);
      expect(estimateTokens(lines.map((line) => `${line}\n`).join(''))).toBe(sum);
    }),
  );
});

it('names the least length whose budget holds an estimate', () => {
  expect(tokenBudget(nominalLength(1000))).toBeGreaterThanOrEqual(1000);
  expect(tokenBudget(nominalLength(1000) - 1)).toBeLessThan(1000);
});
