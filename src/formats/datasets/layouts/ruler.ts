import { BENCHMARK_WORDING } from '../../../core/tasks/imported.ts';
import { isNumber, needed, someAnswers } from './answers.ts';
import { hasColumns, type Layout } from './layout.ts';
import { lastQuestion } from './samples.ts';

/** Older files end the prompt with the words that should start the reply. */
const TRAILING_PREFIX = /\s(Answer:[^\n]*|The special magic [^\n?]* (?:is|are):?)\s*$/;
const TAIL = 1000;

export const ruler: Layout = ({ table }) => {
  if (!hasColumns(table, 'input', 'outputs') || hasColumns(table, 'context')) return undefined;
  return {
    format: 'RULER',
    columns: { id: 'index', prompt: 'input', answer: 'outputs', 'start of the reply': 'answerprefix' },
    read(row) {
      const whole = needed(row.text('input'), 'input');
      const given = row.text('answerprefix').trim();
      const trailing = TRAILING_PREFIX.exec(whole.slice(-TAIL));
      const input = trailing ? whole.slice(0, -trailing[0].length) : whole;
      const targets = someAnswers(row.list('outputs'));
      // Its QA tasks list other wordings of one answer; the rest list several things to find.
      const isQa = whole.slice(0, TAIL).toLowerCase().includes(BENCHMARK_WORDING.rulerQa);
      return {
        name: row.text('index'),
        input,
        question: lastQuestion(input),
        answerPrefix: given || trailing?.[1]?.trim(),
        kind: targets.length === 1 && targets.every(isNumber) ? 'number' : 'text',
        targets,
        match: isQa ? 'any' : 'all',
        freeForm: isQa,
      };
    },
  };
};
