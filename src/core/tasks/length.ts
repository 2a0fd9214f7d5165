/*
 * Sizes prompts with no tokenizer to download. Every sample's bytes depend on the numbers in this file,
 * so a released task version must keep them.
 */

/**
 * How often a token ends between two letters: row, then column, from a to z. Digit d stands for (d - 1) / 10.
 * Fitted by least squares to SmolLM2's tokenizer on prose, code, logs, hashes and invented names.
 */
const LETTER_PAIRS = [
  '72118409000021929110011606', // a
  '24582829209089299739098918', // b
  '25260590291099133010192919', // c
  '15520709198499249219463909', // d
  '24121215159211610122412208', // e
  '25962299169392199170299739', // f
  '49681920299990589212599984', // g
  '29951999199994299410499909', // h
  '15110125990220009311329593', // i
  '39990999699999299939199999', // j
  '39962939499860829917997999', // k
  '28800198194197229310113819', // l
  '20790999296807209919579999', // m
  '19111306363340229511269917', // n
  '03210109050221019121010839', // o
  '29942582498079119012299929', // p
  '99999999999999999999199999', // q
  '06110104090500059210104909', // r
  '29410001190443109401291919', // s
  '29472491199309249410390909', // t
  '01150749298203229110479696', // u
  '49891999499999799999999949', // v
  '26920981199992299219992999', // w
  '31090999199999909960989919', // x
  '60992979299672229122984999', // y
  '49993999899899999999999999', // z
];

/** Costs are whole numbers, in these parts of a token, so that no sum depends on rounding. */
const UNIT = 128;
const FULL_SHARE = 0.885;

const ASCII = 128;
const NEWLINE = 10;
const SPACE = 32;
const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isUpper = (code: number): boolean => code >= 65 && code <= 90;
const isLower = (code: number): boolean => code >= 97 && code <= 122;
const isLetter = (code: number): boolean => isUpper(code) || isLower(code);

/** States of the scan beyond "the character before was this one". They borrow unused control codes. */
const INDENT = 1;
const WIDE_GAP = 2;

function letterCost(before: number, code: number): number {
  if (!isLetter(before)) return before === 39 ? 0.4 : 1;
  if (isUpper(code)) return isUpper(before) ? 0.45 : 1;
  const breaks = (Number(LETTER_PAIRS[(before | 32) - 97]?.[code - 97]) - 1) / 10;
  return breaks + (isUpper(before) ? 0.1 : 0);
}

function cost(before: number, code: number): number {
  if (code === NEWLINE) return 1;
  if (code === SPACE) return before === SPACE ? 1 : 0;
  // Both tokenizers take digits one at a time, and leave the space before them apart.
  if (isDigit(code)) return before === SPACE ? 2 : 1;
  if (isLetter(code)) return letterCost(before, code);
  if (before <= SPACE || isLetter(before) || isDigit(before)) return 1;
  return before === code ? 0.1 : 0.25;
}

function stateAfter(before: number, code: number): number {
  if (code !== SPACE) return code;
  if (before === NEWLINE || before === INDENT) return INDENT;
  return before === SPACE || before === WIDE_GAP ? WIDE_GAP : SPACE;
}

const COSTS = Int16Array.from({ length: ASCII * ASCII }, (_, pair) =>
  Math.round(UNIT * cost(pair >> 7, pair & 127)),
);

/**
 * About the larger of the Qwen and SmolLM2 tokenizers' counts; a fraction, so that small parts add up.
 * The estimate of whole lines, each with its newline, is exactly the sum of their estimates.
 */
export function estimateTokens(text: string): number {
  let total = 0;
  let before = NEWLINE;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < ASCII) {
      total += COSTS[(before << 7) | code] as number;
      before = stateAfter(before, code);
    } else {
      const isCommon = code < 0x800 || (code >= 0x2000 && code < 0x2070);
      total += isCommon ? UNIT : 2 * UNIT;
      before = 0;
    }
  }
  return total / UNIT;
}

/** The estimate that a prompt of this nominal length aims at: the middle of 80-97%. */
export function tokenBudget(nominal: number): number {
  return nominal * FULL_SHARE;
}

/** The least nominal length whose budget holds this estimate. */
export function nominalLength(estimate: number): number {
  return Math.ceil(estimate / FULL_SHARE);
}
