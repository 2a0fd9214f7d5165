import { list } from '../text/words.ts';

/** A kind of thing that gets suggested. A topic is a kind with one of its purposes. */
export interface SuggestionKind {
  noun: string;
  purposes: readonly string[];
  /** Each has one spelling and its own first token, and no other list or sentence of the chat holds one. */
  values: readonly string[];
}

function kind(noun: string, purposes: string, values: string): SuggestionKind {
  return { noun, purposes: list(purposes).map((purpose) => `the ${purpose}`), values: list(values) };
}

export const KINDS: readonly SuggestionKind[] = [
  kind(
    'colour',
    'kitchen, hallway, front door, bicycle, curtains, poster, fence, sofa',
    'red blue green yellow purple pink brown beige black white silver gold cream navy teal orange',
  ),
  kind(
    'fruit',
    'pie, jam, smoothie, picnic, sorbet, lunch box, trifle, punch',
    'apple pear plum peach cherry mango banana melon lemon lime grape fig strawberry raspberry pineapple kiwi',
  ),
  kind(
    'name',
    'puppy, kitten, parrot, boat, robot, hamster, pony, scarecrow',
    'Archie Bella Coco Daisy Echo Fudge Ginger Hazel Indy Jasper Luna Milo Nala Otto Pip Rocky',
  ),
  kind(
    'animal',
    'logo, mural, costume, bedtime story, birthday card, quilt, puppet show, team badge',
    'fox owl bear wolf tiger lion rabbit whale eagle deer frog horse monkey elephant turtle dolphin',
  ),
  kind(
    'instrument',
    'wedding, school concert, podcast intro, parade, film score, talent show, lullaby, street party',
    'piano guitar violin flute trumpet cello harp organ clarinet banjo saxophone accordion tuba ukulele oboe mandolin',
  ),
  kind(
    'material',
    'shelves, sculpture, lamp, table top, trophy, picture frame, bench, planter',
    'oak steel glass copper marble brass bamboo pine concrete walnut granite slate bronze plastic cork iron',
  ),
  kind(
    'sport',
    'summer camp, office outing, youth club, charity day, holiday, weekend course, school trip, family day',
    'tennis golf football hockey rugby cricket swimming cycling rowing sailing climbing volleyball basketball judo archery baseball',
  ),
  kind(
    'vegetable',
    'soup, curry, stew, stir fry, allotment, side dish, pasta, omelette',
    'carrot potato onion cabbage spinach broccoli celery pumpkin leek tomato kale fennel garlic turnip radish asparagus',
  ),
];

/** A speaker's name starts every line, so these are names whose length the estimator judges well. */
export const SPEAKERS = list(
  'Alice Amir Anna Carla Carlos Eva Hannah Ivan Kevin Leo Maria Martin Noah Oliver Omar Oscar Ravi',
);

export const OPENERS = list(`
  Quick question, One more thing, Help me out, I keep going back and forth, Before I forget, I need your advice,
  Sorry to bother you, I have been thinking, Something else, I can't decide
`);

export const REQUESTS: readonly ((noun: string, purpose: string) => string)[] = [
  (noun, purpose) => `Which ${noun} should I pick for ${purpose}?`,
  (noun, purpose) => `What ${noun} would you choose for ${purpose}?`,
  (noun, purpose) => `I have to settle on the ${noun} for ${purpose}.`,
  (noun, purpose) => `Any thoughts on the ${noun} for ${purpose}?`,
  (noun, purpose) => `What ${noun} do you suggest for ${purpose}?`,
  (noun, purpose) => `Tell me which ${noun} is best for ${purpose}.`,
];

export const SUGGESTIONS: readonly ((value: string) => string)[] = [
  (value) => `I would go with ${value}.`,
  (value) => `How about ${value}?`,
  (value) => `I suggest ${value}.`,
  (value) => `Right now my vote is ${value}.`,
  (value) => `Try ${value}, I think.`,
  (value) => `Today I'd say ${value}.`,
  (value) => `You can't go wrong with ${value}.`,
];

export const REACTIONS = list(`
  I'll think about it., Hmm. Maybe., Let me sleep on that., Thanks!, Not sure yet., I'll ask the others.,
  Interesting., Noted., That could work., I'll add it to the list.
`);

export const ERRANDS = list(`
  call the plumber, book the tickets, return the ladder, pay the gas bill, find your keys, post the parcel,
  fix the printer, renew your passport, answer the landlord, collect the coats, charge the camera,
  finish the tax form, visit your aunt, cancel the subscription, back up the laptop, see the dentist
`);

export const ERRAND_QUESTIONS = list('Did you, Did you manage to, Did you remember to, Were you able to');

export const ERRAND_REPLIES = list(`
  Yes. It took ages., Not yet., I did that this morning., I completely forgot., It's on my list for tomorrow.,
  All done., I tried but got interrupted., I'm on my way now., Thanks for the reminder., I'll do it after lunch.
`);
