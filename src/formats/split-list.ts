import { InputError, quote } from '../core/input-error.ts';

const LIKE_ONE_NUMBER = /^[1-9]\d{0,2}(?:,\d{3})+$/;
/** No value is spelt like this, so it is the end of a longer number. */
const TAIL = /^0\d\d$/;
/** Neighbours in a list are seldom farther apart than this. */
const WIDEST_RATIO = 16;

const isPowerOfTwo = (digits: string): boolean => Number.isInteger(Math.log2(Number(digits)));

/**
 * Reads a typed list, such as `1, 4 16`. A comma may also mark thousands: `8,192` and `64,000` are one value each,
 * and `256,512` is two. Where either could be meant, as in `1,500`, it throws an `InputError`.
 */
export function splitList(text: string): string[] {
  const values = text.split(/[\s;]+/).flatMap((word) => splitWord(word.split(',').filter(Boolean)));
  const tail = values.findIndex((value, at) => at > 0 && TAIL.test(value));
  if (tail > 0) throw unclear(values.slice(tail - 1, tail + 1));
  return values;
}

function splitWord(parts: string[]): string[] {
  if (LIKE_ONE_NUMBER.test(parts.join(','))) {
    const joined = parts.join('');
    if (isPowerOfTwo(joined) || parts.some((part) => TAIL.test(part))) return [joined];
    const isLopsided = Number(parts[1]) > WIDEST_RATIO * Number(parts[0]);
    if (!parts.every(isPowerOfTwo) && (isLopsided || Number(joined) % 1024 === 0)) throw unclear(parts);
  }
  for (let at = 1; at < parts.length; at++) {
    const pair = parts.slice(at - 1, at + 1);
    if (LIKE_ONE_NUMBER.test(pair.join(',')) && isPowerOfTwo(pair.join(''))) throw unclear(pair);
  }
  return parts;
}

function unclear(parts: string[]): InputError {
  const apart = parts.some((part) => TAIL.test(part)) ? '' : `, or ${quote(parts.join(', '))} for a list`;
  return new InputError(
    `It is not clear whether ${quote(parts.join(','))} is one number. Write ${quote(parts.join(''))}${apart}.`,
  );
}
