import { type Asked, asksForCode } from './asked.ts';
import { type Amount, SCALE_WORDS, shifted, type Token } from './tokens.ts';

/** The spellings of each unit. */
const UNITS = (
  '$ usd dollar|€ eur euro|£ gbp pound|% percent percentage|second sec s|minute min|hour hr h|day|week|month|year yr|' +
  'millimetre millimeter mm|centimetre centimeter cm|metre meter m|kilometre kilometer km|inch inches|foot feet ft|mile|' +
  'milligram mg|gram g|kilogram kg|tonne|ton|lb|litre liter l|millilitre milliliter ml|gallon|acre|hectare|degree|' +
  'person people|unit|item|page'
)
  .split('|')
  .map((names) => names.split(' '));

const unitNamed = (name: string): string[] | undefined =>
  UNITS.find((names) => names.includes(name) || names.includes(name.replace(/(?<=..)s$/, '')));

/** The one amount that a sentence gives. */
export interface StatedAmount extends Amount {
  /** The unit that is written after it or as its sign, by all its spellings. */
  measure?: string[];
}

export function statedAmount(sentence: readonly Token[], asked: Asked): StatedAmount | undefined {
  const stated = sentence.flatMap((token, at) => {
    const { amount } = token;
    if (!amount || !asked.leadsTo(sentence.slice(0, at), token)) return [];
    const after = sentence.slice(at + 1);
    const word = unitNamed(after[0]?.text ?? '');
    const rest = after.slice(word && !amount.unit ? 1 : 0);
    const measure = amount.unit ? (unitNamed(amount.unit) ?? [amount.unit]) : word;
    const next = rest[0];
    // As in "5 millions" and "5 feet 3", where the question has those words too.
    const goesOn = next?.amount !== undefined || SCALE_WORDS.has(next?.text.replace(/s$/, '') ?? '');
    return !goesOn && asked.isNeutral(rest) ? { ...amount, measure } : [];
  });
  return stated.length === 1 ? stated[0] : undefined;
}

/** Whether it is the key. Undefined where that hangs on a unit, a scale or a rounding that the key leaves unsaid. */
export function isSameAmount(given: StatedAmount, key: Amount, asked: Asked): boolean | undefined {
  const { measure, value, digits, unit, scale } = given;
  const askedUnits = asked.unitWords.map(unitNamed).filter(Boolean);
  const isAskedUnit = measure === undefined || (key.unit ? unit === key.unit : askedUnits.includes(measure));
  if (!isAskedUnit && (key.unit || askedUnits.length > 0)) return undefined;
  if (asksForCode(asked.text) && value === key.value) return digits === key.digits || undefined;

  const askedScale = [...SCALE_WORDS].find(([name]) => asked.has(name))?.[1];
  const isFraction = unit === '%' && !key.unit && Math.abs(Number(key.value)) < 1;
  if (value === key.value) return isFraction && !isAskedUnit ? undefined : true;
  if (isFraction && value === shifted(key.value, 2)) return true;
  if (scale === askedScale && value === shifted(key.value, scale)) return true;
  const isPlain = isAskedUnit && (measure === undefined || askedUnits.length <= 1);
  // A sum of money has no other unit to be converted from, but for its scale.
  const isMoney = /\p{Sc}/u.test(unit);
  return (isPlain || isMoney) && !mayBeRescaled(given, key) ? false : undefined;
}

/** Thousands, millions and billions each way, and percentages. */
const SCALINGS = [0, 2, -2, 3, -3, 6, -6, 9, -9];

/** Whether one may be the other, rounded, in another scale, or with its sign put in words. */
function mayBeRescaled(given: Amount, key: Amount): boolean {
  const size = ({ value }: Amount): number => Math.abs(Number(value));
  const lastPlace = ({ digits, scale }: Amount): number =>
    10 ** (scale - (digits.split('.')[1]?.length ?? 0));
  return SCALINGS.some((power) => {
    const gap = Math.abs(size(given) * 10 ** power - size(key));
    const rounding = Math.max(lastPlace(given) * 10 ** power, lastPlace(key)) / 2;
    // Any small number is zero when rounded enough.
    return gap <= rounding && gap <= (power === 0 ? Infinity : size(key) / 20);
  });
}
