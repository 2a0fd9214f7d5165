import type { Random } from '../../random.ts';
import { capitalise, numberedNames } from '../../text/names.ts';
import { list } from '../../text/words.ts';
import type { Format } from './format.ts';

/** Without `A` and `I`, which a reply may use as words, and `O`, which looks like a digit. */
const LETTERS = list('B C D E F G H J K L M N P Q R S T U V W X Y Z');

const ONLOOKERS = list(`
  the dealer, a tourist, a small boy, a woman in a red coat, an old man, a street musician, a student,
  the dealer's friend, a passing waiter
`);
const GESTURES = list(`
  taps the table, leans closer, laughs, points at the cloth, steps back, waves to the crowd, counts some coins,
  shrugs, asks for silence, looks at the sky, tells a joke, claps
`);
const SETTINGS = list(`
  as a bus goes by, while the crowd grows, for a moment, as the wind picks up, once more, without warning,
  as a bell rings, after a pause
`);

function neutral({ pick, int }: Random): string {
  const event = `${pick(ONLOOKERS)} ${pick(GESTURES)}`;
  const more = int(0, 1) === 0 ? pick(SETTINGS) : `and ${pick(ONLOOKERS)} ${pick(GESTURES)}`;
  return `${capitalise(event)} ${more}.`;
}

export const cups: Format = {
  words: (random) => random.shuffle(LETTERS),
  namer: numberedNames,
  intro: 'This is a game of cups and balls. Each cup hides one numbered ball.',
  wrapRule: (top) => `The numbers run from 0 to ${top} and wrap around: after ${top} comes 0.`,
  voidRule: 'Fake moves, bluffs and wrong guesses change nothing.',
  separator: ' ',
  holds: [
    (cup, ball) => `Cup ${cup} hides ball ${ball}.`,
    (cup, ball) => `Under cup ${cup} is ball ${ball}.`,
  ],
  set: [
    (cup, ball) => `Cup ${cup} now hides ball ${ball}.`,
    (cup, ball) => `The ball under cup ${cup} is replaced by ball ${ball}.`,
  ],
  add: [
    (cup, amount) => `The ball under cup ${cup} is replaced by the ball numbered ${amount} higher.`,
    (cup, amount) => `The number of the ball under cup ${cup} goes up by ${amount}.`,
  ],
  swap: [
    (a, b) => `The dealer swaps the balls under cups ${a} and ${b}.`,
    (a, b) => `The balls under cups ${a} and ${b} change places.`,
  ],
  swapWithItself: (cup) => `The dealer takes the ball from cup ${cup} and puts it back.`,
  create: [(cup, ball) => `A new cup ${cup} is put down over ball ${ball}.`],
  drop: [(cup) => `Cup ${cup} and its ball are taken away.`, (cup) => `Cup ${cup} leaves the game.`],
  neutral,
  note: (text) => `Someone reads out a message: ${text}`,
  voided: ['Fake move', 'Bluff', 'Wrong guess'].map((mark) => (step) => `${mark}: ${step}`),
  question: (cup) => `Which ball is under cup ${cup} at the end?`,
  stateQuestion: (names) => `Which balls are under cups ${names} at the end?`,
  lead: (cup) => `At the end, cup ${cup} hides ball`,
};
