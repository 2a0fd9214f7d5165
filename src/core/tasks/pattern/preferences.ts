import type { Random } from '../random.ts';
import { list } from '../text/words.ts';
import { oneOf, SHARE_PREFIX, situationCount, type Questions, type Scene } from './scene.ts';

// A few of these words come on every line, so each must be one whose length `estimateTokens` judges well.
const NAMES = list(`
  Adam Alice Anna Ben Clara Diana Emma Eric Helen Julia Karen Laura Linda Lucas Lucy Maria Martin Nina Paul
  Rachel Rosa Ruth Sara Sofia
`);
const WEATHER = list('rainy sunny windy foggy cloudy humid mild cold hot chilly');
const PACE = list('busy quiet stressful cheerful lonely productive tense slow long rushed');

const HABITS = [
  {
    thing: 'drink',
    days: WEATHER,
    options: list('tea coffee cocoa juice milk water lemonade soda cider wine'),
    verbs: list('chose, ordered, had, asked for'),
    remarks: list('at the counter, to take away, with a friend, before work, by the window'),
  },
  {
    thing: 'dinner',
    days: PACE,
    options: list('rice soup pasta salad curry sushi noodles steak chicken fish'),
    verbs: list('chose, ordered, had, went for'),
    remarks: list('at home, in town, with a friend, after work, quite late'),
  },
  {
    thing: 'music',
    days: PACE,
    options: list('rock folk opera blues pop soul metal country rap swing'),
    verbs: list('chose, played, put on, listened to'),
    remarks: list('in the car, while cooking, on the train, after work, for an hour'),
  },
  {
    thing: 'pastime',
    days: WEATHER,
    options: list('chess reading painting baking yoga knitting cards drawing dancing sewing'),
    verbs: list('chose, went for, settled on'),
    remarks: list('after lunch, with a friend, in the evening, for an hour, before bed'),
  },
];
const UPHEAVALS = list('moved house, started a new job, came back from a long trip');

const aboutNext = (name: string, thing: string): Questions => ({
  askLikeliest: (day) => ({
    question: `The next day is ${day}. Which ${thing} is ${name} most likely to choose?`,
    answerPrefix: `When the day was ${day}, ${name} usually chose`,
  }),
  askProbability: (day, option) => ({
    question: `The next day is ${day}. What is the probability that ${name} chooses ${option}?`,
    answerPrefix: 'The probability is about',
  }),
});

const aboutLog = (name: string, thing: string): Questions => ({
  askLikeliest: (day) => ({
    question: `which ${thing} did ${name} choose most often on ${day} days?`,
    answerPrefix: `When the day was ${day}, ${name} most often chose`,
  }),
  askProbability: (day, option) => ({
    question: `on what share of the ${day} days did ${name} choose ${option}?`,
    answerPrefix: SHARE_PREFIX,
  }),
});

export function preferencesStage(size: number, random: Random, version: number): Scene {
  const { thing, days, verbs, remarks, ...habit } = random.pick(HABITS);
  const options = random.some(habit.options, size);
  const name = random.pick(NAMES);
  return {
    situations: random.some(days, situationCount(size, version)),
    outcomes: options,
    intro: `A diary of each day and of the ${thing} that ${name} chose: ${oneOf(options)}.`,
    notice: `Note: ${name} ${random.pick(UPHEAVALS)} here, and has had new habits since.`,
    answerForm: `the ${thing}`,
    entry: (position, day, _option, { int, pick }) => [
      `Day ${position + 1} was ${day}. ${name} ${pick(verbs)}`,
      int(0, 3) === 0 ? ` ${pick(remarks)}.` : '.',
    ],
    given: (day) => `on ${day} days`,
    ...(version === 1 ? aboutNext : aboutLog)(name, thing),
  };
}
