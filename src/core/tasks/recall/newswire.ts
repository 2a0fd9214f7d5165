import { inThisTurn, perQuestion, roomFor } from '../questions.ts';
import type { Random } from '../random.ts';
import type { Diagnosis, Problem, Span, TaskRequest } from '../task.ts';
import { capitalise, inventName } from '../text/names.ts';
import { Page } from '../text/page.ts';
import { interleave, weave, type Position } from '../text/weave.ts';
import { FIRST_NAMES } from '../text/words.ts';
import { distinct } from './draws.ts';
import { newsAroundFacts, newsInGrids, type Story } from './newswire-stories.ts';
import { BRIEFS, FOLLOW_UPS, QUALITIES, SOURCES, TIMES } from './newswire-words.ts';

const ABSENT = 'not mentioned';
/** Enough for a different town in every item that bears on the question. */
const TOWNS = 16;

const INTRODUCTIONS = [
  'These are items from a regional news service.\n',
  'Here is the local news in brief.\n',
  'Below are reports from towns across the county.\n',
];

function lead({ place, event, town }: Story, { pick, int }: Random): string {
  const what = pick(place.told);
  const happened = pick(event.told);
  switch (int(0, 3)) {
    case 0:
      return `${town}'s ${pick(QUALITIES)} ${what} ${happened} ${pick(TIMES)}.`;
    case 1:
      return `The ${pick(QUALITIES)} ${what} in ${town} ${happened}, ${pick(SOURCES)}.`;
    case 2:
      return `${capitalise(pick(TIMES))}, the ${what} run by ${pick(FIRST_NAMES)} in ${town} ${happened}.`;
    default:
      return `In ${town}, the ${what} ${happened} ${pick(TIMES)}, ${pick(SOURCES)}.`;
  }
}

function report(story: Story, random: Random, version: number): string {
  // With follow-ups, the grid of version 2 would not always fit 512 tokens.
  const followUp = version === 1 && random.int(0, 2) === 0 ? ` ${random.pick(FOLLOW_UPS)}` : '';
  return `- ${lead(story, random)}${followUp}`;
}

export function generateNewswire(request: TaskRequest, version: number): Problem {
  const { settings, tokens, random, ownText } = request;
  const { content, wording, padding } = random;
  const lookalikes = Number(settings.lookalikes);
  const absences = perQuestion(request, () => content.int(0, 99) < Number(settings.absent));
  // Different initials make different first tokens, in any tokenizer.
  const towns = distinct(
    TOWNS,
    () => inventName(content),
    (town) => town[0],
  ).sort();
  const drawNews = version === 1 ? newsAroundFacts : newsInGrids;
  const { topics, threads, places, events } = drawNews({ lookalikes, absences, towns }, content);
  const answerForm = `the town's name or "${ABSENT}"`;
  const askings = topics.map((topic) => ({
    ...topic,
    question: `In which town did ${topic.place.asked} ${topic.event.asked}?`,
    answerForm,
  }));

  const page = new Page({ tokens, ...roomFor(askings) });
  page.add(wording.pick(INTRODUCTIONS));
  function pad(): void {
    const { pick, int } = padding;
    const town = pick(towns);
    if (int(0, 5) === 0) page.add(`- ${pick(BRIEFS)(town, pick(TIMES))}`);
    else page.add(report({ place: pick(places), event: pick(events), town }, padding, version));
  }
  const news = interleave(threads, random.named('mixing'));
  const reports = news.map((story) => report(story, wording, version));
  const spans = weave(page, reports, {
    pad,
    ownText,
    random: padding,
    position: settings.position as Position,
  });
  const spanOf = (story: Story): Span => spans[news.indexOf(story)] as Span;

  const { place, event, stories, question } = inThisTurn(request, askings);
  const fact = stories.find((story) => story.place === place && story.event === event);

  function diagnose(answer: string): Diagnosis {
    if (answer === ABSENT && fact) {
      return { kind: 'not_found', detail: `An item about ${fact.town} does report it.`, span: spanOf(fact) };
    }
    const story = stories.find(({ town }) => town === answer);
    if (!story || (story.place !== place && story.event !== event)) {
      return { kind: 'unexplained', detail: 'It matches no item about that kind of place or event.' };
    }
    const half = story.place === place ? 'place but another event' : 'event but another kind of place';
    return {
      kind: 'wrong_transformation',
      detail: `An item about ${answer} has the asked ${half}.`,
      span: spanOf(story),
    };
  }

  const context = page.text();
  const absentShare = Number(settings.absent) / 100;
  // "The town is" would lead a small model on to "not mentioned".
  const answerPrefix = 'The name of the town is';
  return {
    context,
    question,
    answerForm,
    answerPrefix,
    completion: `${context}\n\nQuestion: ${question} If no item says, it is ${ABSENT}.\nAnswer: ${answerPrefix}`,
    kind: 'label',
    target: fact?.town ?? ABSENT,
    choices: [...towns, ABSENT],
    // Always "not mentioned", or any item that fits half of the question.
    chance: Math.max(absentShare, (1 - absentShare) / (lookalikes + 1)),
    evidence: fact ? [spanOf(fact)] : [],
    diagnose,
  };
}
