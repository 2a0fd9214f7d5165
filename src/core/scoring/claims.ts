import * as cues from './cues.ts';
import type { Mention } from './mention.ts';
import { phrasesOf, type Phrase } from './phrases.ts';
import type { Statement } from './statements.ts';
import type { Subject } from './subject.ts';

/** How firmly a statement puts a value forward. */
export const FIRMNESS = {
  /** "It started at 3" */
  past: 0,
  /** "Something about 3" */
  lone: 1,
  /** "It was 3" */
  recalled: 2,
  /** "Tom has 3" */
  stated: 3,
  /** "The value is 3" */
  generic: 4,
  /** "a is 3", where a is asked */
  asked: 5,
  /** "3, because ..." */
  opening: 6,
} as const;

export interface Claim {
  /** Null when the statement offers several values and settles on none. */
  value: string | null;
  firmness: number;
  marked: boolean;
  /** The statement goes on to a later step, as in "a is 3, then". */
  continues: boolean;
}

export interface Reading {
  claim?: Claim;
  denied: (string | null)[];
  /** Values that it gives to other variables than the asked one. */
  asides: (string | null)[];
}

/** A reply that is cut off in the middle of it has not yet said so. */
const NO_VALUE: Claim = { value: null, firmness: FIRMNESS.stated, marked: true, continues: true };

/** What one statement puts forward and what it rules out. */
export function readStatement(
  { text, mentions }: Pick<Statement, 'text' | 'mentions'>,
  subject: Subject,
): Reading {
  const reading: Reading = { denied: [], asides: [] };
  if (cues.QUESTION.test(text)) return reading;
  if (marksNoValue(text, mentions)) return { ...reading, claim: NO_VALUE };
  if (mentions.length === 0) return reading;
  const start = markedStart(text, mentions);
  const rest = text.slice(start);
  const inRest = mentions
    .filter((mention) => mention.start >= start)
    .map((mention) => ({ start: mention.start - start, end: mention.end - start, value: mention.value }));
  let explaining = false;
  let denying = false;
  const phrases = phrasesOf(rest, subject.without(rest, inRest));
  for (const [index, phrase] of phrases.entries()) {
    const { value, before, after } = phrase;
    if (cues.SUPPOSITION.test(before)) continue;
    denying = cues.DENIAL.test(before) || cues.DENIAL_AFTER.test(after) || (denying && /^ or /.test(before));
    if (denying) {
      reading.denied.push(value);
      continue;
    }
    const setsScene = index === 0 && phrases.length > 1 && start === 0 && isScene(phrase, subject);
    const firmness = setsScene ? FIRMNESS.past : firmnessOf(phrase, index === 0, subject);
    if (firmness === undefined) {
      reading.asides.push(value);
      continue;
    }
    const marked = start > 0 || cues.MARKER_AFTER.test(after);
    const claim = { value, firmness, marked, continues: cues.SEQUENCE.test(after) };
    const { claim: held } = reading;
    explaining =
      (cues.EXPLANATION.test(before) && !setsScene) ||
      (explaining && !cues.SEQUENCE.test(before) && !cues.RESUMPTION.test(before));
    // "Belton has an optician, but no prize is mentioned" rules its own subject out.
    const findsNone =
      index === 1 && mentions[0]?.start === 0 && value === 'not mentioned' && /^ \w.*, but /.test(before);
    if (!held || findsNone || cues.CORRECTION.test(before)) reading.claim = claim;
    else if (held.value === phrases[index - 1]?.value && supersedes(phrase, subject)) {
      // A file that is gone may yet turn out to have left its contents elsewhere.
      const most = cues.GONE.test(value ?? '') ? FIRMNESS.stated : FIRMNESS.opening;
      reading.claim = { ...claim, firmness: Math.min(most, Math.max(held.firmness, FIRMNESS.stated)) };
    } else if (!explaining) reading.claim = firmer(held, claim, before);
  }
  return reading;
}

/** The value is marked as the answer, or comes before all else. The result of a sum may be only a step. */
export function isOutright({ marked, firmness }: Claim, { text }: Pick<Statement, 'text'>): boolean {
  return (
    marked ||
    (firmness === FIRMNESS.opening && !cues.ARITHMETIC.test(text.split(/[(,] ?[a-z]| \(/, 1)[0] ?? ''))
  );
}

/** Whether a claim in a sentence that was cut short was already a whole answer. */
export function survivesCut({ firmness, continues, marked }: Claim): boolean {
  return (marked && firmness === FIRMNESS.opening) || (firmness >= FIRMNESS.recalled && !continues);
}

/** Whether the phrase tells what became of the one before it: a new name, a new place, or its end. */
export function supersedes({ value, before, after }: Phrase, subject: Subject): boolean {
  if (value === null) return false;
  if (subject.party === 'giver') return before === ' by ';
  const handed = cues.HANDED_TO.exec(before);
  if (handed && subject.party === 'taker') return true;
  if (subject.isInPast) return false;
  if (handed?.groups?.it) return true;
  if (cues.GONE.test(value))
    return cues.SAID_OF_IT.test(before) && !/^ (?:from|and (?:then )?re)/.test(after);
  return cues.SUCCESSOR.test(before);
}

function isScene({ value, before, after }: Phrase, subject: Subject): boolean {
  if (subject.isCountedIn(after) && !cues.SCENE.test(before)) return false;
  const isNumber = /^-?\d/.test(value ?? '');
  return cues.SCENE.test(before) || (isNumber && cues.SCENE_OF_NUMBER.test(before) && /^,? \w/.test(after));
}

/** "Answer: unknown", or any word or two that is no value, withdraws what the working seemed to reach. */
function marksNoValue(text: string, mentions: readonly Mention[]): boolean {
  const marker = [...text.matchAll(cues.MARKER)].at(-1);
  if (!marker) return false;
  const end = marker.index + marker[0].length;
  if ((mentions.at(-1)?.end ?? 0) > end || cues.SUPPOSITION.test(text.slice(0, marker.index).slice(-40)))
    return false;
  const said = text.slice(end).trim();
  const isBrief = /\p{L}/u.test(said) && said.split(' ', 3).length < 3 && !cues.NO_NEW_ANSWER.test(said);
  return isBrief || cues.REFUSAL.test(said);
}

/** Where the text after the last marker that has a value begins; 0 if there is none. */
function markedStart(text: string, mentions: readonly Mention[]): number {
  const last = mentions.at(-1)?.start ?? 0;
  let start = 0;
  for (const marker of text.matchAll(cues.MARKER)) {
    const end = marker.index + marker[0].length;
    const before = text.slice(Math.max(0, marker.index - 40), marker.index);
    if (end <= last && !cues.SUPPOSITION.test(before)) start = end;
  }
  return start;
}

/** Undefined for a value that is given to another variable. */
function firmnessOf({ before, after }: Phrase, isFirst: boolean, subject: Subject): number | undefined {
  const isBefore = /^ before\b/.test(after) && !subject.isInPast && !before.endsWith('→ ');
  if (isBefore || cues.PAST_AFTER.test(after)) return FIRMNESS.past;
  if (!isFirst && cues.HOLDS_NOW.test(after)) return FIRMNESS.asked;
  if (subject.isNamedIn(cues.LINK_AFTER.exec(after)?.[0] ?? '')) return FIRMNESS.asked;
  if (!isFirst && (cues.TOTAL_BEFORE.test(before) || cues.TOTAL_AFTER.test(after))) return FIRMNESS.asked;
  if (isFirst && cues.NOTHING_BEFORE.test(before)) {
    if (cues.NOTHING_AFTER.test(after)) return FIRMNESS.opening;
    return subject.countsOtherThan(after) ? FIRMNESS.lone : FIRMNESS.generic;
  }
  const clause = lastClause(before);
  const about = cues.NO_SUBJECT.test(clause) ? before : clause;
  const isAsked = subject.isNamedIn(about);
  if (!isAsked && subject.isRivalledIn(clause)) return undefined;
  const opensInPast = cues.PAST.test(before.slice(0, 12)) && !cues.SEQUENCE.test(before);
  if (opensInPast || cues.PAST.test(clause) || cues.LEFT_BEHIND.test(clause)) return FIRMNESS.past;
  if (cues.RECALLED.test(before)) return FIRMNESS.recalled;
  if (subject.isCountedIn(after)) return FIRMNESS.stated;
  // "An accuracy of 61.2" needs no verb.
  if (!cues.LINK.test(before))
    return subject.ends(before.replace(/ of $| $/, '')) ? FIRMNESS.asked : FIRMNESS.lone;
  if (isAsked) return FIRMNESS.asked;
  const isOfAnother = subject.known && cues.OF_SOMETHING.test(about);
  return cues.GENERIC_SUBJECT.test(about) && !isOfAnother ? FIRMNESS.generic : FIRMNESS.stated;
}

function lastClause(before: string): string {
  return before.split(cues.CLAUSE_BREAK).at(-1) ?? '';
}

/** Of two claims in one statement: the later if it follows on, else the firmer. Equals that differ cancel out. */
function firmer(held: Claim, next: Claim, between: string): Claim {
  if (held.marked !== next.marked) return held.marked ? held : next;
  if (held.firmness === FIRMNESS.recalled && /\bbut\b/i.test(between)) return next;
  if (cues.SEQUENCE.test(between) && next.firmness > FIRMNESS.past) {
    const sameSubject = cues.NO_SUBJECT.test(lastClause(between));
    if (sameSubject || next.firmness >= held.firmness) {
      return { ...next, firmness: Math.max(held.firmness, next.firmness) };
    }
  }
  if (next.firmness !== held.firmness) return next.firmness > held.firmness ? next : held;
  const isQualifier =
    /^-?\d/.test(next.value ?? '') && cues.QUALIFIER.test(between) && !/[,;]|\b(?:and|or)\b/.test(between);
  if (isQualifier && next.firmness === FIRMNESS.lone) return held;
  return next.value === held.value ? next : { ...next, value: null };
}
