import type { Random } from '../random.ts';
import { askFirstOf, differentNumbers } from './case.ts';
import type { CaseWriter, Passage } from './case.ts';
import { fileLines, LOGS, MEMORANDA, REVIEWS, type FactFile } from './fact-files.ts';
import { drawCodes } from './manual-cases.ts';
import { COUNTS } from './report-papers.ts';

/** A fact is about the year, amendment or code `own`, and names `other` in passing. */
type Telling = (value: string, own: string, other: string, detail: string) => string;

interface Echo {
  file: FactFile;
  drawKeys(random: Random, count: number): string[];
  /** What all the facts of a case share, such as the thing that is counted. */
  drawDetail?(random: Random): string;
  /** `own` comes first in half of them, and is the nearer to the value in half of each half. */
  tellings: readonly Telling[];
  question(subject: string, key: string, detail: string): string;
  answerPrefix(detail: string): string;
  is(key: string): string;
}

/**
 * Every look-alike names the asked key in passing, and the evidence names some other key so. Each line then has
 * the same share of the question's words, and only its sense says which is meant.
 */
function echoCase({ file, drawKeys, drawDetail, tellings, question, answerPrefix, is }: Echo): CaseWriter {
  return (request) => {
    const { level, content, wording } = request;
    const subject = file.subject(request);
    const values = file.drawValues(content, 2 * (level + 1));
    const keys = drawKeys(content, values.length + 1);
    const [asked, spare] = [keys[0], keys.at(-1)] as [string, string];
    const detail = drawDetail?.(content) ?? '';
    const lines = values.map((value, i) =>
      wording.pick(tellings)(value, keys[i] as string, i === 0 ? spare : asked, detail),
    );
    const { documents, passages } = fileLines(file, subject, lines, content);
    return {
      documents,
      ask: () => ({
        question: question(subject, asked, detail),
        answerForm: file.answerForm,
        answerPrefix: answerPrefix(detail),
        labels: file.labels,
        ...askFirstOf(
          values.map((value, i) => ({ value, is: is(keys[i] as string), passage: passages[i] as Passage })),
        ),
      }),
    };
  };
}

export const echoedFigure = echoCase({
  file: REVIEWS,
  drawKeys: (random, count) => differentNumbers(random, count, 2005, 2024).map(String),
  drawDetail: (random) => random.pick(COUNTS),
  tellings: [
    (value, own, other, count) =>
      `In ${own} there were ${value} ${count}, counted the same way as in ${other}.`,
    (value, own, other, count) => `The figure of ${value} ${count} is for ${own}, not for ${other}.`,
    (value, own, other, count) =>
      `The total for ${own}, not to be confused with ${other}, was ${value} ${count}.`,
    (value, own, other, count) =>
      `For ${own}, using the same method as for ${other}, the auditors found ${value} ${count}.`,
    (value, own, other, count) =>
      `A count of ${value} ${count}, once misdated to ${other}, belongs to ${own}.`,
    (value, own, other, count) =>
      `A draft gave ${other} as the year with ${value} ${count}, but that year was really ${own}.`,
    (value, own, other, count) =>
      `It was not in ${other} but in ${own} that the company had ${value} ${count}.`,
    (value, own, other, count) =>
      `While ${other} is covered separately, for ${own} the board reports ${value} ${count}.`,
  ],
  question: (company, year, count) => `How many ${count} did ${company} have in ${year}?`,
  answerPrefix: (count) => `The number of ${count} was`,
  is: (year) => `the figure for ${year}`,
});

export const echoedMonth = echoCase({
  file: MEMORANDA,
  drawKeys: (random, count) => differentNumbers(random, count, 1, 19).map((number) => `amendment ${number}`),
  drawDetail: (random) => String(random.int(2008, 2023)),
  tellings: [
    (month, own, other, year) => `In ${month} ${year} the parties signed ${own} and discussed ${other}.`,
    (month, own, other, year) =>
      `Both sides signed ${own} at a meeting in ${month} ${year}; a separate entry deals with ${other}.`,
    (month, own, other, year) => `They signed ${own} rather than ${other} in ${month} ${year}.`,
    (month, own, other, year) =>
      `For ${own}, which refers to ${other}, the signed copy is dated ${month} ${year}.`,
    (month, own, other, year) => `The paper signed in ${month} ${year} was not ${other} but ${own}.`,
    (month, own, other, year) =>
      `A copy signed in ${month} ${year}, once misfiled under ${other}, belongs to ${own}.`,
    (month, own, other, year) => `After a query about ${other}, ${own} was signed in ${month} ${year}.`,
    (month, own, other, year) => `Leaving ${other} aside, they signed ${own} in ${month} ${year}.`,
  ],
  question: (company, amendment) => `In which month was ${amendment} to the ${company} agreement signed?`,
  answerPrefix: () => 'The month was',
  is: (amendment) => `when ${amendment} was signed`,
});

export const echoedEngineer = echoCase({
  file: LOGS,
  drawKeys: (random, count) => drawCodes(random, count).map((code) => `code ${code}`),
  tellings: [
    (name, own, other) => `${name} cleared ${own}; ${other} did not come up.`,
    (name, own, other) => `${name} dealt with ${own}, at first misread as ${other}.`,
    (name, own, other) => `stopped with ${own}, not ${other}. ${name} attended.`,
    (name, own, other) => `${own} came up, with no sign of ${other}, and ${name} fixed it.`,
    (name, own, other) => `${name} expected ${other}, but found and cleared ${own}.`,
    (name, own, other) => `${name} was called and ruled out ${other}: the display read ${own}.`,
    (name, own, other) => `no sign of ${other}, but ${own} came up. ${name} attended.`,
    (name, own, other) => `wrongly reported as ${other}; it was ${own}, and ${name} fixed it.`,
  ],
  question: (machine, code) => `Which engineer attended when the ${machine} showed ${code}?`,
  answerPrefix: () => 'The engineer was',
  is: (code) => `who attended ${code}`,
});
