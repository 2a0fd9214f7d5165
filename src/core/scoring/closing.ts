import { FIRMNESS, isOutright, readStatement } from './claims.ts';
import * as cues from './cues.ts';
import type { Statement } from './statements.ts';
import type { Subject } from './subject.ts';

/** "Belton has an optician" tells of a candidate, and "Crates: 4" counts a part. */
const REMARK = /^\p{Lu}\p{L}+ (?:has|had|[a-z]+ed) (?:an?|the) /u;
const TALLY = /^[\p{L} ]{3,30}: -?\d/u;

/**
 * A chat model whose reply is not started for it often shows its work first, though asked not to, and gives the
 * answer on the last line. Undefined for any other reply, whose opening then counts.
 */
export function closingAnswer(statements: readonly Statement[], subject: Subject): string | undefined {
  const first = statements.findIndex((statement) => mayAnswer(statement, subject));
  const [opening, last] = [statements[first], statements.at(-1)];
  if (!opening || !last) return undefined;
  if (opening === last && first === 0) return undefined;

  const { claim } = readStatement(last, subject);
  if (!claim || claim.firmness === FIRMNESS.past || last.text.startsWith('•')) return undefined;
  const isAlone = last.startsLine && last.mentions.length === 1;
  const isConclusion =
    claim.marked ||
    (isAlone && claim.firmness >= FIRMNESS.asked && !last.text.includes('=')) ||
    (cues.CONCLUSION.test(last.text) && claim.firmness >= FIRMNESS.stated);
  if (!isConclusion || claim.value === null) return undefined;
  if (opening === last || !isAnswer(opening, statements[first + 1], subject)) return claim.value;

  // A sentence that read like an answer was a first step, if the reply goes on from it to its last line.
  const steps = statements.slice(first + 1, -1);
  const isReached = steps.some(({ mentions }) => mentions.some(({ value }) => value === claim.value));
  const isDrawn = cues.CONCLUSION.test(last.text) && claim.firmness >= FIRMNESS.generic;
  const isRemark =
    REMARK.test(opening.text) || [opening, steps[0]].every((line) => TALLY.test(line?.text ?? ''));
  const endsWorking = isDrawn || ((isReached || isRemark) && claim.firmness === FIRMNESS.opening);
  return endsWorking && isSentence(opening, subject) ? claim.value : undefined;
}

function isSentence(statement: Statement, subject: Subject): boolean {
  const { claim } = readStatement(statement, subject);
  return claim !== undefined && !isOutright(claim, statement);
}

function mayAnswer({ text, mentions }: Statement, subject: Subject): boolean {
  return isBrief(text) || (subject.without(text, mentions).length > 0 && !cues.QUESTION.test(text));
}

/** A word or two is an answer, even if it is not one of those that were open to the model. */
function isBrief(text: string): boolean {
  return text.split(' ', 3).length < 3 && !cues.PLEASANTRY.test(text) && !cues.WORKING.test(text);
}

/** The value is marked, or comes before all else, or has a sentence and a line to itself. */
function isAnswer(statement: Statement, next: Statement | undefined, subject: Subject): boolean {
  const { text, mentions } = statement;
  const [mention] = mentions;
  if (!mention) return true;
  const { claim } = readStatement(statement, subject);
  if (!claim || mention.value === null) return false;
  if (claim.marked) return true;
  // "Winford: 762" and "Winford had 762" start a tally.
  const startsTally = /^(?::| had| has) \d/.test(text.slice(mention.end));
  if (startsTally || text.startsWith('•')) return false;
  if (isOutright(claim, statement)) return true;
  if (mentions.length > 1) return false;
  if (cues.NOTHING_BEFORE.test(text.slice(0, mention.start))) return true;
  const hasOwnLine = next?.startsLine === true && !next.text.startsWith('•');
  return hasOwnLine && claim.firmness >= FIRMNESS.stated;
}
