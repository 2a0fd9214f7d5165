import { compose, identity, inverse, Monoid, type Transformation } from './monoid.ts';

/** A maximal subgroup of a monoid, as permutations of the states that its elements lead to. */
export interface Subgroup {
  states: number[];
  /** Elements of the monoid that generate it. */
  generators: number[];
  /** The order of the group, of its commutator subgroup, and so on while they shrink. Ends in 1 if solvable. */
  derivedOrders: number[];
}

type Group = Pick<Monoid, 'states' | 'generators' | 'size'>;

/** The smallest group that is not solvable, A5, has 60 elements. */
const SMALLEST_UNSOLVABLE = 60;

export function isSolvable({ derivedOrders }: Subgroup): boolean {
  return derivedOrders.at(-1) === 1;
}

/** A subgroup that is not solvable if there is one, else any but the trivial one, else nothing. */
export function hardestSubgroup(monoid: Monoid): Subgroup | undefined {
  const candidates = permutersByImage(monoid).sort((a, b) => b.length - a.length);
  let solvable: Subgroup | undefined;
  for (const elements of candidates) {
    if (solvable && elements.length + 1 < SMALLEST_UNSOLVABLE) break;
    const isUnits = isPermutation(monoid.at(elements[0] ?? 0));
    const subgroup = isUnits ? unitsOf(monoid, elements.length + 1) : subgroupOf(monoid, elements);
    if (!isSolvable(subgroup)) return subgroup;
    solvable ??= subgroup;
  }
  return solvable;
}

/**
 * An element lies in a subgroup exactly when it permutes its own image, and maximal subgroups with one image act
 * on it as one group. So each list, with the identity, is a whole group, though it may repeat a permutation.
 */
function permutersByImage(monoid: Monoid): number[][] {
  const byImage = new Map<string, number[]>();
  for (let index = 1; index < monoid.size; index++) {
    const image = permutedImage(monoid.at(index));
    if (image === undefined) continue;
    const elements = byImage.get(image);
    if (elements) elements.push(index);
    else byImage.set(image, [index]);
  }
  return [...byImage.values()];
}

/** A key for the element's image, if the element permutes it and moves some state of it. */
function permutedImage(element: Transformation): string | undefined {
  // Two 32-bit halves of the image, and of the image after a second application.
  let [low, high, lowAgain, highAgain] = [0, 0, 0, 0];
  let moves = false;
  for (let state = 0; state < element.length; state++) {
    const once = element[state] ?? 0;
    const twice = element[once] ?? 0;
    if (once < 32) low |= 1 << once;
    else high |= 1 << (once - 32);
    if (twice < 32) lowAgain |= 1 << twice;
    else highAgain |= 1 << (twice - 32);
    moves ||= once !== twice;
  }
  return moves && low === lowAgain && high === highAgain ? `${low} ${high}` : undefined;
}

function isPermutation(element: Transformation): boolean {
  return new Set(element).size === element.length;
}

/** The elements that permute every state. They are products of such generators alone, so need no second listing. */
function unitsOf(monoid: Monoid, size: number): Subgroup {
  const generators = monoid.generators.filter(isPermutation);
  return {
    states: [...identity(monoid.states)],
    generators: generators.map((generator) => monoid.indexOf(generator)),
    derivedOrders: derivedOrders({ states: monoid.states, generators, size }),
  };
}

function subgroupOf(monoid: Monoid, elements: readonly number[]): Subgroup {
  const states = [...new Set(monoid.at(elements[0] ?? 0))].sort((a, b) => a - b);
  const places = identity(monoid.states).map((state) => states.indexOf(state));
  const group = new Monoid(states.length);
  const generators: number[] = [];
  for (const index of elements) {
    if (group.size > elements.length) break;
    const element = monoid.at(index);
    const permutation = new Uint8Array(states.map((state) => places[element[state] ?? 0] ?? 0));
    if (group.extend(permutation)) generators.push(index);
  }
  return { states, generators, derivedOrders: derivedOrders(group) };
}

function derivedOrders(group: Group): number[] {
  if (group.size === 1) return [1];
  const derived = commutatorSubgroup(group);
  return derived.size === group.size ? [group.size] : [group.size, ...derivedOrders(derived)];
}

/** The normal closure of the generators' commutators. */
function commutatorSubgroup({ states, generators }: Group): Monoid {
  const derived = new Monoid(states);
  const pending = generators.flatMap((a) => generators.map((b) => compose(inverse(a), inverse(b), a, b)));
  for (const element of pending) {
    if (derived.extend(element)) pending.push(...generators.map((by) => compose(inverse(by), element, by)));
  }
  return derived;
}
