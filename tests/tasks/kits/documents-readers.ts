import { MONTHS } from '../../../src/core/tasks/text/words.ts';
import { solve } from './documents-solver.ts';

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z\d]+/g) ?? [];
const VALUE = new RegExp(
  `\\b\\d{3}\\b|${MONTHS.join('|')}|[A-Z][a-z]+(?= (?:attended|was|dealt|cleared|fixed|expected))`,
  'g',
);

function partsOf(prompt: string) {
  const end = prompt.lastIndexOf('\n\n');
  const [question, ...rest] = prompt.slice(end + 2).split('\n');
  const options = rest.slice(0, -1).map((line) => line.slice(3));
  const answer = (value?: string) => (options.length === 0 ? value : 'ABCDEF'[options.indexOf(value!)]);
  return {
    context: prompt.slice(0, end),
    question: question!.replace(/ Answer with.*/, ''),
    options,
    answer,
  };
}

interface Line {
  title: string;
  line: string;
  value: string;
}

/** Answers with the value on the line that `rate` puts highest. A tie goes to the earlier line. */
const bestLine = (rate: (line: Line, question: string) => number) => (prompt: string) => {
  const { context, question, options, answer } = partsOf(prompt);
  const lines = context.split('\n\n').flatMap((paper) => {
    const [title, ...body] = paper.split('\n') as [string];
    return body.flatMap((line: string) => {
      const values = line.replace(/^[^:]* \d{4}:/, '').match(VALUE) ?? [];
      return values.flatMap((value) =>
        options.length === 0 || options.includes(value) ? { title, line, value } : [],
      );
    });
  });
  const ratings = lines.map((line) => rate(line, question));
  return answer(lines[ratings.indexOf(Math.max(...ratings))]?.value);
};

const shared = (text: string, question: string) =>
  [...new Set(wordsIn(text))].filter((word) => wordsIn(question).includes(word)).length;
const pairsIn = (text: string) =>
  wordsIn(text)
    .map((word, i, words) => `${words[i - 1]}0${word}`)
    .slice(1)
    .join(' ');

/** Keeps to the asked company and the lines with the asked year, amendment or code, and then rates where that stands. */
const byKey = (rate: (key: number, other: number, value: number) => number) =>
  bestLine(({ title, line, value }, question) => {
    const [company] = /(?<= )[A-Z][a-z]+/.exec(question) ?? [];
    const [asked] = /\d+/.exec(question) ?? [];
    const kind = question.includes('code')
      ? /(?<=code E)\d+/g
      : question.includes('amendment')
        ? /(?<=amendment )\d+/g
        : /\d{4}/g;
    const keys = [...line.matchAll(kind)];
    const [key, other] = [keys.find(([text]) => text === asked), keys.find(([text]) => text !== asked)];
    if (!key || !title.includes(`${company} `)) return -1;
    return rate(key.index, other?.index ?? Infinity, line.indexOf(value));
  });

export const RETRIEVAL_READERS = {
  "the line with most of the question's words": bestLine(({ line }, question) => shared(line, question)),
  'the same, with its title': bestLine(({ title, line }, question) => shared(`${title} ${line}`, question)),
  'the line with most of its pairs of words': bestLine(
    ({ title, line }, question) => 9 * shared(title, question) + shared(pairsIn(line), pairsIn(question)),
  ),
  'the line that names the key first': byKey((key, other) => Number(key < other)),
  'the line that names the key last': byKey((key, other) => Number(key > other)),
  'the value nearest the key': byKey((key, _, value) => 1 / Math.abs(key - value)),
};

const without = (papers: RegExp) => (prompt: string) => prompt.replace(papers, '');
export const withoutRestatements = without(/^# .*notice of restatement\n(?:.+\n)+\n/gm);

/** The counts that the asked company's report shows as fallen, by how far, with the cause that each supports. */
function printedFalls(prompt: string) {
  const { context, question, answer } = partsOf(prompt);
  const company = /of (\w+)'s fall/.exec(question)?.[1];
  const papers = context
    .split('\n\n')
    .filter((paper) => new RegExp(`^.*\\b${company}[ ']`).test(paper))
    .join('\n');
  return [...papers.matchAll(/^\| (\w+) \| (\d+) \| (\d+)/gm)].map(([, count, now, before]) => ({
    fall: Number(before) - Number(now),
    cause: answer(new RegExp(`(?:If|point to) the (\\w+).* ${count!.toLowerCase()}`).exec(papers)?.[1]),
  }));
}

export const REASONING_READERS = {
  'ignores restatements': (prompt: string) => printedFalls(prompt).find(({ fall }) => fall > 0)?.cause,
  'the largest printed fall': (prompt: string) =>
    printedFalls(prompt).sort((a, b) => b.fall - a.fall)[0]?.cause,
  'the largest printed rise': (prompt: string) =>
    printedFalls(prompt).sort((a, b) => a.fall - b.fall)[0]?.cause,
  'ignores amendments': (prompt: string) =>
    prompt.includes('entitled to for') ? solve(without(/^# Amendment.*\n(?:.+\n)+\n/gm)(prompt)) : undefined,
};

/** The company in this place by the reports as printed. */
const printedPlace = (place: number) => (prompt: string) => {
  const { context, question, answer } = partsOf(prompt);
  const [, listed, count] = /^Of (.+), which had the most (\w+)/.exec(question) ?? [];
  const printed = (company: string) =>
    Number(new RegExp(`# ${company} Ltd: annual(?:.+\\n)+?\\| ${count} \\| (\\d+)`, 'i').exec(context)?.[1]);
  return answer(
    listed
      ?.split(/, | and /)
      .sort((a, b) => printed(b) - printed(a))
      .at(place),
  );
};

export const INTEGRATION_READERS = {
  'ignores restatements': (prompt: string) =>
    /^(?:Of|How many) /.test(partsOf(prompt).question) ? solve(withoutRestatements(prompt)) : undefined,
  'ignores withdrawals': (prompt: string) =>
    prompt.includes(' period on ') ? solve(without(/^Amendment \d+ is withdrawn.*\n/gm)(prompt)) : undefined,
  'the runner-up as printed': printedPlace(1),
  'the last as printed': printedPlace(-1),
};
