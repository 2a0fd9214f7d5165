const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
export const SCALES: Readonly<Record<string, number>> = { thousand: 1e3, million: 1e6, billion: 1e9 };

const BELOW_100 = `(?:(?:${TENS.join('|')})(?:[ -](?:${SMALL.slice(1, 10).join('|')}))?|${SMALL.join('|')})\\b`;
const BELOW_1000 = `(?:(?:${BELOW_100}|a) hundred\\b(?:(?: and)? ${BELOW_100})?|${BELOW_100})`;
const SCALE = ` (?:${Object.keys(SCALES).join('|')})\\b`;

/** A whole number in English words, as the source of a pattern. */
export const NUMBER_WORDS = `(?:${BELOW_1000}|a(?=${SCALE}))(?:${SCALE}(?:(?:,| and)? ${BELOW_1000})?){0,3}`;

/** The value of a match of `NUMBER_WORDS`. */
export function valueOfWords(words: string): number {
  let total = 0;
  let group = 0;
  for (const word of words.toLowerCase().split(/[ ,-]+/)) {
    const scale = SCALES[word];
    if (scale) {
      total += (group || 1) * scale;
      group = 0;
    } else if (word === 'hundred') group = (group || 1) * 100;
    else if (TENS.includes(word)) group += 20 + 10 * TENS.indexOf(word);
    else if (SMALL.includes(word)) group += SMALL.indexOf(word);
  }
  return total + group;
}

const PARTS: Readonly<Record<string, number>> = {
  half: 2,
  halve: 2,
  third: 3,
  quarter: 4,
  fourth: 4,
  fifth: 5,
  sixth: 6,
  seventh: 7,
  eighth: 8,
  ninth: 9,
  tenth: 10,
};

/** "A half" or "three quarters", as the source of a pattern. */
export const FRACTION_WORDS = `(?:an?|${SMALL.slice(1, 10).join('|')})[ -](?:${Object.keys(PARTS).join('|')})s?\\b`;

/** The value of a match of `FRACTION_WORDS`, or of a bare "half". */
export function valueOfFraction(words: string): number {
  const [count = '', part = ''] = words.toLowerCase().replace(/s$/, '').split(/[ -]/);
  return (valueOfWords(count) || 1) / (PARTS[part] ?? 2);
}

/** The digits after the point in "three point one four", as the source of a pattern. */
export const DECIMAL_WORDS = `(?: (?:${SMALL.slice(0, 10).join('|')})\\b){1,9}`;

const HAN_DIGITS = '零一二三四五六七八九';
const HAN_UNITS: Readonly<Record<string, number>> = { 十: 10, 百: 100, 千: 1000 };
export const HAN_SCALES: Readonly<Record<string, number>> = { 万: 1e4, 萬: 1e4, 亿: 1e8, 億: 1e8 };

/** A whole number in Chinese or Japanese numerals, as the source of a pattern. */
export const HAN_NUMBER = `[${HAN_DIGITS}两十百千][${HAN_DIGITS}两十百千万萬亿億]{0,20}`;

/** The value of a match of `HAN_NUMBER`. */
export function valueOfHan(numerals: string): number {
  let total = 0;
  let group = 0;
  let digits = 0;
  for (const numeral of numerals.replaceAll('两', '二')) {
    const [unit, scale] = [HAN_UNITS[numeral], HAN_SCALES[numeral]];
    if (scale) [total, group, digits] = [total + (group + digits) * scale, 0, 0];
    else if (unit) [group, digits] = [group + (digits || 1) * unit, 0];
    else digits = digits * 10 + HAN_DIGITS.indexOf(numeral);
  }
  return total + group + digits;
}
