import type { Random } from '../random.ts';
import { inventName } from '../text/names.ts';
import { list } from '../text/words.ts';
import { oneOf, SHARE_PREFIX, situationCount, withArticle, type Questions, type Scene } from './scene.ts';

const SITES = [
  {
    site: 'factory',
    units: list('mixer press boiler conveyor lathe furnace'),
    signs: list('flow heat noise pressure voltage dust humidity load speed oil'),
    events: list('leak jam stall fire spill crack stoppage blockage rupture fracture'),
  },
  {
    site: 'data centre',
    units: list('gateway proxy database mailer cache scheduler'),
    signs: list('memory disk latency traffic clock fan certificate queue power temperature'),
    events: list('crash timeout restart freeze blackout slowdown reset disconnect hang overflow'),
  },
];
const LINKS = list('then, followed by, led to, ended in');
const UPHEAVALS = list('the site was refitted, all sensors were replaced, the control system was upgraded');

const ABOUT_NEXT: Questions = {
  askLikeliest: (sign) => ({
    question: `The next case starts with ${withArticle(sign)} warning. Which event is most likely to follow?`,
    answerPrefix: `Most likely next case: ${sign} warning, led to`,
  }),
  askProbability: (sign, event) => ({
    question: `The next case starts with ${withArticle(sign)} warning. What is the probability that ${withArticle(event)} follows?`,
    answerPrefix: 'The probability is about',
  }),
};

const ABOUT_LOG: Questions = {
  askLikeliest: (sign) => ({
    question: `which event most often followed ${withArticle(sign)} warning?`,
    answerPrefix: `The commonest case: ${sign} warning, followed by`,
  }),
  askProbability: (sign, event) => ({
    question: `what share of the ${sign} warnings were followed by ${withArticle(event)}?`,
    answerPrefix: SHARE_PREFIX,
  }),
};

export function eventsStage(size: number, random: Random, version: number): Scene {
  const { site, units, signs, ...kind } = random.pick(SITES);
  const events = random.some(kind.events, size);
  const firstCase = random.int(1, 60);
  return {
    situations: random.some(signs, situationCount(size, version)),
    outcomes: events,
    intro:
      `Incident log of the ${inventName(random)} ${site}. ` +
      `Each warning was followed by one event: ${oneOf(events)}.`,
    notice: `Note: ${random.pick(UPHEAVALS)} here. Earlier cases no longer show what follows a warning.`,
    answerForm: 'the name of the event',
    entry: (position, sign, _event, { int, pick }) => [
      `Case ${firstCase + position}, ${pick(units)}: ${sign} warning, ${pick(LINKS)}`,
      int(0, 4) === 0 ? ` (${int(2, 9)} h)` : '',
    ],
    given: (sign) => `after ${sign} warnings`,
    ...(version === 1 ? ABOUT_NEXT : ABOUT_LOG),
  };
}
