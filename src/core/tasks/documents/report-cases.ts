import type { Random } from '../random.ts';
import { askOneOf, joined, passageAt, times, total } from './case.ts';
import type { Case, CaseRequest, CaseWriter, Document, Passage, Rival } from './case.ts';
import {
  annualReport,
  COUNTS,
  drawSize,
  drawYear,
  figuresNear,
  restatement,
  rowOf,
} from './report-papers.ts';
import type { TwoYears } from './report-papers.ts';

const ROWS = 3;

/** One count in one year, from a company's run of reports. */
export function reportedFigure({ level, content, newCompany }: CaseRequest): Case {
  const company = newCompany();
  const counts = content.some(COUNTS, ROWS);
  const place = content.int(0, ROWS - 1);
  const count = counts[place] as string;
  const [latest, size] = [drawYear(content), drawSize(content)];
  const figures = figuresNear(size, 2 * (level + 1), content);
  // Reports are two years apart, so that no year is in two tables.
  const documents = times(level + 1, (i) => {
    const given = new Map([[count, figures.slice(2 * i, 2 * i + 2) as [number, number]]]);
    return annualReport({ company, year: latest - 2 * i, counts, given, size }, content);
  });
  const facts = figures.map((figure, age) => ({
    value: String(figure),
    year: latest - age,
    is: `the figure for ${latest - age}`,
    passage: rowOf(documents[age >> 1] as Document, place),
  }));
  const { asked, ...answers } = askOneOf(facts, content);
  return {
    documents,
    ask: () => ({
      question: `How many ${count} did ${company} have in ${asked.year}?`,
      answerForm: 'the number',
      answerPrefix: `The number of ${count} was`,
      ...answers,
    }),
  };
}

interface Group {
  companies: string[];
  count: string;
  year: number;
  /** The company whose report was wrong, where only one was. */
  restated: number;
}

interface Figures {
  /** Each company's count in the year, once restated, and in the year before. */
  now: number[];
  before: number[];
  /** What the reports printed for the year. */
  printed: number[];
}

interface Papers {
  documents: Document[];
  /** Where each true figure stands. */
  evidence: Passage[];
  rows: Passage[];
}

/** A report for each company, and a restatement of each figure that was printed wrong. */
function groupPapers(
  { companies, count, year }: Group,
  { now, before, printed }: Figures,
  { content, wording }: CaseRequest,
): Papers {
  const others = COUNTS.filter((other) => other !== count);
  const rows = companies.map((company, i) => {
    const counts = content.shuffle([count, ...content.some(others, ROWS - 1)]);
    const given = new Map([[count, [printed[i], before[i]] as TwoYears]]);
    const report = annualReport({ company, year, counts, given, size: drawSize(content) }, content);
    return rowOf(report, counts.indexOf(count));
  });
  const documents = rows.map(([report]) => report);
  const evidence = companies.map((company, i) => {
    if (printed[i] === now[i]) return rows[i] as Passage;
    const notice = restatement({ company, year, count, value: now[i] as number }, wording);
    documents.push(notice);
    return passageAt(notice, 0);
  });
  return { documents, evidence, rows };
}

function drawGroup({ level, content, newCompany }: CaseRequest): Group {
  return {
    companies: times(level + 1, newCompany),
    count: content.pick(COUNTS),
    year: drawYear(content),
    restated: content.int(0, level),
  };
}

/** The sum of one count over several companies. */
export function groupTotal(request: CaseRequest): Case {
  const { content } = request;
  const group = drawGroup(request);
  const { companies, count, year, restated } = group;
  let now: number[], before: number[], misprint: number, sums: number[];
  do {
    const figures = companies.map(() => figuresNear(drawSize(content), 3, content));
    now = figures.map((own) => own[0] as number);
    before = figures.map((own) => own[1] as number);
    misprint = figures[restated]?.[2] as number;
    // Two slips, each made or not, give four sums of which none is the centre.
    const slip = misprint - (now[restated] as number);
    sums = [total(now), total(now) + slip, total(before), total(before) + slip];
    // A sum that equals the year could not be told from it in a reply.
  } while (sums.some((sum, i) => sum === year || sums.indexOf(sum) < i));
  const printed = now.with(restated, misprint);
  const { documents, evidence, rows } = groupPapers(group, { now, before, printed }, request);
  const [answer, stale, earlier, neither] = sums.map(String) as [string, string, string, string];
  return {
    documents,
    ask: () => ({
      question: `How many ${count} did ${joined(companies)} have between them in ${year}?`,
      answerForm: 'the number',
      answerPrefix: 'The total is',
      answer,
      evidence,
      offered: [
        {
          value: stale,
          kind: 'lost_state',
          is: 'the total without the restatement',
          passage: rows[restated],
        },
        { value: earlier, kind: 'not_found', is: `the total for ${year - 1}` },
        { value: neither, kind: 'unexplained', is: 'the total for neither year' },
      ],
      unoffered: now.flatMap((figure, i): Rival[] => {
        const [kind, passage] = ['wrong_transformation', evidence[i]] as const;
        return [
          { kind, passage, value: String(total(now) - figure), is: `the total without ${companies[i]}` },
          { kind, passage, value: String(figure), is: `the figure for ${companies[i]} alone` },
        ];
      }),
      freeChance: 0,
    }),
  };
}

const leaderOf = (figures: number[]): number => figures.indexOf(Math.max(...figures));

/** What the reports printed in place of `now`. */
type Misprinter = (now: number[], singled: number, random: Random) => number[];

/** Which of several companies has the most of something. */
function leaderCase(misprint: Misprinter): CaseWriter {
  return (request) => {
    const { content } = request;
    const group = drawGroup(request);
    const { companies, count, year, restated } = group;
    const size = drawSize(content);
    const now = figuresNear(size, companies.length, content);
    const before = figuresNear(size, companies.length, content);
    const printed = misprint(now, restated, content);
    const [leader, seemingLeader] = [leaderOf(now), leaderOf(printed)];
    const { documents, evidence, rows } = groupPapers(group, { now, before, printed }, request);
    const misprinted = rows[printed[seemingLeader] === now[seemingLeader] ? leader : seemingLeader];
    return {
      documents,
      ask: () => ({
        question: `Of ${joined(companies)}, which had the most ${count} in ${year}?`,
        answerForm: "the company's name",
        answerPrefix: 'The company is',
        answer: companies[leader] as string,
        labels: companies,
        evidence,
        offered: companies
          .map((value, i): Rival =>
            i === seemingLeader
              ? { value, kind: 'lost_state', is: 'first only without the restatement', passage: misprinted }
              : { value, kind: 'wrong_transformation', is: `behind, with ${now[i]}`, passage: evidence[i] },
          )
          .filter((_, i) => i !== leader),
      }),
    };
  };
}

/** Version 1: one restatement, which changes the winner. */
export const leaderAfterOneRestatement = leaderCase((now, restated, random) => {
  const toBeat = Math.max(...now.filter((_, i) => i !== restated));
  return now.with(restated, toBeat + random.int(3, 30) * (leaderOf(now) === restated ? -1 : 1));
});

/** Version 2: all reports but one are wrong, and they rank the companies at random. No place in them is a clue. */
export const leaderAfterRestatements = leaderCase((now, right, random) => {
  const places = random.shuffle(times(now.length, (i) => i));
  for (;;) {
    const figures = figuresNear(0, now.length, random).sort((a, b) => a - b);
    const shift = (now[right] as number) - (figures[places[right] as number] as number);
    const printed = places.map((place) => (figures[place] as number) + shift);
    if (printed.every((figure, i) => i === right || figure !== now[i])) return printed;
  }
});
