import type { Random } from '../../random.ts';
import { capitalise, compoundNames } from '../../text/names.ts';
import { list } from '../../text/words.ts';
import type { Format } from './format.ts';

/** A few names make up much of a story, so these are ones whose length in tokens is estimated well. */
const GUESTS = list(`
  Adam Alice Anna Ben Carla Carlos Daniel Eva Felix Hugo Ivan Jack Julia Karen Kevin Leo Lucas Maria Martin Maya
  Nina Oliver Omar Oscar Paul Rosa Sam Simon Tom Victor
`);
const STAFF = list(
  'the porter, the cook, a waiter, the manager, the gardener, a cleaner, the night clerk, a driver',
);
const CHORES = list('carries, leaves, looks for, puts down, picks up, forgets, hands over, brings');
const THINGS = list(`
  a tray of glasses, the morning papers, an umbrella, a pile of towels, a suitcase, the dinner menu,
  a vase of flowers, a parcel, a pot of coffee, a wet coat
`);
const SPOTS = list(`
  in the lobby, on the stairs, by the front desk, in the garden, near the kitchen, on the terrace,
  outside the dining hall, beside the lift
`);
const MOMENTS = list(`
  a little later, meanwhile, without a word, as the rain starts, while the phone rings, in no hurry,
  as a taxi pulls up, soon afterwards
`);

function neutral({ pick, int }: Random): string {
  const event = `${pick(STAFF)} ${pick(CHORES)} ${pick(THINGS)} ${pick(SPOTS)}.`;
  return capitalise(int(0, 1) === 0 ? event : `${pick(MOMENTS)}, ${event}`);
}

export const story: Format = {
  words: (random) => random.shuffle(GUESTS),
  namer: (words) => compoundNames(words, '-'),
  intro: 'This is a story about a hotel. Each guest holds the numbered key to one room.',
  wrapRule: (top) => `The keys run from 0 to ${top} and wrap around: after ${top} comes 0.`,
  voidRule: 'Rumours, dreams and lies change nothing.',
  separator: ' ',
  holds: [(guest, key) => `${guest} has key ${key}.`, (guest, key) => `${guest} holds key ${key}.`],
  set: [
    (guest, key) => `${guest} now has key ${key}.`,
    (guest, key) => `${guest} changes rooms and takes key ${key}.`,
    (guest, key) => `${guest} is handed key ${key} instead.`,
  ],
  add: [
    (guest, amount) => `${guest} changes rooms, and takes the key numbered ${amount} higher.`,
    (guest, amount) => `${guest} hands in the key for one whose number is ${amount} higher.`,
  ],
  swap: [
    (a, b) => `${a} and ${b} swap keys.`,
    (a, b) => `${a} trades keys with ${b}.`,
    (a, b) => `${a} meets ${b} in the hall, and they exchange keys.`,
  ],
  swapWithItself: (guest) => `${guest} drops the key and picks it up again.`,
  create: [
    (guest, key) => `${guest} checks in and gets key ${key}.`,
    (guest, key) => `${guest} arrives and is given key ${key}.`,
  ],
  drop: [(guest) => `${guest} checks out.`, (guest) => `${guest} leaves the hotel for good.`],
  neutral,
  note: (text) => `A note at the desk reads: ${text}`,
  voided: ['A false rumour goes round', 'The porter only dreams this', 'A waiter tells a lie'].map(
    (mark) => (step) => `${mark}: "${step}"`,
  ),
  question: (guest) => `Which key does ${guest} have at the end?`,
  stateQuestion: (guests) => `Which keys do ${guests} have at the end?`,
  lead: (guest) => `At the end, ${guest} has key`,
};
