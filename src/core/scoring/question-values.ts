import { LINK, NOTHING_AFTER, NOTHING_BEFORE, RECALLED } from './cues.ts';
import { plainText } from './markup.ts';
import type { Finder, Mention } from './mention.ts';

const REACH = 60;
/** An imported question may be a whole prompt, which ends with what it asks. */
const QUESTION_LENGTH = 1000;

/** The value is one of several that are offered, or is part of a sum. */
const LISTED_BEFORE = /(?:\b(?:or|and|nor|vs\.?)|[,/+×÷-]|\b[A-Z][.)]) ?(?:in |the |an? ){0,2}$/;
const LISTED_AFTER = /^,? ?(?:(?:or|and|nor|vs)\b|[/+×÷-] ?\d)/;
/** As in "Which file is it in, or has it been deleted?" */
const IN_ALTERNATIVE = /\bor\b[^,.?]{0,24}$/i;
/** The clause only says when. */
const IN_CLAUSE_OF_TIME = /\b(?:before|prior to|until|after|when)\b(?! (?:that|this)\b)[^,;.:]{0,50}$/i;
const SAYS_WHERE =
  /(?:\b(?:is|are|was|were|be|been|remains?|remained|stays?|stayed|has|holds)\b|[=:]) ?(?:\w+ ){0,3}$/i;
const STARTS_PREDICATE = /^ (?:is|was|are|were|has|had|lies|gave|took|got|went|[a-z]{2,20}ed)\b/;
const IS_PLACED = /^ (?:is|was|lies) (?!the |it\b|correct|right)/;

/** The values that a question takes as given. True for one that only says when, as in "before the office". */
export type Given = Map<string | null, boolean>;

export function givenValues(question: string, find: Finder): Given {
  const text = plainText(question.slice(-QUESTION_LENGTH));
  const given: Given = new Map();
  const offered = new Set<string | null>([null]);
  for (const mention of find(text)) {
    const [before, after] = around(text, mention);
    if (isListed(before, after) || IN_ALTERNATIVE.test(before) || /(?:^|\n)\W*$/.test(before))
      offered.add(mention.value);
    else given.set(mention.value, IN_CLAUSE_OF_TIME.test(before) && !/^-?\d/.test(mention.value ?? ''));
  }
  return new Map([...given].filter(([value]) => !offered.has(value)));
}

/** A statement's mentions, without those that only repeat what the question gave. */
export function withoutGiven(text: string, mentions: readonly Mention[], given: Given): readonly Mention[] {
  if (given.size === 0) return mentions;
  const hasOther = mentions.some(({ value }) => !given.has(value));
  return mentions.filter((mention) => {
    const saysWhen = given.get(mention.value);
    if (saysWhen === undefined) return true;
    const [before, after] = around(text, mention);
    if (STARTS_PREDICATE.test(after) && (hasOther || IS_PLACED.test(after))) return false;
    const isStated = (LINK.test(before) || RECALLED.test(before)) && SAYS_WHERE.test(before);
    // In "Before the office the milk was in the office", the second is the answer.
    const clause = IN_CLAUSE_OF_TIME.exec(before)?.[0];
    if (clause && !(isStated && repeatsValue(clause, text, mention))) return false;
    const isOutright = NOTHING_BEFORE.test(before) && NOTHING_AFTER.test(after);
    return isOutright || isStated || isListed(before, after) || !(hasOther || saysWhen);
  });
}

function repeatsValue(clause: string, text: string, { start, end }: Mention): boolean {
  return clause.toLowerCase().includes(text.slice(start, end).toLowerCase());
}

function around(text: string, { start, end }: Mention): [before: string, after: string] {
  return [text.slice(Math.max(0, start - REACH), start), text.slice(end, end + REACH)];
}

function isListed(before: string, after: string): boolean {
  return LISTED_BEFORE.test(before) || LISTED_AFTER.test(after);
}
