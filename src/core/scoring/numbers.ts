import { plainText } from './markup.ts';
import { mentionsOf, mergeMentions, type Finder, type Mention } from './mention.ts';
import {
  DECIMAL_WORDS,
  FRACTION_WORDS,
  HAN_NUMBER,
  HAN_SCALES,
  NUMBER_WORDS,
  SCALES,
  valueOfFraction,
  valueOfHan,
  valueOfWords,
} from './number-words.ts';

const SIGN = String.raw`(?<sign>(?<![\d)%] ?|[a-z])-|(?<![\d)] )\b(?:minus|negative) |(?<=[\d)] )-)?`;
const DIGITS = String.raw`(?<digits>(?:[1-9]\d{0,2}(?:[,_']\d{3}){1,9}(?!\d)|[1-9]\d?(?: \d{3}){1,4}(?!\d)|\d+)(?:\.\d+)?|(?<!\.)\.\d+)`;
const EXPONENT = String.raw`(?:(?:e| ?[×x] ?10\^)(?<exponent>[-+]?\d{1,3}))?`;
const SCALE = String.raw`(?<scale>k\b|[${Object.keys(HAN_SCALES).join('')}]| (?:${Object.keys(SCALES).join('|')})\b)?`;
/** Followed by a number, the sign is a remainder. */
const PERCENT = String.raw`(?<percent> ?%(?! ?\d)| ?per ?cent\b)?`;
/** Not the tail of a name, such as `x2`, `run-7` or `v1.2`. */
const NOT_IN_NAME = String.raw`(?<![\w\u00c0-\u024f]|[a-z]-|\d\.)`;
/** What makes a whole number a mixed one: `3 1/2`, `three and a half`, `three point five`. */
const PART = String.raw`(?:(?: and)? (?<top>[1-9]\d?)/(?<bottom>[1-9]\d?)(?![\d/]|\.\d)|[ -]and[ -](?<part>${FRACTION_WORDS})| point(?<decimals>${DECIMAL_WORDS}))?`;
/** These numerals are also parts of many words, so they count only where a value is stated. */
const HAN = String.raw`(?<=(?:^|[\n是为為は:有共]) ?)(?<han>${HAN_NUMBER})(?=$|[\s.,!?]|です|[个個つ人元円次回天日件台辆分])`;
const NUMBER = new RegExp(
  String.raw`${SIGN}\p{Sc}?${NOT_IN_NAME}(?:(?<fraction>(?!an? )${FRACTION_WORDS}|half a(?= million| billion))|${DIGITS}${EXPONENT}|(?<words>${NUMBER_WORDS})|${HAN})${PART}${SCALE}${PERCENT}`,
  'giu',
);

/** What makes digits an ordinal, a hash, a version or a time. A unit, as in `30s`, does not. */
const NOT_A_QUANTITY = /^(?:(?:st|nd|rd|th)\b|[a-z]+\d|_\w|[.:]\d)/i;
const PRONOUN_BEFORE = /\b(?:the|no|each|every|any|which|this|that|by|last|first|next|other|another) $/i;
const PRONOUN_AFTER =
  /^(?: (?:of|by|at a|moment|second|more|way|thing|another|can|could|might|must|would)\b|'s|-)/i;

type Groups = Record<string, string | undefined>;

/** One spelling for each number: `-1204.5`. Digits are kept as text, so that long numbers stay exact. */
function normalForm(groups: Groups): string {
  const { sign, digits, exponent, scale, words, han, fraction: inWords } = groups;
  let text = digits?.replace(/[,_' ]/g, '') ?? String(han ? valueOfHan(han) : valueOfWords(words ?? ''));
  const part = inWords ? valueOfFraction(inWords) : partOf(groups);
  if (part) text = decimal(Number(text) + part);
  if (exponent ?? scale) {
    const factor = scale ? ({ ...SCALES, ...HAN_SCALES }[scale.trim().toLowerCase()] ?? 1e3) : 1;
    text = decimal(Number(`${text}e${exponent ?? 0}`) * factor);
  }
  const [whole = '', fraction = ''] = text.split('.');
  let end = fraction.length;
  while (fraction[end - 1] === '0') end--;
  text = (whole.replace(/^0+/, '') || '0') + (end > 0 ? `.${fraction.slice(0, end)}` : '');
  return sign && text !== '0' ? `-${text}` : text;
}

function partOf({ top, bottom, part, decimals }: Groups): number {
  if (decimals) return Number(`0.${decimals.trim().split(' ').map(valueOfWords).join('')}`);
  return part ? valueOfFraction(part) : Number(top ?? 0) / Number(bottom ?? 1);
}

/** Without an exponent, and without the noise of binary arithmetic. */
function decimal(value: number): string {
  const rounded = Number(value.toPrecision(15));
  const [, sign, first, rest = '', zeros] = /^(-?)(\d)(?:\.(\d+))?e-(\d+)$/.exec(String(rounded)) ?? [];
  if (zeros) return `${sign}0.${'0'.repeat(Number(zeros) - 1)}${first}${rest}`;
  return Number.isInteger(rounded) ? BigInt(rounded).toString() : String(rounded);
}

function numberFinder(readPercent: (value: string) => string): Finder {
  return (text) =>
    mentionsOf(text, NUMBER, ({ groups = {} }, after, before) => {
      if (groups.digits && (NOT_A_QUANTITY.test(after) || /\d:$/.test(before))) return undefined;
      const isOne = groups.words?.toLowerCase() === 'one';
      if (isOne && (PRONOUN_BEFORE.test(before) || PRONOUN_AFTER.test(after))) return undefined;
      return groups.percent ? readPercent(normalForm(groups)) : normalForm(groups);
    });
}

const asFraction = (percent: string): string => decimal(Number(percent) / 100);

export const findNumbers: Finder = numberFinder((value) => value);

const SLASHED = /(?<![\w./])(-?\d{1,9}) ?\/ ?(\d{1,9})(?![\w/]|\.\d)/g;
/** "A third" may also be the one after the second. */
const ONE_PART = new RegExp(
  String.raw`\b(?:(?=an? )${FRACTION_WORDS}|(?<!\ba )half)(?= ?(?:$|[\n.,;!)]|of\b))`,
  'gi',
);

function findParts(text: string): Mention[] {
  return mergeMentions(
    mentionsOf(text, SLASHED, ([, top, bottom]) =>
      Number(bottom) ? decimal(Number(top) / Number(bottom)) : null,
    ),
    mentionsOf(text, ONE_PART, ([words]) => decimal(valueOfFraction(words))),
  );
}

/**
 * `85%` is 85, or 0.85 where the target is a fraction and is not that very number. `3/4` is a number where the
 * target is not whole; else it is a sum left undone, or two guesses.
 */
export function numbersLike(target: string): Finder {
  const isFraction = /^-?0\./.test(target);
  const find = numberFinder((value) => (isFraction && value !== target ? asFraction(value) : value));
  return target.includes('.') ? (text) => mergeMentions(findParts(text), find(text)) : find;
}

const COUNT = String.raw`\d{1,9}|${NUMBER_WORDS}`;
const RATIO = new RegExp(
  String.raw`(?<![\w.])(${COUNT})(?: chances?| times?)?(?:[ -]in[ -]| out of )(?:every )?(${COUNT})(?!\w|\.\d)`,
  'gi',
);
const countOf = (text = ''): number => (/^\d/.test(text) ? Number(text) : valueOfWords(text));
const OPENS_RANGE = /^(?:-| to | or )[\d.]+ ?%/;
const findFractions = numberFinder(asFraction);

/** Decimals, percentages and ratios that lie between 0 and 1. */
export const findProbabilities: Finder = (text) => {
  const ratios = mentionsOf(text, RATIO, ([, top, bottom]) => decimal(countOf(top) / countOf(bottom)));
  // The 60 of "60-70%" stays, as one end of a range.
  return mergeMentions([...ratios, ...findParts(text)], findFractions(text)).filter(
    ({ value, end }) =>
      (value !== null && Number(value) >= 0 && Number(value) <= 1) ||
      OPENS_RANGE.test(text.slice(end, end + 12)),
  );
};

/** The normal form of a text that is one value and no more than a unit. */
export function soleValue(text: string, find: Finder): string | undefined {
  const [first, second] = find(plainText(text));
  return first?.start === 0 && !second ? (first.value ?? undefined) : undefined;
}
