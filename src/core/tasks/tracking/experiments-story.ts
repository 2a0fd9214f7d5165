import type { Random } from '../random.ts';
import { list } from '../text/words.ts';
import type { Entry, NameSource, Phrasings, Story } from './story.ts';

/** The values of one setting differ in their first token. */
export const VALUES = {
  optimizer: list('adam sgd lion rmsprop muon shampoo novograd lamb'),
  schedule: list('cosine linear constant cyclic exponential polynomial plateau triangular'),
  activation: list('relu gelu silu tanh mish swish elu softplus'),
  batch: list('8 16 32 64 128 256 512'),
};
export type Key = keyof typeof VALUES;
export type Run = { name: string } & Record<Key, string>;

const KEYS = Object.keys(VALUES) as Key[];

const LAUNCH: Phrasings<[run: string, settings: string]> = [
  (run, settings) => `Launched ${run} with ${settings}`,
  (run, settings) => `New baseline ${run}: ${settings}`,
  (run, settings) => `Started ${run} from scratch with ${settings}`,
];
const FORK: Phrasings<[run: string, parent: string, override: string]> = [
  (run, parent, override) => `Forked ${run} from ${parent} with ${override}`,
  (run, parent, override) => `Started ${run} as a fork of ${parent}, with ${override}`,
  (run, parent, override) => `Queued ${run} (fork of ${parent}) with ${override}`,
];
export const SHORT_FORK: typeof FORK = [
  (run, parent, override) => `Forked ${run} from ${parent} with ${override}`,
  (run, parent, override) => `Forked ${parent} as ${run} with ${override}`,
  (run, parent, override) => `New fork of ${parent}: ${run} with ${override}`,
];
const CHANGE: Phrasings<[run: string, setting: string]> = [
  (run, setting) => `Restarted ${run} with ${setting}`,
  (run, setting) => `Edited the config of ${run}: ${setting}`,
];
export const DELETE: Phrasings<[run: string]> = [
  (run) => `Deleted ${run} to free disk space`,
  (run) => `Deleted ${run} after its loss diverged`,
  (run) => `Deleted ${run} and its checkpoints`,
];
const REPORT: Phrasings<[run: string, loss: string]> = [
  (run, loss) => `Evaluated ${run}: val_loss ${loss}`,
  (run, loss) => `Saved a checkpoint of ${run} at loss ${loss}`,
];

/** One sample's supply of names and values. */
export interface Lab {
  names: NameSource;
  deal(random: Random, key: Key, barred?: ReadonlySet<string>): string;
  /** A setting may be given the value that it has. Otherwise the values given would tell it, by elimination. */
  mayRepeat?: boolean;
  forks?: typeof FORK;
}

/** Deals from decks with `copies` of each value. Drawn freely, the answer would too often be the one mentioned most. */
export function dealer(copies: number): Lab['deal'] {
  const decks: Record<Key, string[]> = { optimizer: [], schedule: [], activation: [], batch: [] };
  return (random, key, barred) => {
    const deck = decks[key];
    if (deck.every((value) => barred?.has(value))) for (let i = 0; i < copies; i++) deck.push(...VALUES[key]);
    let at: number;
    do at = random.int(0, deck.length - 1);
    while (barred?.has(deck[at] as string));
    const value = deck[at] as string;
    deck[at] = deck[deck.length - 1] as string;
    deck.pop();
    return value;
  };
}

/** Gives a setting a new value, and says so. */
function change({ deal, mayRepeat }: Lab, random: Random, run: Run, key: Key): string {
  let value = deal(random, key);
  while (!mayRepeat && value === run[key]) value = deal(random, key);
  run[key] = value;
  return `${key}=${value}`;
}

/** The line that changes one setting of a run. */
export function edit(lab: Lab, random: Random, run: Run, key: Key): string {
  return random.pick(CHANGE)(run.name, change(lab, random, run, key));
}

export function launch({ names, deal }: Lab, random: Random): [Run, string] {
  const run: Run = {
    name: names(random),
    optimizer: deal(random, 'optimizer'),
    schedule: deal(random, 'schedule'),
    activation: deal(random, 'activation'),
    batch: deal(random, 'batch'),
  };
  const settings = `optimizer=${run.optimizer}, schedule=${run.schedule}, activation=${run.activation}, batch=${run.batch}`;
  return [run, random.pick(LAUNCH)(run.name, settings)];
}

export function fork(lab: Lab, random: Random, parent: Run, overridden: Key): [Run, string] {
  const { optimizer, schedule, activation, batch } = parent;
  const run = { name: lab.names(random), optimizer, schedule, activation, batch };
  return [run, random.pick(lab.forks ?? FORK)(run.name, parent.name, change(lab, random, run, overridden))];
}

/** A line about a run that has been forked already, so that it no longer matters. */
function aside(lab: Lab, random: Random, parent: Run, key: Key): Entry {
  const { int, pick } = random;
  const kind = int(0, 5);
  if (kind === 0) return { text: pick(DELETE)(parent.name) };
  if (kind === 1) return { text: pick(REPORT)(parent.name, `${int(1, 3)}.${int(10, 99)}`) };
  const [run, text] = kind === 2 ? [parent, edit(lab, random, parent, key)] : fork(lab, random, parent, key);
  return { text, lure: run[key] };
}

export function otherKey(random: Random, key: Key): Key {
  return KEYS[(KEYS.indexOf(key) + random.int(1, KEYS.length - 1)) % KEYS.length] as Key;
}

/** The plot of version 1: a line of descent. Its first step sets the asked setting, and each later one is a fork that inherits it. */
export function tellLineage(lab: Lab, random: Random, events: number, key: Key, siblings: number): Story {
  const { int } = random;
  const [first, launched] = launch(lab, random);
  const entries: Entry[] = [{ text: launched, value: first[key] }];
  let run = first;

  // Siblings come before it or after, so that the deciding override has no fixed place from either end.
  const addSiblings = (count: number): void => {
    for (let made = 0; made < count; made++) {
      const [sibling, text] = fork(lab, random, first, key);
      entries.push({ text, lure: sibling[key] });
    }
  };
  const early = int(0, siblings);
  addSiblings(early);

  // The launch's value lasts as often as a guess would be right.
  const keepsLaunchValue = events > 1 && int(1, VALUES[key].length) === 1;
  for (let step = 1; step <= events; step++) {
    const sets = step === 1 && !keepsLaunchValue;
    if (sets && events > 1 && int(0, 3) === 0) {
      entries.push({ text: edit(lab, random, run, key), value: run[key] });
      continue;
    }
    const parent = run;
    const [child, text] = fork(lab, random, parent, sets ? key : otherKey(random, key));
    run = child;
    entries.push({ text, value: run[key] });
    if (step === events) addSiblings(siblings - early);
    if (step === events || (step % 4 === 0 && int(0, 1) === 0)) entries.push(aside(lab, random, parent, key));
  }
  return { asked: run.name, target: run[key], entries };
}
