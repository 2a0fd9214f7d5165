import type { Random, Streams } from '../random.ts';
import type { Span } from '../task.ts';
import type { Namer } from '../text/names.ts';
import { Page } from '../text/page.ts';
import { officeNote } from '../text/prose.ts';
import { weave, type Position } from '../text/weave.ts';
import { times, total, type CaseWriter, type Document, type Passage } from './case.ts';
import { inTurn } from './companies.ts';
import { remark } from './remarks.ts';

const INTRODUCTIONS = [
  "These papers are from a buyer's files, in no order. Restatements and amendments override what they correct.\n",
  'Below are unsorted documents about suppliers. A restatement or amendment overrides the earlier text.\n',
  'Read this unsorted dossier. Where a figure is restated or a term amended, the change stands.\n',
];

/** With fewer tokens for each question, documents go without their opening remarks so that the evidence fits. */
const REMARKS_FROM = 2048;
/** How many cases' documents are mixed at any point of the padding. */
const OPEN_CASES = 4;

/** Endless documents about other companies, written as the evidence is. `kinds` holds each kind's writers. */
export function nearMisses(
  kinds: readonly (readonly CaseWriter[])[],
  { names, level, random }: { names: Namer; level: number; random: Random },
): () => Document {
  // Each kind goes through the same names, so one company has reports, a contract and a machine.
  const companies = new Map(kinds.map((writers) => [writers, inTurn(names)]));
  const open = times(OPEN_CASES, (): Document[] => []);
  return () => {
    const papers = random.pick(open);
    if (papers.length === 0) {
      const writers = random.pick(kinds);
      const newCompany = companies.get(writers) as () => string;
      const request = { level, content: random, wording: random, newCompany, isPadding: true };
      const { documents } = random.pick(writers)(request);
      papers.push(...random.shuffle(documents));
    }
    return papers.pop() as Document;
  };
}

export interface Layout {
  documents: readonly Document[];
  nextPadding(): Document;
  question: string;
  answerForm: string;
  questions: number;
  tokens: number | null;
  position: Position;
  random: Streams;
  ownText?: () => string;
}

export interface Dossier {
  context: string;
  spanOf(passage: Passage): Span;
}

/** Sets the documents, in random order, among padding. */
export function layOut({ documents, nextPadding, position, random, ownText, ...fit }: Layout): Dossier {
  const { wording, padding } = random;
  const hasRemarks = (fit.tokens ?? Infinity) >= REMARKS_FROM * fit.questions;
  const print = ({ genre, title, lines }: Document, words: Random): string =>
    `# ${title}\n${hasRemarks ? `${remark(genre, words)}\n` : ''}${lines.join('\n')}\n`;

  const page = new Page(fit);
  page.add(wording.pick(INTRODUCTIONS));
  const order = random.named('order').shuffle(documents);
  const texts = order.map((document) => print(document, wording));

  let spare = page.room - total(texts.map((text) => page.cost(text)));
  let next = print(nextPadding(), padding);
  let cost = page.cost(next);
  function pad(): void {
    const fits = cost <= spare;
    if (fits) {
      page.add(next, cost);
      spare -= cost;
      next = print(nextPadding(), padding);
      cost = page.cost(next);
    }
    if (!fits || (cost > spare && spare > 16)) addNotes();
  }
  /** A document is never cut short, so notes take up the room that is too small for one. */
  function addNotes(): void {
    let notes = '# Notes on the file\n';
    do notes += `${officeNote(padding)}\n`;
    while (page.cost(notes) < spare - 8);
    page.add(notes);
    spare -= page.cost(notes);
  }
  const spans = weave(page, texts, { pad, ownText, random: padding, position });

  return {
    context: page.text().trimEnd(),
    spanOf([document, line]) {
      const place = order.indexOf(document);
      const start = (spans[place] as Span)[0] + (texts[place] as string).indexOf(`\n${line}\n`) + 1;
      return [start, start + line.length];
    },
  };
}
