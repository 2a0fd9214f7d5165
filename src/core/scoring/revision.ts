import { FIRMNESS, isOutright, readStatement, supersedes, survivesCut, type Claim } from './claims.ts';
import * as cues from './cues.ts';
import { phrasesOf } from './phrases.ts';
import type { Statement } from './statements.ts';
import type { Subject } from './subject.ts';

export interface Circumstances {
  subject: Subject;
  /** The budget ran out before the model stopped. */
  cutOff: boolean;
}

/** "It" or "That file" at a sentence's start, which goes on about the value before. */
const SAME_THING =
  /^(?:(?:but|later|then|however|afterwards),? )?(?:it|(?:that|this|the) (?:file|firm|company))(?= )/i;

/**
 * What a direct reply's opening claim, which the first statement makes, has become by the end. A marked answer
 * replaces it, and so does a correction, or the rest of a story that the opening only began.
 */
export function revised(
  opening: Claim | undefined,
  [first, ...rest]: readonly Statement[],
  { subject, cutOff }: Circumstances,
): string | null {
  let value = opening?.value ?? null;
  let isStory = first !== undefined && opening !== undefined && !isOutright(opening, first);
  let doubted = false;
  // A base model may write one answer line after another for as long as it is let.
  const lines = [first, ...rest.slice(0, 2)].filter((line) => line && /^(?:• )?answer:/i.test(line.text));
  if (lines.length === 3)
    return new Set(lines.map((line) => line?.mentions[0]?.value)).size < 3 ? value : null;
  for (const statement of rest) {
    const { text, closed, mentions } = statement;
    const { claim, denied } = readStatement(statement, subject);
    const corrects = cues.CORRECTION.test(text.slice(0, mentions.at(-1)?.start));
    const isWhole = closed || !cutOff;
    doubted ||= corrects || cues.SECOND_LOOK.test(text);
    if (cues.RETRACTION.test(text) || (doubted && denied.includes(value))) value = null;
    isStory &&= claim !== undefined && goesOn(statement, claim, opening, subject);
    if (!claim || !(isWhole || survivesCut(claim))) continue;
    if (isFinalAnswer(statement, claim, subject)) [value, doubted] = [claim.value, false];
    else if (isStory || (corrects && isNewValue(statement, claim, subject))) value = claim.value;
    // Working that was cut off has not reached its result.
    else if (doubted && !cutOff && claim.firmness >= FIRMNESS.generic) value = claim.value;
  }
  return value;
}

/** Not "the answer is based on 3 swaps", nor "for b, the answer is 3". */
function isFinalAnswer({ text }: Statement, { marked, firmness }: Claim, subject: Subject): boolean {
  if (!marked || (cues.OTHER_CASE.test(text) && !subject.isNamedIn(text))) return false;
  return firmness > FIRMNESS.lone || (firmness === FIRMNESS.lone && cues.ANSWER_LINE.test(text));
}

/** In a statement that corrects: a value that is stated, or that directly follows the word of correction. */
function isNewValue({ text, mentions }: Statement, { firmness }: Claim, subject: Subject): boolean {
  if (firmness >= (subject.known ? FIRMNESS.generic : FIRMNESS.stated)) return true;
  const before = text.slice(0, mentions[0]?.start).slice(-60);
  const lead = before.split(cues.CORRECTION).at(-1) ?? '';
  return (
    lead !== before && (cues.NOTHING_BEFORE.test(lead) || cues.NO_SUBJECT.test(lead.replace(/^[,:]/, '')))
  );
}

function goesOn(
  { text, mentions }: Statement,
  claim: Claim,
  opening: Claim | undefined,
  subject: Subject,
): boolean {
  const [phrase] = phrasesOf(text, mentions);
  if (!phrase || subject.isInPast) return false;
  const said = phrase.before.replace(SAME_THING, '');
  if (said !== phrase.before && supersedes({ ...phrase, before: said }, subject)) return true;
  return (
    opening?.firmness === FIRMNESS.recalled && /\bnow\b/i.test(text) && claim.firmness >= FIRMNESS.generic
  );
}
