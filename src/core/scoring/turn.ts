import { finderFor, type AnswerKey } from './answer-key.ts';
import { FIRMNESS, readStatement } from './claims.ts';
import * as cues from './cues.ts';
import { dropEcho, QUESTION_ECHO } from './echo.ts';
import { plainText } from './markup.ts';
import { splitStatements, type Statement } from './statements.ts';
import { Subject } from './subject.ts';

/** For a question that comes without its sample. */
const ASKED_VARIABLE = /\b(?:value of|what is) ([a-z]\d*)(?: at the end| now)?\?$/i;

/** The part of a reply that answers the question that was asked. */
export interface Turn {
  /** Only for a state, which is read from its layout. */
  plain: string;
  statements: Statement[];
  subject: Subject;
  /** The model went on to a question of its own, so its answer was complete. */
  hasMovedOn: boolean;
}

/** Small models answer and then invent the next question, whose answer never counts. Reasoning may ask what it likes. */
export function ownTurn(key: AnswerKey, spoken: string, reasons: boolean): Turn {
  const { kind, question, asked = ASKED_VARIABLE.exec(question ?? '')?.slice(1) } = key;
  if (kind === 'state') {
    // A state that never changed is rightly a copy of the prompt's lines, so only the question is an echo.
    const parts = plainText(dropEcho(spoken, { question })).split(/(?<=\n|[.?] )/);
    const end = reasons ? undefined : inventedPart(parts);
    const plain = parts.slice(0, end).join('').trimEnd();
    return { plain, statements: [], subject: new Subject(), hasMovedOn: end !== undefined };
  }
  const find = finderFor(key);
  const subject = new Subject(asked, { question, find });
  const statements = splitStatements(plainText(dropEcho(spoken, key)), find);
  const end = reasons ? undefined : inventedStatement(statements, subject);
  return { plain: '', statements: statements.slice(0, end), subject, hasMovedOn: end !== undefined };
}

function inventedPart(parts: readonly string[]): number | undefined {
  const texts = parts.map((part) => part.trim());
  const first = texts.findIndex((text) => !cues.PLEASANTRY.test(text));
  const end = texts.findIndex(
    (text, index) => index > first && (cues.NEW_TURN.test(text) || asksSomething(text)),
  );
  return first < 0 || end < 0 ? undefined : end;
}

function inventedStatement(statements: readonly Statement[], subject: Subject): number | undefined {
  let spoken = false;
  let claimed = false;
  let answered = false;
  let working = false;
  for (const [index, statement] of statements.entries()) {
    const { text } = statement;
    const isLabelled = cues.NEW_TURN.test(text);
    const isQuestion = cues.QUESTION.test(text);
    if (answered && (isLabelled || asksSomething(text) || (!working && setsTask(text)))) return index;
    if (answered || text === QUESTION_ECHO) continue;
    if (isQuestion && /^q/i.test(text) && subject.known && !subject.isNamedIn(text)) return index;
    // In the middle of its working, a model asks itself questions and sets itself tasks.
    if (spoken && (isLabelled || (isQuestion && !working && !claimed && asksSomething(text)))) return index;

    const { claim } = readStatement(statement, subject);
    working ||= startsWorking(statement, claim !== undefined) || cues.ARITHMETIC.test(text);
    if (claim) {
      const isFirm = claim.firmness >= (spoken ? FIRMNESS.generic : FIRMNESS.lone);
      answered = claim.marked || isConclusion(statement) || (isFirm && !working);
      working &&= !claim.marked;
      claimed = true;
    }
    spoken ||= claimed || !(working || isLabelled || cues.PLEASANTRY.test(text));
  }
  return undefined;
}

/** A question that is no doubt about the model's own answer. */
function asksSomething(text: string): boolean {
  return cues.QUESTION.test(text.replace(/"[^"]{0,200}"/g, '')) && !cues.SELF_CHECK.test(text);
}

function setsTask(text: string): boolean {
  return cues.ORDER.test(text) && !/[:=]/.test(text) && text.endsWith('.');
}

/** "Let's trace it": the model sets out to work the task through. */
export function startsWorking({ text, mentions }: Statement, hasClaim: boolean): boolean {
  const lead = text.slice(0, mentions[0]?.start);
  return /^step 1\b/i.test(text) || (cues.WORKING.test(lead) && (!hasClaim || lead.includes(':')));
}

function isConclusion({ text, mentions: [mention] }: Statement): boolean {
  return cues.CONCLUSION.test(text) || (mention?.start === 0 && mention.end >= text.length - 1);
}
