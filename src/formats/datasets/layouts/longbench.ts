import { BENCHMARK_WORDING } from '../../../core/tasks/imported.ts';
import type { Row } from '../tables/table.ts';
import { guessKey, type Key, labelKey, needed, someAnswers, textKey } from './answers.ts';
import { hasColumns, type Layout } from './layout.ts';

interface Wording {
  /** Follows the context. A row's `input` holds no instruction, and some sets leave it empty. */
  request: (input: string) => string;
  key?: (answers: string[], row: Row) => Key;
  /** What LongBench measures, where it is not right or wrong. */
  overlap?: 'summaries' | 'code';
}

const summary = (request: Wording['request']): Wording => ({ request, overlap: 'summaries' });
const code: Wording = {
  request: (input) =>
    `${input}\n\nWhat is the next line of this code? Answer with that line only.`.trimStart(),
  overlap: 'code',
};
const classKey: Wording['key'] = (answers, row) =>
  labelKey(answers, [...new Set([...row.list('allclasses'), ...answers])]);
const paragraphKey: Wording['key'] = (answers, row) => {
  const headings = row.text('context').match(/^(?:Paragraph |段落)\d+(?=[:：])/gm) ?? [];
  // The bare number names a paragraph too.
  const withNumbers = (names: string[]): string[] => [
    ...new Set([...names, ...names.flatMap((name) => name.match(/\d+$/) ?? [])]),
  ];
  return labelKey(withNumbers(answers), withNumbers([...headings, ...answers]));
};

const ENGLISH: Wording = { request: (input) => `Question: ${input} Answer with a few words only.` };
const CHINESE: Wording = { request: (input) => `问题：${input}\n请根据上文简短作答。` };

const SETS = new Map<string, Wording>(
  Object.entries({
    qasper: {
      request: (input) =>
        `Question: ${input} If the article does not say, the answer is "unanswerable". Answer with a phrase or a sentence only.`,
    },
    triviaqa: { request: (input) => `${input}\nAnswer with a few words only.` },
    trec: {
      request: (input) =>
        `${input}\nWhich type is this last question? Answer with a type from the examples only.`,
      key: classKey,
    },
    lsht: {
      request: (input) => `${input}\n最后这条新闻属于哪一类？请从上面的例子中选一个类别。`,
      key: classKey,
    },
    passage_count: {
      request: () => `${BENCHMARK_WORDING.passageCount} Answer with the number only.`,
      key: guessKey,
    },
    passage_retrieval_en: {
      request: (input) =>
        `Summary: ${input}\n\nWhich paragraph does this summarise? Name it as "Paragraph" and its number. Answer with that name only.`,
      key: paragraphKey,
    },
    passage_retrieval_zh: {
      request: (input) => `摘要：${input}\n\n这段摘要概括的是哪个段落？请写“段落”二字，后面紧跟它的编号。`,
      key: paragraphKey,
    },
    gov_report: summary(() => 'Summarise this report in about a page.'),
    multi_news: summary(() => 'Summarise these news stories in about a page.'),
    qmsum: summary((input) => `About this meeting: ${input}`),
    samsum: summary((input) => `${input}\nSummarise this last dialogue as in the examples.`),
    vcsum: summary(() => '请概括这次会议。'),
    dureader: summary((input) => `问题：${input}\n请根据上文作答。`),
    lcc: code,
    'repobench-p': code,
  } satisfies Record<string, Wording>),
);

/** LongBench v1. Its sets share their columns, and `dataset` says what a row asks. */
export const longBench: Layout = ({ table, notices }) => {
  if (!hasColumns(table, 'input', 'context', 'answers', 'dataset')) return undefined;
  return {
    format: 'LongBench v1',
    columns: { id: 'id', question: 'input', answer: 'answers', context: 'context' },
    read(row) {
      const set = row.text('dataset').replace(/_e$/, '');
      const isChinese = row.text('language') === 'zh' || set.endsWith('_zh');
      const known = SETS.get(set);
      const { request, key, overlap } = known ?? (isChinese ? CHINESE : ENGLISH);
      const question = request(known ? row.text('input') : needed(row.text('input'), 'question in "input"'));
      const context = row.text('context');
      if (!/\S/.test(context)) return { question, missing: [] };
      if (overlap) {
        notices.add(
          `The set ${set} cannot be scored by rule: LongBench rates ${overlap} by overlap with a reference. Replies wait for a judge, whose verdicts are not LongBench's scores.`,
        );
      }
      const answers = someAnswers(row.list('answers'));
      return {
        name: row.text('id'),
        input: `${context}${overlap === 'code' ? '' : '\n\n'}${question}`,
        question,
        ...(key?.(answers, row) ?? textKey(answers)),
        shared: context,
      };
    },
  };
};
