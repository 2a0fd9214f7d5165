import type { Random } from '../random.ts';

export const KINDS = ['reports', 'contract', 'manual'] as const;
export type Kind = (typeof KINDS)[number];

export type Genre = 'report' | 'legal' | 'letter' | 'manual' | 'log';

export interface Document {
  genre: Genre;
  title: string;
  lines: readonly string[];
}

/** One line of a document. */
export type Passage = readonly [document: Document, line: string];

/** A wrong answer that the documents invite. */
export interface Rival {
  value: string;
  kind: 'not_found' | 'lost_state' | 'wrong_transformation' | 'unexplained';
  /** Completes "45 is ...". */
  is: string;
  passage?: Passage;
}

/** Some suppliers' documents, and a question that they settle. Padding is the documents of other cases. */
export interface Case {
  documents: readonly Document[];
  /** It draws nothing, and padding never calls it. */
  ask(): Query;
}

export interface Query {
  question: string;
  /** These two word the free form. */
  answerForm: string;
  answerPrefix: string;
  answer: string;
  /** Every word that could be an answer. Without it, the answer is a number. */
  labels?: readonly string[];
  /** The answer needs each of these. */
  evidence: readonly Passage[];
  /** The wrong options. They are drawn as the answer is, so that it does not stand out among them. */
  offered: readonly Rival[];
  /** Wrong answers that only the free form can give. */
  unoffered?: readonly Rival[];
  /** What a guess earns in the free form. Default: one in as many as there are options. */
  freeChance?: number;
}

export interface CaseRequest {
  /** The task's difficulty setting. */
  level: number;
  content: Random;
  wording: Random;
  /** Gives a company that no other case of this kind has, so cases never contradict each other. */
  newCompany(): string;
  /** No question is asked of it. The asked cases are all written before any of these. */
  isPadding?: boolean;
}

export type CaseWriter = (request: CaseRequest) => Case;

export const OPTIONS = 4;

export function passageAt(document: Document, line: number): Passage {
  return [document, document.lines[line] as string];
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index < count; index++) made.push(make(index));
  return made;
}

export function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** `count` different whole numbers, in random order. */
export function differentNumbers(random: Random, count: number, min: number, max: number): number[] {
  const values: number[] = [];
  while (values.length < count) {
    const value = random.int(min, max);
    if (!values.includes(value)) values.push(value);
  }
  return values;
}

/** `a, b and c` */
export function joined(items: readonly string[]): string {
  return `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export interface Fact {
  value: string;
  /** Completes "45 is ...". */
  is: string;
  passage: Passage;
}

type Answers = Pick<Query, 'answer' | 'evidence' | 'offered' | 'unoffered' | 'freeChance'>;

/** Asks for any one of some like facts. The rest are its rivals. */
export function askOneOf<T extends Fact>(facts: readonly T[], random: Random): { asked: T } & Answers {
  const shuffled = random.shuffle(facts);
  return { asked: shuffled[0] as T, ...askFirstOf(shuffled) };
}

/** Asks for the first of some like facts. The next three are the other options. */
export function askFirstOf(facts: readonly Fact[]): Answers {
  const [asked, ...others] = facts as [Fact, ...Fact[]];
  const rivals = others.map(({ value, is, passage }): Rival => ({ value, is, passage, kind: 'not_found' }));
  return {
    answer: asked.value,
    evidence: [asked.passage],
    offered: rivals.slice(0, OPTIONS - 1),
    unoffered: rivals.slice(OPTIONS - 1),
    freeChance: 1 / facts.length,
  };
}
