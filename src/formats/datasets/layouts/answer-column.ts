import { quote } from '../../../core/input-error.ts';
import { asksForCode } from '../../../core/scoring/own-keys/asked.ts';
import { UnclearAnswers } from '../answer-reading.ts';
import { normaliseValues } from '../tables/local-values.ts';
import type { Row } from '../tables/table.ts';
import { guessKey, isNumber, type Key, someAnswers, textKey } from './answers.ts';
import type { Surroundings } from './layout.ts';

interface Cell {
  row: Row;
  question: string;
  /** The first, where there is a list. */
  answer: string;
  answers: string[];
}

const LONGEST_QUESTION = 500;
/** Only digits and what parts them, or a code that reads as a power of ten. */
const FIGURES = /^\+?\d[\d .-]*$|^\d+e\d+$/i;
/** No quantity is written so: 007, 1.2.3, 1e5, or more digits than a measurement has. */
const SURE_CODE = /^0\d+$|^\d+(?:\.\d\d?){2,}(?<!\.\d{4})$|^\d+e\d+$|^\d{16,}$/i;
/** Read as a number it would be spelt otherwise. */
const RESPELT = /^\+?\d+(?:\.\d*0|(?:[ .]\d{3})+)$/;
/** Such as 4.10: the tenth clause of part 4, or 4.1. */
const CLAUSE_OR_DECIMAL = /^[1-9]\d?\.[1-9]0$/;
/** No code is written so. */
const SURE_QUANTITY =
  /^[-−]\d|^\d+(?:,\d+)+(?:\.\d+)?$|^\d+\.0\d$|^\d{3,}\.\d\d$|\d ?%$|\p{Sc} ?\d|\d ?\p{Sc}/u;
const ASKS_FOR_QUANTITY =
  /\bhow (?!do|did|is|was|can)\w|\b(?:price|cost|fee|rate|ratio|amount|total|sum|average|mean|percent\w*|score|value|revenue|profit|margin|earnings|dividend|balance|salary|rent|length|width|height|depth|weight|distance|temperature|speed)s?\b|\p{Sc}|%/iu;
const ASKS_YES_OR_NO =
  /(?:^|[.,:] )(?:is|are|was|were|do|does|did|has|have|had|can|could|may|must|will|would|should)\b|\byes or no\b/i;
const ASKS_WHICH = /^(?:which|what|where)\b|\b(?:code|country|language)\b/i;

/**
 * Reads a table's answers as one column, and gives the key of a row that has no options. A code that looks like a
 * number or like "no" is kept as written. `options` are the columns that are spelt as the answers are.
 */
export function answerColumn(
  { table, notices, answers: reading }: Surroundings,
  { question, answer, options = [] }: { question: string; answer: string; options?: readonly string[] },
): (row: Row) => Key {
  const cells = table.rows.map((row): Cell => {
    const answers = textsIn(row.value(answer));
    // It may be a whole prompt, which ends with its question.
    const asked = textsIn(row.value(question)).join(' ').slice(-LONGEST_QUESTION).split('\n\n').at(-1) ?? '';
    return { row, question: asked, answer: answers[0] ?? '', answers };
  });
  const isChosen = reading === 'text' || reading === 'values';
  const codes = isChosen ? { sure: reading === 'text' ? cells : [], unclear: [] } : findCodes(cells);
  const asWritten = new Set(codes.sure.map(({ row }) => row));
  const unclear = new Map(codes.unclear.map((cell) => [cell.row, cell.answer]));
  normaliseValues(table, [answer, ...options], notices, asWritten);

  return (row) => {
    const doubt = unclear.get(row);
    if (doubt !== undefined) {
      const value = isNumber(doubt) ? `the number ${Number(doubt)}` : 'the word "no"';
      throw new UnclearAnswers(`The answer ${quote(doubt)} could be a code, or ${value}.`, [
        'text',
        'values',
      ]);
    }
    return asWritten.has(row) ? textKey(someAnswers(row.list(answer))) : guessKey(row.list(answer));
  };
}

/** A cell of the wrong type is refused later, when its row is read. */
const textsIn = (value: unknown): string[] =>
  [value].flat().map((one) => (typeof one === 'string' || typeof one === 'number' ? String(one).trim() : ''));

interface Codes {
  sure: Cell[];
  unclear: Cell[];
}

function findCodes(cells: readonly Cell[]): Codes {
  const [numbers, noes] = [codesLikeNumbers(cells), codesLikeNo(cells)];
  return { sure: [...numbers.sure, ...noes.sure], unclear: [...numbers.unclear, ...noes.unclear] };
}

function codesLikeNumbers(cells: readonly Cell[]): Codes {
  const figures = cells.filter(({ answer }) => FIGURES.test(answer) && !isDate(answer));
  const open = figures.filter(({ question }) => asksForCode(question) || !ASKS_FOR_QUANTITY.test(question));
  const spelt = new Set(open.map(({ answer }) => answer));
  const isCode = ({ question, answer, answers }: Cell): boolean =>
    SURE_CODE.test(answer) ||
    (asksForCode(question) && answers.some((one) => RESPELT.test(one))) ||
    // One column would not spell one number in two ways.
    (CLAUSE_OR_DECIMAL.test(answer) && spelt.has(answer.slice(0, -1)));
  const known = open.filter(isCode);
  // Among answers of other kinds, a code says nothing of the next row's 12.
  if (known.length > 0 && figures.length === cells.length) return { sure: open, unclear: [] };

  const doubtful = open.filter((cell) => CLAUSE_OR_DECIMAL.test(cell.answer) && !isCode(cell));
  const isOfQuantities =
    known.length === 0 &&
    (figures.length > open.length || cells.some(({ answer }) => SURE_QUANTITY.test(answer))) &&
    cells.every(({ answer }) => !/\p{L}/u.test(answer));
  return { sure: known, unclear: isOfQuantities ? [] : doubtful };
}

const isDate = (answer: string): boolean =>
  /^\d\d?([.-])\d\d?\1\d{4}$|^\d{4}([.-])\d\d?\2\d\d?$/.test(answer);

/** Norway, Norwegian or nobelium. */
function codesLikeNo(cells: readonly Cell[]): Codes {
  const noes = cells.filter(({ answer, question }) => /^no$/i.test(answer) && !ASKS_YES_OR_NO.test(question));
  const hasYes = cells.some(({ answer }) => /^yes$/i.test(answer));
  const hasCodes = cells.some(({ answer }) => /^(?!no|ja|si)[a-z]{2}$/i.test(answer));
  const isCode = ({ question }: Cell): boolean =>
    asksForCode(question) || (hasCodes && !hasYes) || (ASKS_WHICH.test(question) && (hasCodes || !hasYes));
  const isUnclear = (cell: Cell): boolean => !isCode(cell) && (hasCodes || (cell.answer === 'NO' && !hasYes));
  return { sure: noes.filter(isCode), unclear: noes.filter(isUnclear) };
}
