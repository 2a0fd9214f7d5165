import { requireQuestions } from '../questions.ts';
import type { Random } from '../random.ts';
import { EVENTS, PLACES, type Meaning } from './newswire-words.ts';

export interface Story {
  place: Meaning;
  event: Meaning;
  town: string;
}

export interface NewsShape {
  lookalikes: number;
  /** For each question, whether no item has its fact. */
  absences: readonly boolean[];
  towns: readonly string[];
}

export interface News {
  /** For each question: what it asks, and the items that bear on it. */
  topics: { place: Meaning; event: Meaning; stories: Story[] }[];
  /** The items that are not padding. Each list is spread over the whole. */
  threads: Story[][];
  /** What the padding may tell of. */
  places: readonly Meaning[];
  events: readonly Meaning[];
}

/**
 * A few kinds of place, each with each of a few events. Any of these items could be the asked one, so nothing but
 * the question sets it apart.
 */
export function newsInGrids({ lookalikes, absences, towns }: NewsShape, random: Random): News {
  const side = lookalikes + 1;
  const rare = side * Math.ceil(absences.length / (side * side));
  const [allPlaces, allEvents] = [random.shuffle(PLACES), random.shuffle(EVENTS)];
  const [places, events] = [allPlaces.slice(rare), allEvents.slice(rare)];
  const homes = random.shuffle(towns);
  // With an odd stride, no town comes twice with one place or with one event.
  const stride = side | 1;
  const cells = random.shuffle(
    allPlaces
      .slice(0, rare)
      .flatMap((place, row) =>
        allEvents.flatMap((event, column): Story[] =>
          Math.floor(column / side) === Math.floor(row / side)
            ? [{ place, event, town: homes[(row * stride + column) % homes.length] as string }]
            : [],
        ),
      ),
  );
  // An absent fact is split over two items, so that counting places or events does not reveal it. Where none is
  // absent, one that is not asked about is split, or a full grid would show that the answer is there.
  const isSplit = (at: number): boolean =>
    absences[at] ?? (at === absences.length && !absences.includes(true));
  const stories = cells.flatMap((cell, at) =>
    isSplit(at)
      ? [
          { ...cell, event: random.pick(events) },
          { ...cell, place: random.pick(places) },
        ]
      : cell,
  );
  const topics = cells.slice(0, absences.length).map(({ place, event }) => ({
    place,
    event,
    stories: stories.filter((story) => story.place === place || story.event === event),
  }));
  return { topics, threads: [random.shuffle(stories)], places, events };
}

/** Version 1: the look-alikes vary the fact, which leaves it the one item whose place and event are both rare. */
export function newsAroundFacts({ lookalikes, absences, towns }: NewsShape, random: Random): News {
  const count = absences.length;
  requireQuestions(count, EVENTS.length - lookalikes - 1, 'lower lookalikes');
  const [allPlaces, allEvents] = [random.shuffle(PLACES), random.shuffle(EVENTS)];
  const [places, events] = [allPlaces.slice(count), allEvents.slice(count)];
  const topics = absences.map((isAbsent, turn) => {
    const [place, event] = [allPlaces[turn], allEvents[turn]] as [Meaning, Meaning];
    const mixed = (meanings: Meaning[]): Meaning[] => (turn === 0 ? meanings : random.shuffle(meanings));
    const pairs = pairsFor({ place, event, isAbsent }, mixed(places), mixed(events), lookalikes);
    const homes = random.shuffle(towns);
    const stories = random
      .shuffle(pairs)
      .map((pair, i): Story => ({ place: pair[0], event: pair[1], town: homes[i] as string }));
    return { place, event, stories };
  });
  return { topics, threads: topics.map(({ stories }) => stories), places, events };
}

interface Topic {
  place: Meaning;
  event: Meaning;
  isAbsent: boolean;
}

/** The items that bear on one question. `places` and `events` are those that no question asks about. */
function pairsFor(
  { place, event, isAbsent }: Topic,
  places: readonly Meaning[],
  events: readonly Meaning[],
  lookalikes: number,
): [place: Meaning, event: Meaning][] {
  return [
    ...events.slice(1, lookalikes + 1).map((other) => [place, other]),
    ...places.slice(1, lookalikes + 1).map((other) => [other, event]),
    // An absent fact is split over two items, so that counting places or events does not reveal it.
    [place, isAbsent ? events[0] : event],
    [places[0], isAbsent ? event : events[0]],
  ] as [Meaning, Meaning][];
}
