import { compoundNames } from '../../text/names.ts';
import { proseSentence } from '../../text/prose.ts';
import { NOUNS } from '../../text/words.ts';
import type { Format } from './format.ts';

export const needle: Format = {
  words: (random) => random.shuffle(NOUNS),
  namer: (words) => compoundNames(words, '-'),
  intro: 'The text below gives secret numbers for some words. Later statements replace earlier ones.',
  wrapRule: (top) => `The numbers run from 0 to ${top} and wrap around: after ${top} comes 0.`,
  voidRule: 'Statements marked as false, mistaken or withdrawn change nothing.',
  separator: ' ',
  holds: [
    (key, value) => `The secret number for ${key} is ${value}.`,
    (key, value) => `Remember that the secret number for ${key} is ${value}.`,
  ],
  set: [
    (key, value) => `The secret number for ${key} is now ${value}.`,
    (key, value) => `The secret number for ${key} changes to ${value}.`,
  ],
  add: [
    (key, amount) => `The secret number for ${key} goes up by ${amount}.`,
    (key, amount) => `Add ${amount} to the secret number for ${key}.`,
  ],
  swap: [
    (a, b) => `The secret numbers for ${a} and ${b} are swapped.`,
    (a, b) => `The words ${a} and ${b} trade their secret numbers.`,
  ],
  swapWithItself: (key) => `The secret number for ${key} stays as it is.`,
  create: [(key, value) => `A new word, ${key}, gets the secret number ${value}.`],
  drop: [(key) => `The word ${key} is retired.`, (key) => `The word ${key} no longer has a secret number.`],
  neutral: proseSentence,
  note: (text) => `A note in the margin reads: ${text}`,
  voided: ['False', 'Mistaken', 'Withdrawn'].map((mark) => (step) => `${mark}: ${step}`),
  question: (key) => `What is the secret number for ${key} at the end?`,
  stateQuestion: (keys) => `What are the secret numbers for ${keys} at the end?`,
  lead: (key) => `At the end, the secret number for ${key} is`,
};
