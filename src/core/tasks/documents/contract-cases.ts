import type { Random } from '../random.ts';
import { MONTHS } from '../text/words.ts';
import { calendar } from './calendar.ts';
import { askOneOf, differentNumbers, passageAt, times } from './case.ts';
import type { Case, CaseRequest, Document, Rival } from './case.ts';

const TERMS: readonly (readonly [heading: string, opening: string])[] = [
  ['Payment', 'Invoices fall due within'],
  ['Notice', 'Either party may end this agreement after'],
  ['Warranty', 'Goods are guaranteed for'],
  ['Inspection', 'The buyer may reject goods within'],
  ['Delivery', 'Orders shall arrive within'],
];
const CHANGES: readonly ((clause: number, days: number) => string)[] = [
  (clause, days) => `The period in clause ${clause} becomes ${days} days.`,
  (clause, days) => `Clause ${clause} now allows ${days} days.`,
  (clause, days) => `In clause ${clause}, read ${days} days.`,
];
/** To the scorer, the "may" of "it may be June" would be a second answer. */
export const ASKED_MONTHS = MONTHS.filter((month) => month !== 'May');

export function amendment(company: string, number: number, lines: readonly string[]): Document {
  return { genre: 'legal', title: `Amendment ${number} to the ${company} supply agreement`, lines };
}

const drawDays = (random: Random, count: number): number[] => differentNumbers(random, count, 10, 99);

/** The month in which one of several amendments was signed, or took effect. */
export function amendmentDate({ level, content, wording, newCompany }: CaseRequest): Case {
  const company = newCompany();
  const months = content.some(ASKED_MONTHS, 2 * (level + 1));
  const firstYear = content.int(2006, 2015);
  const documents = times(level + 1, (i) => {
    const [signed, effective] = months.slice(2 * i, 2 * i + 2) as [string, string];
    const year = firstYear + 2 * i;
    const effectiveYear = MONTHS.indexOf(effective) > MONTHS.indexOf(signed) ? year : year + 1;
    return amendment(company, i + 1, [
      `Signed on ${content.int(1, 28)} ${signed} ${year}.`,
      `It takes effect on ${content.int(1, 28)} ${effective} ${effectiveYear}.`,
      wording.pick(CHANGES)(content.int(2, 9), content.int(10, 99)),
    ]);
  });
  const facts = months.map((value, i) => {
    const number = (i >> 1) + 1;
    const isSigning = i % 2 === 0;
    const is = `when amendment ${number} ${isSigning ? 'was signed' : 'took effect'}`;
    return { value, number, isSigning, is, passage: passageAt(documents[i >> 1] as Document, i % 2) };
  });
  const { asked, ...answers } = askOneOf(facts, content);
  const subject = `amendment ${asked.number} to the ${company} agreement`;
  return {
    documents,
    ask: () => ({
      question: `In which month ${asked.isSigning ? `was ${subject} signed` : `did ${subject} take effect`}?`,
      answerForm: 'the month',
      answerPrefix: 'The month was',
      labels: ASKED_MONTHS,
      ...answers,
    }),
  };
}

/** Amendments that are not withdrawn. Any of them is as likely to be the one in force. */
const STANDING = 4;

/** A period on a date. Amendments name a clause by number alone, and `level - 1` of them are withdrawn. */
export function termInForce({ level, content, wording, newCompany }: CaseRequest): Case {
  const company = newCompany();
  const nextDate = calendar(content);
  const terms = content.some(TERMS, 2);
  const firstClause = content.int(2, 8);
  const asked = content.int(0, 1);
  const days = drawDays(content, 2 * (STANDING + level));
  // Version 0 is the agreement's own. Each version sets both clauses, in the lines after its date.
  const daysIn = (version: number, clause: number): number => days[2 * version + clause] as number;
  const agreement: Document = {
    genre: 'legal',
    title: `The ${company} supply agreement`,
    lines: [
      `Signed on ${nextDate()}.`,
      ...terms.map(
        ([heading, opening], i) => `Clause ${firstClause + i} (${heading}). ${opening} ${daysIn(0, i)} days.`,
      ),
    ],
  };
  const versions = [agreement];
  let amendments = 0;
  const amend = (lines: string[]): Document =>
    amendment(company, ++amendments, [`It takes effect on ${nextDate()}.`, ...lines]);
  function addVersions(count: number): void {
    for (let made = 0; made < count; made++) {
      const change = wording.pick(CHANGES);
      versions.push(amend(times(2, (i) => change(firstClause + i, daysIn(versions.length, i)))));
    }
  }

  const inForce = content.int(1, STANDING);
  const lastWithdrawn = inForce + level - 1;
  addVersions(lastWithdrawn);
  const withdrawals = times(level - 1, (i) =>
    amend([`Amendment ${inForce + 1 + i} is withdrawn, as if it had never been made.`]),
  );
  const date = nextDate();
  addVersions(STANDING - inForce);

  function rival(version: number, clause: number): Rival {
    const value = String(daysIn(version, clause));
    const passage = passageAt(versions[version] as Document, 1 + clause);
    if (clause !== asked) return { value, passage, kind: 'not_found', is: 'the period in another clause' };
    const fate =
      version < inForce ? 'superseded' : version > lastWithdrawn ? 'not yet in force' : 'withdrawn';
    return { value, passage, kind: 'lost_state', is: `a period that was ${fate} on that date` };
  }
  const wrongVersion =
    level === 1 ? anyOther(inForce, content) : earlierOrWithdrawn(inForce, lastWithdrawn, content);
  const term = terms[asked]?.[0].toLowerCase();
  return {
    documents: [...versions, ...withdrawals],
    ask: () => ({
      question: `Under the ${company} agreement, how many days was the ${term} period on ${date}?`,
      answerForm: 'the number',
      answerPrefix: 'The number of days was',
      answer: String(daysIn(inForce, asked)),
      evidence: [
        passageAt(agreement, 1 + asked),
        passageAt(versions[inForce] as Document, 1 + asked),
        ...withdrawals.map((withdrawal) => passageAt(withdrawal, 1)),
      ],
      // Two versions of two clauses, so that the options tell neither the clause nor the version.
      offered: [rival(inForce, 1 - asked), rival(wrongVersion, asked), rival(wrongVersion, 1 - asked)],
      unoffered: versions.flatMap((_, version) => (version === inForce ? [] : rival(version, asked))),
    }),
  };
}

function anyOther(inForce: number, random: Random): number {
  return ((inForce - 1 + random.int(1, STANDING - 1)) % STANDING) + 1;
}

/** Three samples in four have an earlier amendment, so taking it in two of three makes each side as likely. */
function earlierOrWithdrawn(inForce: number, lastWithdrawn: number, random: Random): number {
  return inForce > 1 && random.int(0, 2) > 0 ? inForce - 1 : lastWithdrawn;
}
