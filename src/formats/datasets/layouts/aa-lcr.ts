import type { InputFile } from '../files/input-file.ts';
import { normaliseValues, spreadsheetDate } from '../tables/local-values.ts';
import { isNumber, type Key, needed, textKey } from './answers.ts';
import { hasColumns, type Layout } from './layout.ts';

/** Artificial Analysis's long-context reasoning set: a CSV, and documents in `<category>/<set>/<file>`. */
export const aaLcr: Layout = ({ table, documents, notices }) => {
  if (!hasColumns(table, 'documentsetid', 'datasourcefilenames', 'question', 'answer')) return undefined;
  normaliseValues(table, ['answer'], notices);
  const sets = new Set(table.rows.map((row) => row.text('documentsetid')));

  /** One name can stand for different documents in different sets. */
  function filesFor(set: string, name: string): InputFile[] {
    const inSet = documents.matching(`${set}/${name}`);
    if (inSet.length > 0) return inSet;
    return documents.matching(name).filter(({ path }) => !sets.has(path.split('/').at(-2) ?? '/'));
  }

  return {
    format: 'AA-LCR',
    columns: {
      id: 'questionid',
      question: 'question',
      answer: 'answer',
      documents: ['documentsetid', 'datasourcefilenames', 'datasourceurls'],
    },
    async read(row) {
      const question = needed(row.text('question'), 'question');
      const answer = needed(row.text('answer'), 'answer').replaceAll('\\n', '\n').trim();
      const set = row.text('documentsetid');
      const names = row
        .list('datasourcefilenames')
        .flatMap((cell) => cell.split(';').map((name) => name.trim()))
        .filter(Boolean);
      if (names.length === 0) return { question, missing: [] };
      const texts = await documents.gather(names, (name) => filesFor(set, name));
      if ('missing' in texts) return { question, ...texts };

      const blocks = texts.map((text, at) => `BEGIN DOCUMENT ${at + 1}:\n${text}\nEND DOCUMENT ${at + 1}`);
      // The benchmark's own frame: scores under another would not be comparable.
      const input = [
        'BEGIN INPUT DOCUMENTS',
        ...blocks,
        'END INPUT DOCUMENTS',
        'Answer the following question using the input documents provided above.',
        'START QUESTION',
        question,
        'END QUESTION',
      ].join('\n\n');
      return {
        name: row.text('questionid'),
        input,
        question,
        ...keyFor(question, answer, notices),
        shared: set,
      };
    },
  };
};

/** The keys passed through a spreadsheet. Even a number may be in thousands, so every one is free form. */
function keyFor(question: string, answer: string, notices: Set<string>): Key {
  if (!isNumber(answer)) return textKey([answer]);
  const date = spreadsheetDate(answer);
  if (date && /\b(?:(?:which|what) (?:month|date)|month and year)\b/i.test(question)) {
    const day = /\bmonth\b/i.test(question) ? undefined : 'numeric';
    notices.add("A key that is a spreadsheet's day number was read as that date.");
    return textKey([
      date.toLocaleDateString('en-US', { day, month: 'long', year: 'numeric', timeZone: 'UTC' }),
    ]);
  }
  const targets = [answer];
  if (/^-?0\.\d+$/.test(answer) && /percent|%/i.test(question)) {
    targets.push(`${Number((Number(answer) * 100).toPrecision(12))}%`);
    notices.add('Where a question asks for a percentage and its key is a fraction, either form is accepted.');
  }
  return { ...textKey(targets), kind: 'number' };
}
