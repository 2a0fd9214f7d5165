import { existsSync, readFileSync } from 'node:fs';
import Papa from 'papaparse';
import type { TestContext } from 'vitest';
import type { AnswerKey } from '../../src/core/scoring/score.ts';

/** SmolLM2-360M's published replies to BABILong's qa1. The test skips where the file is absent. */
export function babilongReplies({ skip }: Pick<TestContext, 'skip'>): { key: AnswerKey; reply: string }[] {
  const file = new URL('../../../shared/data/babilong-qa1-smollm2-replies.csv', import.meta.url);
  skip(!existsSync(file), "BABILong's replies are not in ../shared/data.");
  const { data } = Papa.parse<{ target: string; output: string }>(readFileSync(file, 'utf8'), {
    header: true,
    skipEmptyLines: true,
  });
  const choices = [...new Set(data.map(({ target }) => target))];
  return data.map(({ target, output }) => ({ key: { kind: 'label', target, choices }, reply: output }));
}
