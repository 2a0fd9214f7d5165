import { plainText } from '../markup.ts';
import { NUMBER_WORDS, valueOfWords } from '../number-words.ts';

export interface Amount {
  /** Exact, and the same for every spelling: `2500000` for `$2.5M`. */
  value: string;
  /** Before any scale, with its zeros as written: `2.50` for `$2.50M`. */
  digits: string;
  /** The power of ten that a scale stands for. */
  scale: number;
  /** A currency's sign, `%`, or nothing. */
  unit: string;
}

/** A word, a symbol, a date or an amount. Two spellings have one `text` only if they surely mean the same. */
export interface Token {
  text: string;
  amount?: Amount;
}

export const SCALE_WORDS = new Map(Object.entries({ thousand: 3, million: 6, billion: 9, trillion: 12 }));
const SCALE_MARKS = new Map(Object.entries({ k: 3, m: 6, mm: 6, mn: 6, b: 9, bn: 9, tn: 12 }));
/** With no currency, `5m` may be metres and `5B` a room. */
const MARK_WITHOUT_CURRENCY = /^(?:[kKM]| ?[bmt]n)$/;
/** "Pounds" may be a weight. */
const UNIT_SIGNS = new Map(
  Object.entries({ usd: '$', dollar: '$', eur: '€', euro: '€', gbp: '£', percent: '%', 'per cent': '%' }),
);
const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);

const raw = String.raw;
const MONTH = raw`(${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join('|')}|sept)\.?`;
const DAY = raw`(\d\d?)(?:st|nd|rd|th)?`;
const date = (source: string): RegExp => new RegExp(raw`(?<![\w./-])${source}(?![./-]?\w)`, 'gi');
const DAY_MONTH = date(raw`${DAY}(?: of |[ -])${MONTH},?[ -](\d{4})`);
const MONTH_DAY = date(raw`${MONTH} ${DAY},? (\d{4})`);
const YEAR_FIRST = date(raw`(\d{4})[./-](\d\d?)[./-](\d\d?)`);
const YEAR_LAST = date(raw`(\d\d?)([./-])(\d\d?)\2(\d{4})`);

const DIGITS = raw`(?:[1-9]\d{0,2}(?:[,' ]\d{3}){1,9}|[1-9]\d?(?:,\d\d){1,4},\d{3}|\d+)(?:\.\d+)?|\.\d+`;
/** Not the start of a longer number, a version, a time, a range or a code such as `1e5`. */
const DIGITS_END = raw`(?![.,:/-]?\d|[a-z]{1,9}\d)`;
const SCALE = raw`[ -]?(?<word>${[...SCALE_WORDS.keys()].join('|')})\b|(?<mark> ?(?:[bmt]n|mm|[kmb]))(?![\p{L}\d^/])`;
const AMOUNT =
  raw`(?<![\p{L}\d])(?<sign>-|minus |negative )?(?:(?<currency>\p{Sc}|usd|eur|gbp) ?(?<laterSign>-)?)?` +
  raw`(?:(?<digits>${DIGITS})${DIGITS_END}(?:${SCALE})?|(?<words>${NUMBER_WORDS}))` +
  raw`(?: ?(?<unit>%|\p{Sc}(?!\d)|(?:${[...UNIT_SIGNS.keys()].join('|')})s?\b))?`;
const WORD = raw`[\p{L}\p{M}\d]+(?:(?:'|(?<=\d)[.,:/-](?=\d))[\p{L}\p{M}\d]+)*`;
const UNSPOKEN = raw`(?<unspoken>[,•]|(?<!\d)["']|[.!]+(?![\p{L}\d])|(?<=[\p{L}\d])-(?=[\p{L}\d]))`;
const TOKEN = new RegExp(raw`${AMOUNT}|${WORD}|${UNSPOKEN}|\S`, 'giu');
/** Milliwatts are not megawatts, nor bits bytes. */
const CASED_UNIT = /^(?:[mM](?:W|Wh|V|A|J|Pa|Hz)|[kKMGT][bB])$/;

/** As `plainText`, which takes every dollar sign for LaTeX's, but the currency stays. */
export function plainWithDollars(text: string): string {
  const withoutLatex = text.replace(/(?<![\w\\])\$([^$\s]{1,40}[^$\s-]|\w)\$(?!\d)/g, '$1');
  const withDollars = withoutLatex.replace(/(?:\bUS)?\\?\$(?= ?-?[\d.])|(?<=\d ?)\$/g, 'USD');
  // One that has no partner is no Markdown, as in the grade A*.
  return plainText(withDollars.replace(/^([^*]*\w)\*(?!\w)(?=[^*]*$)/, '$1∗'));
}

/** Takes text that is plain already. */
export function tokensOf(plain: string): Token[] {
  return [...withIsoDates(plain).matchAll(TOKEN)].flatMap(({ 0: text, groups = {} }) => {
    if (groups.unspoken) return [];
    return (groups.digits ?? groups.words) ? amountTokens(groups) : [wordToken(text)];
  });
}

export const tokensIn = (text: string): Token[] => tokensOf(plainWithDollars(text));

const wordToken = (word: string): Token => ({ text: CASED_UNIT.test(word) ? word : word.toLowerCase() });

function amountTokens(groups: Record<string, string | undefined>): Token[] {
  const { sign, laterSign, currency, digits: written = '', words, word, mark = '', unit: after } = groups;
  const digits = words ? String(valueOfWords(words)) : written.replace(/[,' ]/g, '').replace(/^\./, '0.');
  const [unit = '', secondUnit = unit] = [currency, after].flatMap((name) =>
    name ? (UNIT_SIGNS.get(name.toLowerCase().replace(/s$/, '')) ?? name) : [],
  );
  const isScale = unit !== '' || (mark === 'B' && digits.includes('.')) || MARK_WITHOUT_CURRENCY.test(mark);
  const scaleName = (word ?? (isScale ? mark : '')).trim().toLowerCase();
  const scale = SCALE_WORDS.get(scaleName) ?? SCALE_MARKS.get(scaleName) ?? 0;
  const minus = (sign ?? laterSign) ? '-' : '';
  const amount = { value: minus + shifted(digits, scale), digits: minus + digits, scale, unit };
  // With nothing to show that it is a quantity it may be a code, and 4.10 is not 4.1.
  const text = unit || scale ? amount.value + unit : amount.digits;
  const leftOver = [isScale ? '' : mark.trim(), secondUnit === unit ? '' : secondUnit];
  return [{ text, amount }, ...leftOver.filter(Boolean).map(wordToken)];
}

/** Times a power of ten, as text, so that long numbers stay exact. */
export function shifted(digits: string, places: number): string {
  const [whole = '', fraction = ''] = digits.split('.');
  const padded = fraction.padEnd(places, '0');
  const moved = `${whole}${padded.slice(0, places)}.${padded.slice(places)}`;
  return moved.replace(/(?<=^-?)0+(?=\d)|\.0*$|(?<=\.\d*[1-9])0+$/g, '');
}

/** `1/2/2024` stays as it is, since either number could be the month. */
function withIsoDates(text: string): string {
  const iso = (...parts: string[]): string => parts.map((part) => part.padStart(2, '0')).join('-');
  const month = (name: string): string =>
    String(MONTHS.findIndex((full) => full.startsWith(name.toLowerCase())) + 1);
  return text
    .replace(DAY_MONTH, (_, day: string, name: string, year: string) => iso(year, month(name), day))
    .replace(MONTH_DAY, (_, name: string, day: string, year: string) => iso(year, month(name), day))
    .replace(YEAR_FIRST, (_, year: string, number: string, day: string) => iso(year, number, day))
    .replace(YEAR_LAST, (whole, first: string, separator: string, second: string, year: string) => {
      if (Number(second) > 12) return iso(year, first, second);
      return Number(first) > 12 || separator === '.' || first === second ? iso(year, second, first) : whole;
    });
}
