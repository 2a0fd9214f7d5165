import { optionLetters } from '../options.ts';
import type { AnswerKey, Reply } from '../score.ts';
import { dropThinking } from '../thinking.ts';
import type { Verdict } from '../verdict.ts';
import { Asked, placesOf } from './asked.ts';
import { type GivenAnswer, givenAnswer, raisesDoubt, SILENCE } from './given-answer.ts';
import { isSameAmount, statedAmount } from './number-key.ts';
import { tokensIn, tokensOf } from './tokens.ts';

interface Case {
  key: AnswerKey;
  targets: readonly string[];
  asked: Asked;
  given: GivenAnswer;
}

const TRUTHS = new Map(Object.entries({ yes: true, true: true, no: false, false: false }));
const OPENING_WORD = /^["']?(yes|no|true|false)["']?(?:$|[,;:] ?| ?— ?| - )(.*)/is;
const NEGATION = /\b(?:no|not|never|cannot|false)\b|n't\b/i;

const verdictOf = (isRight: boolean, answer: string): Verdict =>
  isRight ? { outcome: 'correct', score: 1, answer } : { outcome: 'wrong', score: 0, answer };

/**
 * The verdict on a reply to a user's own key, where a rule can be certain of it. Nothing is known of how such a
 * key was meant, so a reply must be the key, not only hold it. `read` is what the general scorer made of it.
 */
export function certainVerdict(
  key: AnswerKey,
  { targets, match }: { targets: readonly string[]; match: 'any' | 'all' },
  reply: Reply,
  read: Verdict,
): Verdict | undefined {
  const { kind, choices = [] } = key;
  const own = { key, targets, asked: new Asked(key.question), given: givenAnswer(key, reply) };
  if (kind === 'option') return isOptionCertain(own, reply, read) ? read : undefined;
  if (match === 'all' && targets.length > 1) return listVerdict(own);
  if (kind === 'number') return numberVerdict(own);
  if (kind === 'text') return textVerdict(own);
  return kind === 'label' && choices.every((choice) => TRUTHS.has(choice)) ? truthVerdict(own) : read;
}

function textVerdict({ targets, asked, given }: Case): Verdict | undefined {
  const said = tokensOf(given.whole);
  const target = targets.find((one) => asked.isAnsweredBy(said, tokensIn(one)));
  return target === undefined ? undefined : verdictOf(true, target.toLowerCase());
}

function listVerdict({ targets, asked, given }: Case): Verdict | undefined {
  let rest = tokensOf(given.whole);
  for (const target of targets.toSorted((a, b) => b.length - a.length)) {
    const [place] = placesOf(tokensIn(target), rest);
    if (!place) return undefined;
    rest = [...place.before, ...place.after];
  }
  const others = rest.filter(({ text }) => text !== 'and' && text !== ';');
  return asked.isNeutral(others) ? verdictOf(true, targets.join(', ')) : undefined;
}

function numberVerdict({ targets, asked, given }: Case): Verdict | undefined {
  const keys = targets.flatMap((target) => tokensIn(target)[0]?.amount ?? []);
  const stated = statedAmount(tokensOf(given.opening), asked);
  if (!stated) {
    // What is not mentioned may be 0, and a second clause may hold a guess.
    const declines =
      SILENCE.test(given.whole) &&
      !/[,;:.\n]\s*\S|\bbut\b/.test(given.whole) &&
      keys.every(({ value }) => value !== '0');
    const isSilent = declines && !tokensOf(given.whole).some(({ amount }) => amount);
    return isSilent ? { outcome: 'no_answer', score: 0, answer: null } : undefined;
  }
  const same = keys.map((key) => isSameAmount(stated, key, asked));
  const found = keys[same.indexOf(true)];
  const isRight = found !== undefined;
  if (!isRight && same.includes(undefined)) return undefined;
  // The sentences after it may give the right value, or add to it.
  const later = tokensOf(given.whole.slice(given.opening.length)).flatMap(
    ({ amount }) => amount?.value ?? [],
  );
  const isUpheld = later.length === 0 || later.at(-1) === stated.value;
  return isUpheld ? verdictOf(isRight, (found ?? stated).value) : undefined;
}

function truthVerdict({ key, targets, asked, given }: Case): Verdict | undefined {
  const sentence = tokensOf(given.opening);
  const [, opening, reason = ''] = OPENING_WORD.exec(given.opening) ?? [];
  const word =
    opening?.toLowerCase() ?? [...TRUTHS.keys()].find((text) => asked.isAnsweredBy(sentence, [{ text }]));
  const truth = TRUTHS.get(word ?? '');
  if (truth === undefined || raisesDoubt(reason)) return undefined;
  // "Yes, they are not" and "No, they are" say two things, and so do "Yes." and "No." in a row.
  const isDenied = NEGATION.test(reason);
  const isAffirmed = reason !== '' && !isDenied && asked.isNeutral(tokensOf(reason));
  const later = given.whole.slice(given.opening.length);
  if (truth ? isDenied || NEGATION.test(later) : isAffirmed || /\b(?:yes|true)\b/i.test(reason + later))
    return undefined;
  const answer = key.choices?.find((choice) => TRUTHS.get(choice) === truth) ?? '';
  return verdictOf(targets.includes(answer), answer);
}

/** A letter is what was asked for. An option's text counts only as a key's would. */
function isOptionCertain(
  { key: { choices = [] }, asked, given }: Case,
  reply: Reply,
  { answer }: Verdict,
): boolean {
  if (answer === null) return true;
  const text = choices[optionLetters(choices).indexOf(answer)] ?? '';
  const letter = new RegExp(
    String.raw`\b${answer}\b(?!(?<=^\s*A) [a-z])|\b${answer.toLowerCase()}(?:[).]|\s*$)`,
  );
  return letter.test(dropThinking(reply.text)) || asked.isAnsweredBy(tokensOf(given.opening), tokensIn(text));
}
