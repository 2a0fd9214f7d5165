import type { Comparison } from '../core/analysis/compare/paired.ts';
import { thinkingEffect } from '../core/analysis/compare/thinking.ts';
import { verdictInWords } from '../core/analysis/compare/verdict-words.ts';
import type { RunRecord } from '../core/records/run.ts';
import { whole } from '../core/words.ts';
import { figure, points, range } from './format.ts';
import { groupLabel } from './labels.ts';
import type { ResultSection } from './section.ts';

export function thinkingSection({ run, trials }: RunRecord): ResultSection {
  const rows = thinkingEffect(trials).map(({ group, comparison, direct, reasoning, flipped, ...row }) => ({
    name: `${groupLabel(group)}, flipped by thinking`,
    trials: flipped,
    texts: [
      groupLabel(group),
      inShort(comparison),
      `${figure(comparison.difference, comparison, points)} (${range(comparison.low, comparison.high, points)})`,
      figure(direct.accuracy, direct),
      figure(reasoning.accuracy, reasoning),
      whole(comparison.pairs),
      `${whole(row.directTokens ?? 0)} → ${whole(row.reasoningTokens ?? 0)}`,
      whole(row.lost),
      whole(row.lostToBudget),
    ],
  }));
  const numbers = [
    'Difference in points',
    'Direct',
    'Reasoning',
    'Pairs',
    'Tokens a reply',
    'Lost',
    'Of those, out of budget',
  ];
  return {
    title: 'Does thinking help?',
    note: `The same samples in both modes, with a budget of ${whole(run.budget)} tokens. A sample is lost when only the direct answer was right.`,
    tables: [{ label: 'Reasoning against direct', words: ['Tasks', 'Verdict'], numbers, rows }],
  };
}

function inShort(comparison: Comparison): string {
  const undecided = verdictInWords(comparison, ['', '']).replace(/\.$/, '');
  return { a: 'Thinking helps', b: 'Thinking hurts', tied: 'No real difference', undecided }[
    comparison.verdict
  ];
}
