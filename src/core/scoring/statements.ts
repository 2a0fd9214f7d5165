import { ANSWER_LINE } from './cues.ts';
import type { Finder, Mention } from './mention.ts';

/** A sentence or a line, with its mentions at offsets into its own text. */
export interface Statement {
  text: string;
  mentions: Mention[];
  startsLine: boolean;
  /** False for the last one, if no full stop ends it. */
  closed: boolean;
}

const BOUNDARY = /(?<!\b(?:e\.g|i\.e|vs|approx|mr|mrs|ms|dr))[.!?]["')]?(?: |\n|$)|\n/gi;
/** A line that announces the next one. */
const LEAD_IN = /(?<=[:=]|\b(?:is|be|in the))\n(?:• )?/g;
const HEADING = /^((?:final )?answer)\n/gim;
const ITEM_NUMBER = /(?<=\n)\d{1,3}[.)] (?=\S)/g;
/** `A:`, `(b)` or `Option 3.` before an item, on a line of its own or not. `A: 3` gives a variable its value. */
const ITEM_MARK = /(?:^|[,;]?[ \n])(?:• )?(?:(?:option|choice) )?\(?([a-h1-8])(?:[.)] |(?::| -) (?![\d-]))/gi;
const LIST_REACH = 2000;

export function splitStatements(plain: string, find: Finder): Statement[] {
  const listed = dropItemNumbers(bulletItems(plain, find));
  const text = listed.replace(HEADING, '$1: ').replace(LEAD_IN, ' ');
  const mentions = find(text);
  const statements: Statement[] = [];
  let start = 0;
  let next = 0;
  const close = (end: number, closed: boolean): void => {
    const own: Mention[] = [];
    for (let mention = mentions[next]; mention && mention.start < end; mention = mentions[++next]) {
      own.push({ start: mention.start - start, end: mention.end - start, value: mention.value });
    }
    const startsLine = start === 0 || text[start - 1] === '\n';
    if (end > start)
      statements.push({ text: text.slice(start, end).trimEnd(), mentions: own, startsLine, closed });
    start = end;
  };
  let around = 0;
  for (const boundary of text.matchAll(BOUNDARY)) {
    const end = boundary.index + boundary[0].length;
    while ((mentions[around]?.end ?? Infinity) < end) around++;
    // A name such as "St. Ives" holds its sentence together.
    const insideName = (mentions[around]?.start ?? Infinity) < boundary.index && end < text.length;
    if (!insideName) close(end, true);
  }
  close(text.length, false);
  return joinLists(statements);
}

/** Marks that count up from A or 1, and are no values themselves, become bullets. */
function bulletItems(text: string, find: Finder): string {
  const [first, second] = text.slice(0, LIST_REACH).matchAll(ITEM_MARK);
  if (!first || !second || !['ab', 'AB', '12'].includes(`${first[1]}${second[1]}`)) return text;
  // "Step 1:" starts no list.
  if ((first[0].startsWith(' ') && text[first.index - 1] !== ':') || find(`${second[1]}`).length > 0)
    return text;
  return text.replace(ITEM_MARK, '\n• ').trimStart();
}

/** An opening "1." is an item's number only if a "2." follows: else it is the answer, with a reason after it. */
function dropItemNumbers(text: string): string {
  const opensList = /^1[.)] /.test(text) && /\n2[.)] /.test(text);
  return (opensList ? text.slice(3) : text).replace(ITEM_NUMBER, '• ');
}

/** Lines that each hold a value and nothing else are one list: two if bulleted or lettered, else three. */
function joinLists(statements: readonly Statement[]): Statement[] {
  const joined: Statement[] = [];
  for (let first = 0; first < statements.length;) {
    let end = first;
    while (isBare(statements[end], end === first) && !(end > first && followsBullets(statements, end))) end++;
    const run = statements.slice(first, Math.max(end, first + 1));
    const [head] = run;
    // What follows a marked answer competes with it only if it holds a value.
    const rivals = ANSWER_LINE.test(head?.text ?? '')
      ? run.filter(({ mentions }) => mentions.length > 0)
      : run;
    const values = new Set(rivals.map(({ text, mentions }) => mentions[0]?.value ?? text));
    const bulleted = run.at(-1)?.text.startsWith('•');
    if (head && values.size >= (bulleted ? 2 : 3)) {
      joined.push({ ...head, mentions: head.mentions.map((mention) => ({ ...mention, value: null })) });
    } else for (const statement of run) joined.push(statement);
    first += run.length;
  }
  return joined;
}

function followsBullets(statements: readonly Statement[], at: number): boolean {
  return statements[at - 1]?.text.startsWith('•') === true && !statements[at]?.text.startsWith('•');
}

function isBare(statement: Statement | undefined, mayHaveLeadIn: boolean): boolean {
  const first = statement?.mentions[0];
  // An item may be a guess that is none of the choices.
  if (statement && !first) return !mayHaveLeadIn && /^• \p{L}+(?: \p{L}+)?\.?$/u.test(statement.text);
  const last = statement?.mentions.at(-1);
  if (!statement || !first || first.value !== last?.value || statement.mentions.length > 2) return false;
  const before = statement.text.slice(0, first.start);
  const opens =
    /^[•( ]*(?:in )?(?:the |an? )?$/i.test(before) ||
    (mayHaveLeadIn && /: (?:• )?(?:in )?(?:the |an? )?$/i.test(before));
  return opens && /^[.,) ]*$/.test(statement.text.slice(last.end));
}
