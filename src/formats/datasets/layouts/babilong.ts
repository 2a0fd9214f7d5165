import { BABI_THINGS, BENCHMARK_WORDING } from '../../../core/tasks/imported.ts';
import { findColumn, optionColumns } from '../tables/columns.ts';
import type { Row } from '../tables/table.ts';
import { answerColumn } from './answer-column.ts';
import { instructionFor, type Key, labelKey, needed, textKey } from './answers.ts';
import { hasColumns, type Layout } from './layout.ts';

/** The closed sets that bAbI's answers come from. */
const VOCABULARIES = [
  ['bathroom', 'bedroom', 'garden', 'hallway', 'kitchen', 'office'],
  ['bedroom', 'cinema', 'kitchen', 'office', 'park', 'school'],
  ['yes', 'no'],
  ['yes', 'no', 'maybe'],
  ['Bill', 'Fred', 'Jeff', 'Mary'],
  BABI_THINGS,
];
const COUNTS = ['none', 'one', 'two', 'three'];

/** Here `input` is the context. */
export const babilong: Layout = (surroundings) => {
  const { table } = surroundings;
  if (!hasColumns(table, 'input', 'question', 'target')) return undefined;
  const hasOptions = findColumn(table, 'choices') ?? optionColumns(table)[0];
  if (hasOptions || findColumn(table, 'documents') || findColumn(table, 'context') !== 'input')
    return undefined;
  const plainKey = answerColumn(surroundings, { question: 'question', answer: 'target' });
  const targets = new Set(table.rows.map((row) => String(row.value('target')).trim()));
  const seen = (words: string[]): number => words.filter((word) => targets.has(word)).length;
  const vocabularies = VOCABULARIES.toSorted((a, b) => seen(b) - seen(a));

  function keyFor(row: Row): Key {
    const target = needed(row.text('target'), 'answer').trim();
    const choices = vocabularies.find((words) => words.includes(target));
    if (choices) return labelKey([target], choices);
    if (COUNTS.includes(target)) return textKey([target, String(COUNTS.indexOf(target))], false);
    if (target === 'nothing') return textKey([target, 'none'], false);
    const parts = target.split(',');
    if (parts.every((part) => BABI_THINGS.includes(part))) return { ...textKey(parts, false), match: 'all' };
    return plainKey(row);
  }

  return {
    format: 'BABILong',
    columns: { id: 'id', question: 'question', answer: 'target', context: 'input' },
    read(row) {
      const question = needed(row.text('question'), 'question').trim();
      const key = keyFor(row);
      const context = row.text('input').trim();
      if (!context) return { question, missing: [] };
      const input = `${context}\n\n${BENCHMARK_WORDING.babilong} ${question} ${instructionFor(key)}`;
      return { name: row.text('id'), input, question, ...key, shared: context };
    },
  };
};
