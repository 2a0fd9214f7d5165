import { FIRMNESS, isOutright, readStatement, survivesCut, type Claim } from './claims.ts';
import { closingAnswer } from './closing.ts';
import * as cues from './cues.ts';
import { type Circumstances, revised } from './revision.ts';
import type { Statement } from './statements.ts';
import type { Subject } from './subject.ts';
import { startsWorking } from './turn.ts';

/**
 * `direct` mode: the opening statement counts, past pleasantries, a restated question and denials, unless the reply
 * goes on to revise it. The statements end before any question that the model invented.
 */
export function openingCommitment(statements: readonly Statement[], given: Circumstances): string | null {
  const { subject, cutOff } = given;
  const closing = cutOff ? undefined : closingAnswer(statements, subject);
  if (closing !== undefined) return closing;
  let working = false;
  let spoken = false;
  const others: (string | null)[] = [];
  for (const [index, statement] of statements.entries()) {
    const { text, startsLine, closed, mentions } = statement;
    const { claim, denied, asides } = readStatement(statement, subject);
    if (!spoken) others.push(...asides.slice(0, 2));
    working ||= startsWorking(statement, claim !== undefined);
    if (!claim) {
      const repeatsQuestion =
        cues.QUESTION.test(text) || (mentions.length > 0 && subject.without(text, mentions).length === 0);
      if (working || repeatsQuestion || asides.length + denied.length > 0 || cues.PLEASANTRY.test(text))
        continue;
      // A word or two is an answer, though not one of those that were open to it.
      if (!spoken && text.split(' ', 3).length < 3) return revised(undefined, statements.slice(index), given);
      spoken = true;
      continue;
    }
    if (claim.value === null && cues.LISTS_CHOICES.test(text)) continue;
    const setsOut = claim.firmness === FIRMNESS.past && cues.PAST.test(text) && !spoken;
    const isStep = working || setsOut || isBuiltOn(claim, statements[index + 1]);
    // The model works through the task though asked not to, so its opening is not its answer.
    if (isStep && !isOutright(claim, statement)) return lastCommitment(statements.slice(index), given);
    if (spoken && !claim.marked && (startsLine || claim.firmness < FIRMNESS.generic)) continue;
    return cutOff && !closed && !survivesCut(claim) ? null : revised(claim, statements.slice(index), given);
  }
  // A reply whose one value is "x = 7" has only misnamed the variable.
  return others.length === 1 && !cutOff && !working ? (others[0] ?? null) : null;
}

/** The next statement takes the value into a sum, as `35 + 26 = 61` does with 35. */
function isBuiltOn({ value }: Claim, next: Statement | undefined): boolean {
  if (!next?.text.includes('=')) return false;
  const isOperand = (end: number): boolean => /^ ?[-+×÷] ?\d/.test(next.text.slice(end, end + 4));
  return next.mentions.some((mention) => mention.value === value && isOperand(mention.end));
}

/** `reasoning` mode: the last of the firmest commitments counts. Cut off, only a marked one does. */
export function lastCommitment(
  statements: readonly Statement[],
  { subject, cutOff }: Circumstances,
): string | null {
  let held: { value: string | null; weight: number } | undefined;
  let doubted = false;
  for (const statement of statements) {
    const { text, closed, mentions } = statement;
    if (held?.weight === MARKED && cues.NEW_TURN.test(text)) break;
    const { claim, denied } = readStatement(statement, subject);
    if (
      held &&
      denied.includes(held.value) &&
      (doubted || held.weight < MARKED || /\banswer\b/i.test(text))
    ) {
      held = undefined;
    }
    doubted ||= cues.CORRECTION.test(text.slice(0, mentions[0]?.start));
    if (!claim) {
      // An answer line that holds no value withdraws what the working seemed to reach.
      if (mentions.length === 0 && cues.ANSWER_LINE.test(text)) held = { value: null, weight: FIRM };
      continue;
    }
    if (cutOff && !(claim.marked && (closed || survivesCut(claim)))) continue;
    const weight = weightOf(claim, text, subject);
    if (!held || weight >= held.weight || (doubted && weight === FIRM)) {
      held = { value: claim.value, weight };
      if (weight === MARKED) doubted = false;
    }
  }
  return held?.value ?? null;
}

const FIRM = FIRMNESS.generic;
const MARKED = FIRMNESS.opening + 1;

/** Between statements, all firm claims weigh alike, so that the latest wins. */
function weightOf({ marked, firmness }: Claim, text: string, subject: Subject): number {
  if (marked) return firmness === FIRMNESS.past ? FIRM : MARKED;
  // Where the subject is known, a value stated without naming it is likely another's.
  if (firmness === FIRMNESS.stated) return subject.known ? firmness : FIRM;
  return firmness > FIRMNESS.past && cues.CONCLUSION.test(text) ? FIRM : Math.min(firmness, FIRM);
}
