import { InputError, quote } from '../input-error.ts';
import { MAXIMUMS } from '../maximums.ts';
import { SOURCE_ID } from './source.ts';
import type { SettingSpec, Settings, SettingValue, Task } from './task.ts';

/** Reads `12`, `8k` (8,192), `1.5k` (1,536) or `1M` (1,048,576). */
export function parseCount(text: string): number | undefined {
  const match = /^(\d{1,16}|\d*\.\d+(?=[km]))([km]?)$/i.exec(text.trim());
  if (!match) return undefined;
  const value = Math.round(Number(match[1]) * 1024 ** ['', 'k', 'm'].indexOf((match[2] ?? '').toLowerCase()));
  return Number.isSafeInteger(value) ? value : undefined;
}

export function parseTokens(given: string | number): number {
  const tokens = parseCount(String(given));
  if (!tokens) {
    throw new InputError(
      `${quote(String(given))} is not a length. Give a number of tokens, such as 512 or 8k.`,
    );
  }
  if (tokens > MAXIMUMS.sampleTokens) {
    throw new InputError(
      `${given} tokens is past the limit of 16M (${MAXIMUMS.sampleTokens}) for one sample.`,
    );
  }
  return tokens;
}

export function describeValues(spec: SettingSpec): string {
  const range = spec.range ? [`a whole number from ${spec.range[0]} to ${spec.range[1]}`] : [];
  return [...range, ...(spec.options ?? []), ...(spec.takesText ? ['the id of a stored text'] : [])].join(
    ' or ',
  );
}

/** Every setting of the task, with `given` checked and the rest at their defaults. */
export function resolveSettings(task: Task, given: Settings): Settings {
  const settings = Object.fromEntries(
    Object.entries(task.settings).map(([name, spec]) => [name, spec.default]),
  );
  for (const [name, value] of Object.entries(given)) {
    if (task.own && name === 'module') continue;
    const spec = Object.hasOwn(task.settings, name) ? task.settings[name] : undefined;
    if (!spec) {
      const names = Object.keys(task.settings).join(', ');
      throw new InputError(`${task.id} has no setting ${quote(name)}. Its settings are ${names}.`);
    }
    settings[name] = readValue(name, spec, String(value));
  }
  return settings;
}

/** The settings that differ from their defaults, sorted by name. */
export function nonDefaultSettings(task: Task, given: Settings): Settings {
  const changed = Object.entries(resolveSettings(task, given)).filter(
    ([name, value]) => value !== task.settings[name]?.default,
  );
  return Object.fromEntries(changed.sort(([a], [b]) => (a < b ? -1 : 1)));
}

function readValue(name: string, spec: SettingSpec, text: string): SettingValue {
  if (spec.options?.includes(text)) return text;
  if (spec.takesText && (text === spec.default || SOURCE_ID.test(text))) return text;
  const value = parseCount(text);
  if (spec.range && value !== undefined && value >= spec.range[0] && value <= spec.range[1]) return value;
  throw new InputError(`${name} cannot be ${quote(text)}. Give ${describeValues(spec)}.`);
}
