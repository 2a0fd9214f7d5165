import { InputError, messageOf, quote } from '../../core/input-error.ts';
import { checkStates } from './classify.ts';
import type { StateMachine } from './state-machine.ts';

const SHAPE = 'A machine looks like {"states": 2, "moves": {"set": [1, 1], "reset": [0, 0]}}.';

/** Around a machine pasted from a chat or a document. */
const FENCE = /^```\w*|```$/g;

/** Reads `{"states": N, "moves": {"name": [next state for 0..N-1]}}`, or throws an `InputError`. */
export function parseStateMachine(text: string): StateMachine {
  const { states, moves } = parseObject(text.trim().replace(FENCE, ''));
  if (typeof states !== 'number' || !Number.isInteger(states) || states < 1) {
    throw new InputError(`"states" must be a whole number, 1 or more, without quotes. ${SHAPE}`);
  }
  checkStates(states);
  if (!isObject(moves)) throw new InputError(`"moves" must give each move a name and a list. ${SHAPE}`);
  checkNamesDiffer(text);
  const entries = Object.entries(moves).map(([name, move]) => [name, readMove(name, move, states)] as const);
  return { states, moves: Object.fromEntries(entries) };
}

function parseObject(text: string): Record<string, unknown> {
  if (text === '') throw new InputError(`The machine is empty. ${SHAPE}`);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (thrown) {
    const cause = messageOf(thrown).replace(/\s+/g, ' ');
    throw new InputError(
      `The machine is not valid JSON, which has no comments or trailing commas (${cause}). ${SHAPE}`,
    );
  }
  if (!isObject(value)) throw new InputError(`The machine is not a JSON object. ${SHAPE}`);
  return value;
}

function readMove(name: string, move: unknown, states: number): number[] {
  if (!Array.isArray(move) || move.length !== states) {
    throw new InputError(
      `The move ${quote(name)} must be a list of ${states} next states, one for each state.`,
    );
  }
  return move.map((next: unknown, state) => {
    if (typeof next === 'number' && Number.isInteger(next) && next >= 0 && next < states) return next;
    const given = Array.isArray(next) ? 'a list' : isObject(next) ? 'an object' : JSON.stringify(next);
    throw new InputError(
      `The move ${quote(name)} sends state ${state} to ${given.slice(0, 40)}. Give a whole number from 0 to ${states - 1}, without quotes.`,
    );
  });
}

/** JSON.parse keeps only the last of two equal keys, which would classify another machine than the one written. */
function checkNamesDiffer(json: string): void {
  const names = new Set<string>();
  for (const [, key = '', opensMove] of json.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:\s*\[\s*\d)?/g)) {
    if (!opensMove) continue;
    const name = String(JSON.parse(key));
    if (names.has(name)) throw new InputError(`Two moves are named ${quote(name)}. Rename one.`);
    names.add(name);
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
