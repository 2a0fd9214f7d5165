import type { Random } from '../random.ts';
import { DELETE, edit, fork, launch, otherKey, type Key, type Lab, type Run } from './experiments-story.ts';
import type { Entry, Phrasings, Story } from './story.ts';

const COPY: Phrasings<[key: Key, from: string, to: string]> = [
  (key, from, to) => `Restarted ${to} with the ${key} of ${from}`,
  (key, from, to) => `Copied the ${key} of ${from} to ${to}`,
];

/** What gives the value, about as often as it gives any other, so that no wording rules a value out. */
const ORIGINS = ['launch', 'edit', ...Array<string>(12).fill('override')];
const ROUND = ['fork, then edit the parent', 'fork, then delete the parent', 'copy'] as const;
/** One more would not always fit 512 tokens. */
const MOST_DECOYS = 10;
/** A line is about one of the latest runs. */
const RECENT = 8;

/** For the gap before each step, and the one after the last, how many lines give the setting another value. */
function decoysByGap({ int }: Random, events: number): number[] {
  const gaps = Array.from({ length: events + 1 }, (_, gap) =>
    Number(gap > ROUND.length && gap < events && int(0, 2) > 0),
  );
  // The deciding value has no usual place: not from the first line, the last, or the asked run's.
  const count = Math.min(MOST_DECOYS, 3 * events - 1);
  const before = int(0, count);
  const between = events === 1 ? 0 : Math.max(int(0, count - before), int(0, count - before));
  for (let made = 0; made < between; made++) (gaps[int(1, events - 1)] as number)++;
  gaps[0] = before;
  gaps[events] = count - before - between;
  return gaps;
}

/**
 * The plot of version 2. One line sets the value, and runs then hand it on, in rounds that need every rule.
 * `source` deals that value.
 */
export function tellRelay(lab: Lab, random: Random, events: number, key: Key, source = lab): Story {
  const { int, pick, shuffle } = random;
  const origin = events === 1 ? 'override' : pick(ORIGINS);
  const [first, launched] = launch(origin === 'launch' ? source : lab, random);
  const entries: Entry[] = [{ text: launched, value: first[key] }];
  let carrier = first;
  /** The latest runs whose value did not come from the carrier. */
  const others: Run[] = [];

  /** Most often one of the others, so that being forked again does not mark the carrier. */
  const parent = (): Run => (others.length > 0 && int(0, 5) > 0 ? pick(others) : carrier);

  function addDecoys(count = 0): void {
    for (let made = 0; made < count; made++) {
      const from = parent();
      const edited = from !== carrier && int(0, 6) === 0;
      const [run, text] = edited ? [from, edit(lab, random, from, key)] : fork(lab, random, from, key);
      entries.push({ text, lure: from === carrier ? run[key] : undefined });
      if (!edited && others.push(run) > RECENT) others.shift();
    }
  }

  function handTo([run, text]: [Run, string], lure?: string): void {
    carrier = run;
    entries.push({ text, value: run[key], lure });
  }

  let sensitivity = events;
  function copy(): void {
    if (others.length === 0) addDecoys(1);
    const [run] = others.splice(int(0, others.length - 1), 1) as [Run];
    const replaced = run[key];
    if (replaced === carrier[key]) sensitivity--;
    run[key] = carrier[key];
    handTo([run, pick(COPY)(key, carrier.name, run.name)], replaced);
  }

  const gaps = decoysByGap(random, events);
  addDecoys(gaps[0]);
  if (origin === 'launch') handTo(fork(lab, random, first, otherKey(random, key)));
  else if (origin === 'edit') {
    const launchValue = first[key];
    handTo([first, edit(source, random, first, key)]);
    if (first[key] === launchValue) sensitivity--;
  } else {
    handTo(fork(source, random, parent(), key));
    others.unshift(first);
  }

  let round: (typeof ROUND)[number][] = [];
  for (let step = 1; step < events; step++) {
    addDecoys(gaps[step]);
    if (round.length === 0) round = shuffle(ROUND);
    const [kind, from] = [round.pop(), carrier];
    if (kind === 'copy') {
      copy();
      continue;
    }
    handTo(fork(lab, random, from, otherKey(random, key)));
    if (kind === 'fork, then delete the parent') entries.push({ text: pick(DELETE)(from.name) });
    else entries.push({ text: edit(lab, random, from, key), lure: from[key] });
  }
  addDecoys(gaps[events]);
  return { asked: carrier.name, target: carrier[key], entries, sensitivity };
}
