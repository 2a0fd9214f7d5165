import { Option } from 'commander';
import { InputError, quote } from '../core/input-error.ts';
import { parseCount } from '../core/tasks/settings.ts';
import { DEFAULT_MAX_LOSS } from '../experiments/choose/choice.ts';
import { splitList } from '../formats/split-list.ts';

/** A parser for a flag that takes a whole number, such as `12` or `8k`. */
export function wholeNumber(
  flag: string,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    const value = parseCount(text);
    if (value !== undefined && value >= min && value <= max) return value;
    throw new InputError(`${flag} cannot be ${quote(text)}. Give a whole number from ${min} to ${max}.`);
  };
}

/** A parser for a flag that takes a number above 0, such as `0.5`. */
export function positiveNumber(flag: string): (text: string) => number {
  return (text) => {
    if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
    throw new InputError(`${flag} cannot be ${quote(text)}. Give a number above 0.`);
  };
}

export function maxLossOption(): Option {
  const parse = (text: string): number => {
    const points = /^\d*\.?\d+%?$/.test(text) ? Number.parseFloat(text) : 100;
    if (points < 100) return points;
    throw new InputError(
      `--max-loss cannot be ${quote(text)}. Give points of accuracy from 0 to under 100, such as 5.`,
    );
  };
  return new Option('--max-loss <P>', 'the points of accuracy that may be lost')
    .argParser(parse)
    .default(DEFAULT_MAX_LOSS);
}

/** Gathers each `--set name=value`. The task checks the names and values. */
export function collectSetting(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) {
    throw new InputError(`--set cannot be ${quote(text)}. Give name=value, such as steps=8.`);
  }
  return { ...earlier, [name.trim()]: value.trim() };
}

/** A flag that takes values between commas, and may be repeated. */
export function listOf<T>(parse: (text: string) => T): (text: string, earlier?: T[]) => T[] {
  return (text, earlier = []) => {
    const values = splitList(text);
    if (values.length === 0)
      throw new InputError(`The list ${quote(text)} is empty. Give at least one value.`);
    return [...new Set([...earlier, ...values.map((one) => parse(one))])];
  };
}

export const seedOption = (): Option =>
  new Option('--seed <S>', 'another seed gives other samples').argParser(wholeNumber('--seed', 0)).default(0);
