import { InputError, quote } from '../../core/input-error.ts';
import type { Telling } from '../../core/tasks/ladder/telling.ts';
import { Board, type Move } from './board.ts';
import { type Line, MOST_STEPS } from './line.ts';
import { lineReader, type Statement } from './statements.ts';

export interface Unread {
  /** Counted from 1. */
  line: number;
  message: string;
}

export interface Reading {
  /** In the format's own words, whatever shorthand was typed. */
  lines: Line[];
  /** The variables that are left at the end. */
  alive: string[];
  unread: Unread[];
}

/** Leaves room in a link for the rest of the scene. */
const LONGEST_STEPS = 24_000;

/** The text that `readSteps` reads back to these lines. */
export function writeSteps(lines: readonly Line[]): string {
  const told = lines.filter(({ role }) => role !== 'padding');
  return told.map(({ text }) => text.replaceAll('\n', '; ')).join('\n');
}

/** Reads starting values and then steps, one to a line. Nothing is guessed: a line is read whole or pointed out. */
export function readSteps(text: string, telling: Telling): Reading {
  if (text.length > LONGEST_STEPS) {
    const message = `The steps take ${text.length} characters, and the limit is ${LONGEST_STEPS}.`;
    return { lines: [], alive: [], unread: [{ line: 1, message }] };
  }
  const { format, settings } = telling;
  const read = lineReader(format, settings.values);
  const board = new Board(settings.values);
  const lines: Line[] = [];
  const unread: Unread[] = [];
  let steps = 0;

  function take(statements: Statement[]): void {
    for (let at = 0; at < statements.length;) {
      const [first, second] = statements.slice(at, at + 2).map((one) => resolved(one, board, telling));
      if (!first) return;
      const isStart = steps === 0 && first.move.kind === 'create';
      const group = second && !isStart && areOneStep(first.move, second.move) ? [first, second] : [first];
      const text = group.map((one) => say(one, isStart, board, telling)).join(format.separator);
      const moves = group.map(({ move }) => move);
      if (isStart) board.begin(first.move);
      else board.step(moves);
      if (!isStart && ++steps === MOST_STEPS + 1)
        throw new InputError(`The stage holds ${MOST_STEPS} steps.`);
      lines.push({ text, role: isStart ? 'start' : 'step', moves });
      at += group.length;
    }
  }

  function attempt(line: number, work: () => void): void {
    try {
      work();
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      unread.push({ line, message: thrown.message });
    }
  }

  const rows = text.split(/\r\n?|\n/);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? '';
    attempt(at + 1, () => {
      // A program's swap may be pasted on three lines, as the prompt has it.
      const spread = /^\s*tmp\b[^;]*$/.test(row) ? read(rows.slice(at, at + 3).join(';')) : undefined;
      if (spread) at += 2;
      const statements = spread ?? read(row);
      if (statements) return take(statements);
      const [a = 'x', b = 'y'] = board.alive;
      throw new InputError(
        `${quote(row.trim())} cannot be read. Write it like "swap ${a} ${b}", "${a} = 1" or "${a} += 1".`,
      );
    });
  }
  if (unread.length === 0) attempt(rows.length, () => board.trace(undefined));
  return { lines, alive: board.alive, unread };
}

/** The swap's own variable, and the names that would break the program. */
const RESERVED =
  /^(tmp|print|and|as|assert|async|await|break|class|continue|def|del|elif|else|except|false|finally|for|from|global|if|import|in|is|lambda|none|nonlocal|not|or|pass|raise|return|true|try|while|with|yield)$/i;

/** With its names spelt as they first were, and a `set` of a new name made a `create`. */
function resolved({ move, wording }: Statement, board: Board, { settings }: Telling): Statement {
  const spelt = (name: string): string =>
    board.alive.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name;
  const name = spelt(move.name);
  if (move.kind === 'swap') return { wording, move: { ...move, name, other: spelt(move.other) } };
  if (move.kind !== 'set' || board.valueOf(name) !== undefined) return { wording, move: { ...move, name } };
  if (settings.format === 'code' && (!/^[a-z][a-z\d]*$/i.test(name) || RESERVED.test(name))) {
    throw new InputError(
      `${quote(name)} cannot name a variable here. Use letters and digits, and not tmp or a word of Python's.`,
    );
  }
  return { wording, move: { ...move, name, kind: 'create' } };
}

function areOneStep(first: Move, second: Move): boolean {
  if (first.name.toLowerCase() === second.name.toLowerCase()) return false;
  if (first.kind === 'drop') return second.kind === 'create';
  return first.kind === second.kind && (first.kind === 'set' || first.kind === 'add');
}

/** In the wording that was typed, where that is true of the board before the move. */
function say({ move, wording }: Statement, isStart: boolean, board: Board, telling: Telling): string {
  const { format, settings } = telling;
  const among = <T>(wordings: readonly T[]): T =>
    (wordings.find((one) => one === wording) ?? wordings[0]) as T;
  const { name } = move;
  switch (move.kind) {
    case 'swap':
      return name === move.other ? format.swapWithItself(name) : among(format.swap)(name, move.other);
    case 'drop':
      return among(format.drop)(name);
    case 'add':
      return among(format.add)(name, move.value, settings.values);
    case 'create':
      return among(isStart ? format.holds : format.create)(name, move.value);
    case 'set':
      return among(board.valueOf(name) === move.value ? format.holds : format.set)(name, move.value);
  }
}
