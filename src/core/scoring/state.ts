import { readStatement } from './claims.ts';
import { CORRECTION, LINK, MARKER, PAST, WORKING } from './cues.ts';
import { labelFinder } from './labels.ts';
import { plainText } from './markup.ts';
import { mentionsOf, mergeMentions, type Finder } from './mention.ts';
import { findNumbers, soleValue } from './numbers.ts';
import { asAssignments, itemsOf } from './state-layouts.ts';
import { Subject } from './subject.ts';

export type State = ReadonlyMap<string, string>;

/** A null value is a list of guesses. */
type Assignment = readonly [name: string, value: string | null];

const NO_SUBJECT = new Subject();
/** Where what is said of one name ends. A comma inside a number or before another guess does not end it. */
const END_OF_VALUE = /[;\n]|\. |,(?!\d| \d+(?:,| or|$)| or )| and /;
const REACH = 120;

/** Reads `a=1, b=2`. Undefined for anything else. */
export function parseState(text: string): State | undefined {
  const pairs = text.split(/[,;\n](?=[^,;\n=]*=)/).map((pair) => pair.split('=').map((side) => side.trim()));
  const state = new Map(pairs.map(([name = '', value = '']) => [name, normalValue(value)]));
  return pairs.every((pair) => pair.length === 2 && pair.every(Boolean)) && state.size === pairs.length
    ? state
    : undefined;
}

function normalValue(value: string): string {
  return (/^[-\d.,]+$/.test(value) ? soleValue(value, findNumbers) : undefined) ?? value;
}

export function formatState(state: State): string {
  return [...state].map(([name, value]) => `${name}=${value}`).join(', ');
}

/** The state that a reply commits to, in the target's order and perhaps with names missing; null if none. */
export function readState(
  plain: string,
  target: State,
  { choices = [], reasons, cutOff }: { choices?: readonly string[]; reasons: boolean; cutOff: boolean },
): State | null {
  const names = [...target.keys()];
  const findValues = valueFinder(target, choices);
  const assignmentsIn = (text: string): Assignment[] => assignmentsOf(text, names, findValues);
  const text = asAssignments(plain, names);
  const lead = text.split(/=|(?<!step )\d/i, 1)[0] ?? '';

  const afterLast = (cue: RegExp): Assignment[] | undefined =>
    text
      .split(cue)
      .slice(1)
      .map(assignmentsIn)
      .findLast((found) => found.length > 0);
  const marked = afterLast(MARKER);

  let state: Map<string, string | null>;
  if (reasons || WORKING.test(lead) || PAST.test(lead) || /^step 1\b/i.test(lead)) {
    if (marked) state = firstState(marked, names.length);
    else state = new Map(cutOff ? [] : assignmentsIn(text));
  } else {
    state = firstState(assignmentsIn(text), names.length);
    // Two values for one name were steps of the working, if the last line then gives a whole state.
    const closing = firstState(assignmentsIn(text.slice(text.lastIndexOf('\n') + 1)), names.length);
    if (!cutOff && [...state.values()].includes(null) && closing.size === names.length) state = closing;
    const final = firstState(marked ?? [], names.length);
    const corrected = afterLast(CORRECTION);
    const isCorrectedLast = corrected && !text.split(CORRECTION).at(-1)?.match(MARKER);
    if (final.size === names.length) state = final;
    // A correction may name only what it changes.
    if (isCorrectedLast && (!cutOff || corrected.length === names.length))
      state = new Map([...state, ...corrected]);
  }

  const read = new Map<string, string>();
  for (const name of names) {
    const value = state.get(name);
    if (value === null) return null;
    if (value !== undefined) read.set(name, value);
  }
  return read.size === 0 || (cutOff && read.size < names.length) ? null : read;
}

/** The assignments up to the first whole state. Two values for one name before then are guesses. */
function firstState(assignments: readonly Assignment[], size: number): Map<string, string | null> {
  const state = new Map<string, string | null>();
  for (const [name, value] of assignments) {
    if (state.size === size) break;
    state.set(name, state.has(name) && state.get(name) !== value ? null : value);
  }
  return state;
}

function valueFinder(target: State, choices: readonly string[]): Finder {
  const values = [...target.values()];
  if (values.every((value) => /^-?[\d.]+$/.test(value))) return findNumbers;
  const findKnown = labelFinder([
    ...new Set([...values, ...choices.filter((choice) => !choice.includes('='))]),
  ]);
  const anyWord = /(?<=^"? ?[=:] ?"?)[\p{L}\d-]+/gu;
  return (text) =>
    mergeMentions(
      findKnown(text),
      mentionsOf(text, anyWord, ([word]) => word.toLowerCase()),
    );
}

function assignmentsOf(text: string, names: readonly string[], findValues: Finder): Assignment[] {
  const valueIn = (clause = ''): string | null | undefined =>
    readStatement({ text: clause, mentions: findValues(clause) }, NO_SUBJECT).claim?.value;
  const subjects = subjectsOf(text, names);
  const gaps = [0, ...subjects.map(({ end }) => end)].map((from, index) =>
    text.slice(from, subjects[index]?.start).split(END_OF_VALUE),
  );
  const named = subjects.flatMap(({ name }, index): Assignment[] => {
    let value = valueIn(gaps[index + 1]?.[0]);
    // "Ball 3 is under cup W" puts the value first.
    const ahead = gaps[index]?.slice(index > 0 ? 1 : 0).at(-1) ?? '';
    if (value === undefined && LINK.test(ahead.slice(-REACH))) value = valueIn(ahead);
    return value === undefined ? [] : [[name, value]];
  });

  // Values with no names are in the order asked. An answer prefix may have named the first.
  const lists = named.length > 0 ? [text.slice(0, subjects[0]?.start)] : text.split(/\n|: /);
  const size = named.length > 0 ? 1 : names.length;
  const unnamed = lists
    .map((list) => itemsOf(list).filter(Boolean))
    .filter((items) => items.length === size)
    .map((items) => items.map((item) => soleValue(item, findValues)))
    .find((values) => !values.includes(undefined));
  const again = named.findIndex(([name]) => name === names[0]);
  // "1, b=2" is a whole state, so a later "a=5" is no part of it. "1. b=2" only starts a list.
  const wasWhole =
    new Set(named.slice(0, again).map(([name]) => name)).size === names.length - 1 &&
    again > 0 &&
    !/^\d+[.)] /.test(text);
  if (!unnamed || (again >= 0 && !wasWhole)) return named;
  return [...unnamed.map((value, index): Assignment => [names[index] ?? '', value ?? null]), ...named];
}

/** The places where a name is spoken of, which excludes the right-hand side of `a = b = 2`. */
function subjectsOf(text: string, names: readonly string[]): { name: string; start: number; end: number }[] {
  const spellings = new Map([
    ...names.map((name) => [plainText(name).toLowerCase(), name] as const),
    ...names.map((name) => [plainText(name), name] as const),
  ]);
  return new Subject(names, { numerals: true }).find(text).flatMap(({ start, end, value }) => {
    const name = spellings.get(value ?? '') ?? spellings.get(value?.toLowerCase() ?? '');
    const before = text.slice(Math.max(0, start - 4), start);
    const isOperand = /(?:\D ?=|[+×%]) ?\(?$/.test(before.replace(/\d =/, '0='));
    const isValue = /^\d/.test(value ?? '') && !/^"? ?[=:]/.test(text.slice(end, end + 3));
    return name === undefined || isOperand || isValue ? [] : [{ name, start, end }];
  });
}
