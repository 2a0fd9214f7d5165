import { list } from '../text/words.ts';
import { differentNumbers, OPTIONS, passageAt } from './case.ts';
import type { CaseRequest, CaseWriter, Document, Passage, Rival } from './case.ts';
import {
  annualReport,
  COUNTS,
  drawSize,
  drawYear,
  restatement,
  rowOf,
  type TwoYears,
} from './report-papers.ts';

const CAUSES = list('merger strike flood tariff relocation lawsuit boycott drought');
const PREDICTIONS: readonly ((cause: string, count: string) => string)[] = [
  (cause, count) => `If the ${cause} is to blame, the number of ${count} will have fallen too.`,
  (cause, count) => `Some point to the ${cause}, which would also have meant fewer ${count}.`,
];

/** The figures of the four counts. Only the first has truly fallen. */
interface Figures {
  printed: TwoYears[];
  notices: Document[];
  /** What settles whether count `i` fell, given its row of the report. */
  settling(i: number, row: Passage): Passage[];
  /** Besides those of the first count. */
  alsoNeeded: Passage[];
  /** Whether count `i` has fallen to a reader who misses a restatement. */
  seemsToFall(i: number): boolean;
}

interface Accounts {
  company: string;
  year: number;
  counts: readonly string[];
}

/** Four explanations each predict a fall in one count. */
function explanationCase(drawFigures: (accounts: Accounts, request: CaseRequest) => Figures): CaseWriter {
  return (request) => {
    const { content, wording, newCompany } = request;
    const company = newCompany();
    const year = drawYear(content);
    const counts = content.some(COUNTS, OPTIONS);
    const causes = content.some(CAUSES, OPTIONS);
    const { printed, notices, settling, alsoNeeded, seemsToFall } = drawFigures(
      { company, year, counts },
      request,
    );
    const given = new Map(counts.map((count, i) => [count, printed[i] as TwoYears]));
    const size = drawSize(content);
    given.set('revenue', [size - content.int(20, 60), size]);
    const rows = content.shuffle(counts);
    const report = annualReport({ company, year, counts: rows, given, size }, content);
    const passagesOf = (i: number): Passage[] =>
      settling(i, rowOf(report, rows.indexOf(counts[i] as string)));
    const predictions = causes.map((cause, i) => wording.pick(PREDICTIONS)(cause, counts[i] as string));
    const note: Document = {
      genre: 'report',
      title: `Analyst's note: why ${company}'s revenue fell in ${year}`,
      lines: content.shuffle(predictions),
    };
    return {
      documents: [report, note, ...notices],
      ask: () => ({
        question: `Which explanation of ${company}'s fall in revenue do its figures support?`,
        answerForm: 'the cause',
        answerPrefix: 'The cause was the',
        answer: causes[0] as string,
        labels: CAUSES,
        evidence: [[note, predictions[0] as string], ...passagesOf(0), ...alsoNeeded],
        offered: causes.slice(1).map((value, i): Rival => {
          const [passage] = passagesOf(i + 1);
          return seemsToFall(i + 1)
            ? { value, passage, kind: 'lost_state', is: 'supported only without a restatement' }
            : { value, passage, kind: 'wrong_transformation', is: 'ruled out by a count that rose' };
        }),
      }),
    };
  };
}

/** Version 1: the true fall is in the report, beside `level - 1` that restatements undo. */
function undoneFalls({ company, year, counts }: Accounts, { level, content, wording }: CaseRequest): Figures {
  const printed: TwoYears[] = [];
  const seemsToFall = (i: number): boolean => i > 0 && i < level;
  const notices = counts.map((count, i) => {
    const before = drawSize(content);
    const now = before + content.int(12, 40) * (i < level ? -1 : 1);
    printed.push([now, before]);
    // Every count is restated upwards, or the supported one would be known by having no restatement.
    const value = (seemsToFall(i) ? before : now) + content.int(2, 11);
    return restatement({ company, year, count, value }, wording);
  });
  return {
    printed,
    notices: level > 1 ? notices : [],
    settling: (i, row) => [seemsToFall(i) ? passageAt(notices[i] as Document, 0) : row],
    alsoNeeded: notices.slice(1, level).map((notice) => passageAt(notice, 0)),
    seemsToFall,
  };
}

/**
 * Version 2: each step past the first restates every count, in the year, then in the year before, then in the year
 * again. A wrong figure is far out either way, whatever the truth, so a reader who keeps one can only guess.
 */
function restatedFalls(accounts: Accounts, request: CaseRequest): Figures {
  const { level, content, wording } = request;
  if (level === 1) return undoneFalls(accounts, request);
  const { company, year, counts } = accounts;
  const figures = counts.map((count, i) => {
    const before = drawSize(content);
    const now = before + content.int(2, 6) * (i === 0 ? -1 : 1);
    const [misprint, misprintBefore, misstated] = differentNumbers(content, 3, -55, 54).map(
      (error) => before + error + (error < 0 ? -14 : 15),
    ) as [number, number, number];
    const restated = { company, year, count, value: now };
    const first = restatement(
      { ...restated, value: level > 3 ? misstated : now, before: level > 2 ? before : undefined },
      wording,
    );
    const last = level > 3 ? restatement({ ...restated, isSecond: true }, wording) : first;
    const printed: TwoYears = [misprint, level > 2 ? misprintBefore : before];
    const seemsToFall =
      printed[0] < printed[1] || (level > 2 && now < printed[1]) || (level > 3 && misstated < before);
    return { printed, first, last, seemsToFall };
  });
  const at = (i: number): (typeof figures)[number] => figures[i] as (typeof figures)[number];
  return {
    printed: figures.map(({ printed }) => printed),
    notices: figures.flatMap(({ first, last }) => (last === first ? [first] : [first, last])),
    settling: (i, row) => [passageAt(at(i).last, 0), level > 2 ? passageAt(at(i).first, 1) : row],
    alsoNeeded: [],
    seemsToFall: (i) => at(i).seemsToFall,
  };
}

export const explanationAmongFalls = explanationCase(undoneFalls);
export const explanationAfterRestatements = explanationCase(restatedFalls);
