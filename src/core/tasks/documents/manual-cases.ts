import type { Random } from '../random.ts';
import { list } from '../text/words.ts';
import { calendar } from './calendar.ts';
import { askOneOf, differentNumbers, joined, OPTIONS, passageAt, times, total } from './case.ts';
import type { Case, CaseRequest, Document, Passage, Rival } from './case.ts';

const MACHINES = list('press mixer packer dryer lathe kiln');
/** None is also an everyday word, which the scorer could meet in a reply. */
export const ENGINEERS = list(
  'Adler Bennett Chen Diaz Ellis Fischer Garcia Hassan Jensen Keller Lopez Novak Patel Rossi',
);
const SOURCES = list('fuse relay transformer battery breaker rectifier');
/** From the power supply towards the work. */
const TIERS = [
  list('controller timer sensor encoder inverter'),
  list('motor pump compressor actuator solenoid'),
  list('gearbox clutch piston crank pulley'),
];
const ENDS = list('conveyor spindle feeder turntable hoist');

export const machineOf = ({ content, newCompany }: CaseRequest): string =>
  `${newCompany()} ${content.pick(MACHINES)}`;

export const drawCodes = (random: Random, count: number): string[] =>
  differentNumbers(random, count, 10, 99).map((number) => `E${number}`);

export function log(machine: string, page: number, lines: readonly string[]): Document {
  return { genre: 'log', title: `${machine}: incident log, page ${page}`, lines };
}

function section(machine: string, heading: string, lines: readonly string[]): Document {
  return { genre: 'manual', title: `${machine} service manual: ${heading}`, lines };
}

const CALLS: readonly ((code: string, engineer: string) => string)[] = [
  (code, engineer) => `stopped with code ${code}. ${engineer} attended.`,
  (code, engineer) => `${engineer} was called out to clear code ${code}.`,
  (code, engineer) => `code ${code} came up, and ${engineer} dealt with it.`,
];

/** Who attended one of a machine's incidents. */
export function attendingEngineer(request: CaseRequest): Case {
  const { level, content, wording } = request;
  const machine = machineOf(request);
  const nextDate = calendar(content);
  const engineers = content.some(ENGINEERS, 2 * (level + 1));
  const codes = drawCodes(content, engineers.length);
  const entries = engineers.map(
    (name, i) => `${nextDate()}: ${wording.pick(CALLS)(codes[i] as string, name)}`,
  );
  const documents = times(level + 1, (i) => log(machine, i + 1, entries.slice(2 * i, 2 * i + 2)));
  const facts = engineers.map((value, i) => ({
    value,
    code: codes[i],
    is: `who attended code ${codes[i]}`,
    passage: passageAt(documents[i >> 1] as Document, i % 2),
  }));
  const { asked, ...answers } = askOneOf(facts, content);
  return {
    documents,
    ask: () => ({
      question: `Which engineer attended when the ${machine} showed code ${asked.code}?`,
      answerForm: 'the name',
      answerPrefix: 'The engineer was',
      labels: ENGINEERS,
      ...answers,
    }),
  };
}

const STOPS: readonly ((code: string, minutes: number) => string)[] = [
  (code, minutes) => `down for ${minutes} minutes with code ${code}.`,
  (code, minutes) => `code ${code}, running again after ${minutes} minutes.`,
  (code, minutes) => `lost ${minutes} minutes to code ${code}.`,
];

/** The time lost to one part. The manual gives its code, and each of `level` pages has a stop for every code. */
export function downtime(request: CaseRequest): Case {
  const { level, content, wording } = request;
  const machine = machineOf(request);
  const nextDate = calendar(content);
  const parts = content.some(content.pick(TIERS), OPTIONS);
  const codes = drawCodes(content, OPTIONS);
  let minutes: number[][];
  do minutes = parts.map(() => differentNumbers(content, level, 10, 99));
  while (minutes.map(total).some((sum, i, sums) => sums.indexOf(sum) < i));

  const rows = parts.map((part, i) => `| ${codes[i]} | ${part} |`);
  const table = section(machine, 'fault codes', [
    '| Code | Faulty part |',
    '| --- | --- |',
    ...rows.toSorted(),
  ]);
  const stops = times(level, (page) => {
    const order = content.shuffle(times(OPTIONS, (i) => i));
    const lines = order.map(
      (i) => `${nextDate()}: ${wording.pick(STOPS)(codes[i] as string, minutes[i]?.[page] as number)}`,
    );
    return passageAt(log(machine, page + 1, lines), order.indexOf(0));
  });
  const [own, ...others] = minutes as [number[], ...number[][]];
  return {
    documents: [table, ...stops.map(([page]) => page)],
    ask: () => ({
      question: `By its log, how many minutes in all has the ${machine} lost to a faulty ${parts[0]}?`,
      answerForm: 'the number',
      answerPrefix: 'The total is',
      answer: String(total(own)),
      evidence: [[table, rows[0] as string], ...stops],
      offered: others.map((lost, i) => ({
        value: String(total(lost)),
        kind: 'not_found',
        is: `the time lost to the ${parts[i + 1]}`,
        passage: [table, rows[i + 1] as string],
      })),
      unoffered: (level === 1 ? [] : own).flatMap((lost, page): Rival[] => {
        const [kind, passage] = ['wrong_transformation', stops[page]] as const;
        return [
          { kind, passage, value: String(total(own) - lost), is: `the total without page ${page + 1}` },
          { kind, passage, value: String(lost), is: `the stop on page ${page + 1} alone` },
        ];
      }),
      freeChance: level === 1 ? 1 / OPTIONS : 0,
    }),
  };
}

const DEPENDENCIES: readonly ((source: string, part: string) => string)[] = [
  (source, part) => `A fault in the ${source} will stop the ${part}.`,
  (source, part) => `The ${part} cannot run without the ${source}.`,
  (source, part) => `If the ${source} stops working, so does the ${part}.`,
];

/** Four faults were found, and one leads through `level` sections of the manual to the part that stopped. */
export function rootCause(request: CaseRequest): Case {
  const { level, content, wording } = request;
  const machine = machineOf(request);
  // The four chains of parts run side by side, and the first is the one that failed.
  const tiers = [SOURCES, ...TIERS.slice(0, level - 1), ENDS].map((parts) => content.some(parts, OPTIONS));
  const [suspects, ends] = [tiers[0], tiers[level]] as [string[], string[]];
  const links = times(level, (tier): Passage => {
    const lines = times(OPTIONS, (i) =>
      wording.pick(DEPENDENCIES)(tiers[tier]?.[i] as string, tiers[tier + 1]?.[i] as string),
    );
    return [section(machine, `fault tracing, part ${tier + 1}`, content.shuffle(lines)), lines[0] as string];
  });
  const incident = log(machine, content.int(1, 9), [
    `${calendar(content)()}: the ${ends[0]} stopped while the other stations were switched off.`,
    `An inspection found faults in the ${joined(content.shuffle(suspects))}.`,
  ]);
  return {
    documents: [...links.map(([part]) => part), incident],
    ask: () => ({
      question: `Which of the faults found in the ${machine} was the root cause of its stoppage?`,
      answerForm: 'the faulty part',
      answerPrefix: 'The root cause was the',
      answer: suspects[0] as string,
      labels: SOURCES,
      evidence: [...links, passageAt(incident, 0)],
      offered: suspects.slice(1).map((value, i) => ({
        value,
        kind: 'wrong_transformation',
        is: `what would stop the ${ends[i + 1]}`,
        passage: passageAt(incident, 1),
      })),
    }),
  };
}
