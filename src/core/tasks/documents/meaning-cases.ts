import type { Random } from '../random.ts';
import { askFirstOf } from './case.ts';
import type { CaseWriter, Kind, Passage } from './case.ts';
import { COUNTRIES, GOODS, type Concept } from './common-knowledge.ts';
import { fileLines, LOGS, MEMORANDA, REVIEWS, type FactFile } from './fact-files.ts';

interface Shipments {
  file: FactFile;
  tellings: readonly ((value: string, item: string, city: string) => string)[];
  /** It has no word of the documents but the likes of "the", and names no company. */
  question(goods: string, country: string): string;
  answerPrefix: string;
}

const SHIPMENTS: Record<Kind, Shipments> = {
  reports: {
    file: REVIEWS,
    tellings: [
      (value, item, city) => `Customers in ${city} bought ${value} ${item}.`,
      (value, item, city) => `Shops in ${city} took ${value} ${item} from us.`,
      (value, item, city) => `We shipped ${value} ${item} to buyers in ${city}.`,
    ],
    question: (goods, country) => `What quantity of ${goods} did one firm sell in ${country}?`,
    answerPrefix: 'The quantity was',
  },
  contract: {
    file: MEMORANDA,
    tellings: [
      (month, item, city) => `The ${item} shall reach ${city} in ${month}.`,
      (month, item, city) => `In ${month} the buyer's depot in ${city} shall receive the ${item}.`,
      (month, item, city) => `${month} is the agreed time to deliver the ${item} in ${city}.`,
    ],
    question: (goods, country) => `In which month is a consignment of ${goods} due in ${country}?`,
    answerPrefix: 'The month is',
  },
  manual: {
    file: { ...LOGS, subject: ({ newCompany }) => `${newCompany()} packing line` },
    tellings: [
      (name, item, city) => `jammed on an order of ${item} for ${city}. ${name} attended.`,
      (name, item, city) => `${name} was called out while ${item} for ${city} waited.`,
      (name, item, city) => `a stoppage held up the ${city} order of ${item}; ${name} dealt with it.`,
    ],
    question: (goods, country) => `Who fixed the breakdown that delayed ${goods} bound for ${country}?`,
    answerPrefix: 'It was',
  },
};

type Topic = readonly [goods: Concept, country: Concept];

/** Two sorts of goods in each of `count` countries. The first four topics are two sorts in two countries. */
function drawTopics(random: Random, count: number, taken: ReadonlyMap<Concept, readonly Concept[]>): Topic[] {
  for (;;) {
    const sorts = random.some(GOODS, 2);
    const barred = sorts.flatMap((goods) => taken.get(goods) ?? []);
    const free = barred.length === 0 ? COUNTRIES : COUNTRIES.filter((country) => !barred.includes(country));
    if (free.length < count) continue;
    return random.some(free, count).flatMap((country) => sorts.map((goods): Topic => [goods, country]));
  }
}

/**
 * One dossier's writers, after NoLiMa: the question says "footwear" and "France" where its evidence says "sandals"
 * and "Paris". Both are all over the padding, but the pairs of an asked case are nowhere else.
 */
export function meaningWriters(): Record<Kind, CaseWriter[]> {
  /** For each sort of goods, its countries in the asked cases. */
  const taken = new Map<Concept, Concept[]>();

  function writerOf({ file, tellings, question, answerPrefix }: Shipments): CaseWriter {
    return (request) => {
      const { level, content, wording, isPadding } = request;
      const subject = file.subject(request);
      const topics = drawTopics(content, level + 1, taken);
      if (!isPadding)
        for (const [goods, country] of topics) taken.set(goods, [...(taken.get(goods) ?? []), country]);
      const values = file.drawValues(content, topics.length);
      const lines = topics.map(([goods, country], i) =>
        wording.pick(tellings)(
          values[i] as string,
          content.pick(goods.instances),
          content.pick(country.instances),
        ),
      );
      const { documents, passages } = fileLines(file, subject, lines, content);
      const [[askedGoods, askedCountry]] = topics as [Topic];
      return {
        documents,
        ask: () => ({
          question: question(askedGoods.name, askedCountry.name),
          answerForm: file.answerForm,
          answerPrefix,
          labels: file.labels,
          ...askFirstOf(
            topics.map(([goods, country], i) => ({
              value: values[i] as string,
              is: `the answer for ${goods.name} in ${country.name}`,
              passage: passages[i] as Passage,
            })),
          ),
        }),
      };
    };
  }

  const { reports, contract, manual } = SHIPMENTS;
  return { reports: [writerOf(reports)], contract: [writerOf(contract)], manual: [writerOf(manual)] };
}
