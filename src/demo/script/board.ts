import { InputError } from '../../core/input-error.ts';
import type { Change, Step, Trace } from '../../core/tasks/ladder/trace.ts';

/** One statement. Unlike a trace's step it holds no result, so it still means something when others are removed. */
export type Move =
  | { kind: 'create' | 'set' | 'add'; name: string; value: number }
  | { kind: 'swap'; name: string; other: string }
  | { kind: 'drop'; name: string };

const MOST_VARIABLES = 16;

/** Works out the truth, move by move. A move that cannot be made throws an `InputError`. */
export class Board {
  /** By variable, in the order of their creation. */
  readonly names: string[] = [];
  readonly #now: number[] = [];
  readonly #alive = new Map<string, number>();
  readonly #start: number[] = [];
  readonly #steps: Step[] = [];
  readonly #values: number;

  constructor(values: number) {
    this.#values = values;
  }

  get alive(): string[] {
    return [...this.#alive.keys()];
  }

  valueOf(name: string): number | undefined {
    return this.#now[this.#alive.get(name) ?? -1];
  }

  /** Takes the move that gives a variable its starting value. */
  begin(move: Move): void {
    for (const { after } of this.#make(move)) this.#start.push(after);
  }

  /** Takes moves of one kind, or a drop and the creation that follows it. */
  step(moves: readonly Move[]): void {
    const [first] = moves;
    const dropped = first?.kind === 'drop' ? this.#variable(first.name) : undefined;
    const kind = first?.kind === 'swap' || first?.kind === 'add' ? first.kind : 'set';
    this.#steps.push({ kind, changes: moves.flatMap((move) => this.#make(move)), dropped });
  }

  /** With no name, every variable is asked for. */
  trace(asked: string | undefined): Trace {
    const alive = [...this.#alive.values()];
    if (this.#start.length < 2 || alive.length < 2) {
      throw new InputError('A puzzle needs two variables or more, at its start and at its end.');
    }
    return {
      start: [...this.#start],
      steps: [...this.#steps],
      alive,
      final: [...this.#now],
      asked: asked === undefined ? alive : [this.#variable(asked)],
    };
  }

  #variable(name: string): number {
    const variable = this.#alive.get(name);
    if (variable !== undefined) return variable;
    const remedy = this.#alive.size > 0 ? `Use one of ${this.alive.join(', ')}.` : 'Give it a value first.';
    throw new InputError(`There is no ${name} at this point. ${remedy}`);
  }

  #assign(variable: number, after: number): Change {
    const before = this.#now[variable] ?? null;
    this.#now[variable] = after;
    return { variable, before, after };
  }

  #make(move: Move): Change[] {
    if ('value' in move && move.value >= this.#values) {
      throw new InputError(`${move.value} is too large: numbers here run from 0 to ${this.#values - 1}.`);
    }
    if (move.kind === 'create') {
      if (this.#alive.has(move.name)) throw new InputError(`${move.name} is there already.`);
      if (this.#alive.size === MOST_VARIABLES) {
        throw new InputError(`The stage holds ${MOST_VARIABLES} variables, and ${move.name} is one more.`);
      }
      this.#alive.set(move.name, this.names.push(move.name) - 1);
    }
    const variable = this.#variable(move.name);
    const held = this.#now[variable] as number;
    switch (move.kind) {
      case 'drop':
        this.#alive.delete(move.name);
        return [];
      case 'swap': {
        const other = this.#variable(move.other);
        const taken = this.#assign(variable, this.#now[other] as number);
        return other === variable ? [taken] : [taken, this.#assign(other, held)];
      }
      case 'add':
        return [this.#assign(variable, (held + move.value) % this.#values)];
      default:
        return [this.#assign(variable, move.value)];
    }
  }
}
