import { capitalise } from '../text/names.ts';
import { list } from '../text/words.ts';
import { calendar } from './calendar.ts';
import { OPTIONS, passageAt } from './case.ts';
import type { Case, CaseRequest, Document, Passage, Rival } from './case.ts';
import { amendment } from './contract-cases.ts';

/** The contract's name for a breach, and how a letter tells of it. */
const BREACHES: readonly (readonly [name: string, told: string])[] = [
  ['late delivery', 'reached us well after the agreed date'],
  ['damage in transit', 'came off the lorry crushed and broken'],
  ['a shortfall in quantity', 'held only half of the items on our list'],
  ['overcharging', 'was billed at well above the agreed price'],
];

interface Stage {
  verb: string;
  outcomes: readonly string[];
}

const STAGES: readonly Stage[] = [
  { verb: 'counts as', outcomes: list('1 2 3 4').map((number) => `a category ${number} breach`) },
  { verb: 'falls under', outcomes: list('blue green white grey').map((name) => `the ${name} procedure`) },
  { verb: 'calls for', outcomes: list('technical legal financial joint').map((name) => `a ${name} review`) },
];
const REMEDIES = list('refund discount replacement voucher repair waiver');

/** What follows from a complaint, through `level` schedules. From two up, the last has been replaced. */
export function remedyDue({ level, content, newCompany }: CaseRequest): Case {
  const company = newCompany();
  const nextDate = calendar(content);
  const breaches = content.shuffle(BREACHES);
  const remedies = content.some(REMEDIES, OPTIONS);
  // The four chains of rules run side by side, and the first is the one that applies.
  const rules = (subjects: readonly string[], { verb, outcomes }: Stage): string[] =>
    subjects.map((subject, i) => `${capitalise(subject)} ${verb} ${outcomes[i]}.`);
  const granting = (granted: readonly string[]): Stage => ({
    verb: 'entitles the buyer to',
    outcomes: granted.map((remedy) => `a ${remedy}`),
  });
  const schedule = (number: number, lines: string[]): Document => ({
    genre: 'legal',
    title: `Schedule ${number} to the ${company} supply agreement`,
    lines: content.shuffle(lines),
  });

  const evidence: Passage[] = [];
  let subjects = breaches.map(([name]) => name);
  for (const [i, { verb, outcomes }] of STAGES.slice(0, level - 1).entries()) {
    const stage = { verb, outcomes: content.shuffle(outcomes) };
    const lines = rules(subjects, stage);
    evidence.push([schedule(i + 1, lines), lines[0] as string]);
    subjects = stage.outcomes;
  }

  const grants = rules(subjects, granting(remedies));
  const turn = content.int(1, OPTIONS - 1);
  const oldGrants = rules(subjects, granting([...remedies.slice(turn), ...remedies.slice(0, turn)]));
  const replaced = level > 1 ? schedule(level, oldGrants) : undefined;
  const last = replaced
    ? amendment(company, 1, [
        `It takes effect on ${nextDate()}.`,
        `Schedule ${level} is replaced by the following.`,
        ...content.shuffle(grants),
      ])
    : schedule(level, grants);
  const order = content.int(100, 999);
  const letter: Document = {
    genre: 'letter',
    title: `Letter to ${company} Ltd, ${nextDate()}`,
    lines: [`Order ${order}, placed this month, ${breaches[0]?.[1]}.`],
  };
  evidence.push([last, grants[0] as string], passageAt(letter, 0));

  return {
    documents: [...evidence.map(([document]) => document), ...(replaced ? [replaced] : [])],
    ask: () => ({
      question: `Under the ${company} agreement, what is the buyer entitled to for order ${order}?`,
      answerForm: 'the remedy',
      answerPrefix: 'The buyer is entitled to a',
      answer: remedies[0] as string,
      labels: REMEDIES,
      evidence,
      offered: remedies.slice(1).map((value, i): Rival => {
        if (replaced && i + 1 === turn) {
          const passage: Passage = [replaced, oldGrants[0] as string];
          return { value, kind: 'lost_state', is: 'the remedy before the amendment', passage };
        }
        const is = `the remedy for ${breaches[i + 1]?.[0]}`;
        return { value, kind: 'wrong_transformation', is, passage: [last, grants[i + 1] as string] };
      }),
    }),
  };
}
