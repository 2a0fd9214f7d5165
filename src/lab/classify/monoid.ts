/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index below is a state or an element */
import { InputError } from '../../core/input-error.ts';
import { MAXIMUMS } from '../../core/maximums.ts';

/** The next state for each state. */
export type Transformation = Uint8Array;

const FIRST_CAPACITY = 64;

/**
 * Every product of some transformations, composed left to right. Element 0 is the identity.
 * Elements lie end to end in one array under an open hash table: a million cost `states` + 20 bytes each.
 */
export class Monoid {
  readonly states: number;
  /** Those that were not already products of earlier ones. */
  readonly generators: Transformation[] = [];
  size = 0;
  #elements: Uint8Array;
  #hashes = new Int32Array(FIRST_CAPACITY);
  #parents = new Int32Array(FIRST_CAPACITY);
  #lastGenerators = new Int32Array(FIRST_CAPACITY);
  /** An element's index plus one, or zero for an empty slot. */
  #slots = new Int32Array(2 * FIRST_CAPACITY);

  constructor(states: number) {
    this.states = states;
    this.#elements = new Uint8Array(FIRST_CAPACITY * states);
    this.#insert(identity(states), 0, 0);
  }

  at(index: number): Transformation {
    return this.#elements.subarray(index * this.states, (index + 1) * this.states);
  }

  /** -1 for a transformation that is not an element. */
  indexOf(element: Transformation): number {
    return this.#slots[this.#slotOf(element, hashOf(element))]! - 1;
  }

  /** Adds a generator and all its products. Returns false if it was an element already. */
  extend(generator: Transformation): boolean {
    if (this.indexOf(generator) >= 0) return false;
    const { states, generators, size: closed } = this;
    const newest = generators.push(generator) - 1;
    const product = new Uint8Array(states);
    for (let index = 0; index < this.size; index++) {
      for (let which = index < closed ? newest : 0; which <= newest; which++) {
        const next = generators[which]!;
        const elements = this.#elements;
        const offset = index * states;
        for (let state = 0; state < states; state++) product[state] = next[elements[offset + state]!]!;
        this.#insert(product, index, which);
      }
    }
    return true;
  }

  /** Indices into `generators` whose product is the element. */
  wordOf(index: number): number[] {
    const word: number[] = [];
    for (let at = index; at !== 0; at = this.#parents[at]!) word.push(this.#lastGenerators[at]!);
    return word.reverse();
  }

  #insert(element: Transformation, parent: number, generator: number): void {
    const hash = hashOf(element);
    const slot = this.#slotOf(element, hash);
    if (this.#slots[slot] !== 0) return;
    if (this.size === MAXIMUMS.monoidElements) {
      throw new InputError(
        'The moves combine in more ways than the limit of 1,000,000 monoid elements. Use fewer states or moves.',
      );
    }
    this.#elements.set(element, this.size * this.states);
    this.#hashes[this.size] = hash;
    this.#parents[this.size] = parent;
    this.#lastGenerators[this.size] = generator;
    this.#slots[slot] = ++this.size;
    if (this.size === this.#hashes.length) this.#grow();
  }

  /** The slot that holds the element, or the empty one where it belongs. */
  #slotOf(element: Transformation, hash: number): number {
    const mask = this.#slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const index = this.#slots[slot]! - 1;
      if (index < 0 || (this.#hashes[index] === hash && this.#holds(index, element))) return slot;
    }
  }

  #holds(index: number, element: Transformation): boolean {
    const { states } = this;
    const elements = this.#elements;
    for (let state = 0; state < states; state++) {
      if (elements[index * states + state] !== element[state]) return false;
    }
    return true;
  }

  #grow(): void {
    const capacity = 2 * this.size;
    this.#elements = copyInto(new Uint8Array(capacity * this.states), this.#elements);
    this.#hashes = copyInto(new Int32Array(capacity), this.#hashes);
    this.#parents = copyInto(new Int32Array(capacity), this.#parents);
    this.#lastGenerators = copyInto(new Int32Array(capacity), this.#lastGenerators);
    this.#slots = new Int32Array(2 * capacity);
    const mask = this.#slots.length - 1;
    for (let index = 0; index < this.size; index++) {
      let slot = this.#hashes[index]! & mask;
      while (this.#slots[slot] !== 0) slot = (slot + 1) & mask;
      this.#slots[slot] = index + 1;
    }
  }
}

export function identity(states: number): Transformation {
  return new Uint8Array(states).map((_, state) => state);
}

/** Left to right: `first` acts first. */
export function compose(first: Transformation, ...rest: Transformation[]): Transformation {
  return rest.reduce((product, next) => product.map((state) => next[state]!), first);
}

export function inverse(permutation: Transformation): Transformation {
  return permutation.map((_, state) => permutation.indexOf(state));
}

/** FNV-1a, with the high bits folded into the low ones that pick a slot. */
function hashOf(element: Transformation): number {
  let hash = 0x811c9dc5;
  for (let state = 0; state < element.length; state++) hash = Math.imul(hash ^ element[state]!, 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

function copyInto<T extends Uint8Array | Int32Array>(larger: T, smaller: T): T {
  larger.set(smaller);
  return larger;
}
