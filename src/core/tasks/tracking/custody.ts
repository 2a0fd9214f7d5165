import { estimateTokens } from '../length.ts';
import { inThisTurn, perQuestion, roomFor } from '../questions.ts';
import type { Random } from '../random.ts';
import type { Diagnosis, Problem, TaskRequest } from '../task.ts';
import { BranchingCustody } from './custody-branches.ts';
import { Custody, type NameSupply, type Phrasebook } from './custody-story.ts';
import { luredAnswer, staleAnswer, stepsOf, strayAnswer } from './diagnose.ts';
import { writeHistory, type History } from './history.ts';
import type { Story } from './story.ts';
import type { Version } from './tasks.ts';

/** A task that asks who holds an item now. */
export interface CustodyTask {
  version: Version;
  intro: string;
  book: Phrasebook;
  names: NameSupply;
  /** Finds anything that has the shape of a holder's name. It must be global. */
  holderPattern: RegExp;
  /** How often the followed item ends up gone: one time in this many. */
  goneOneIn: number;
  density?: number;
  /** A story of up to this many steps is drawn again if, with its question, it is longer, so that the default always fits 512 tokens. */
  brief?: { steps: number; tokens: number };
  ask(item: string): Pick<Problem, 'question' | 'answerForm' | 'answerPrefix'>;
}

/** Version 1 has no longer story. A longer one's earlier holders are left to `furtherChoices`. */
const LISTED_LINES = 400;

/** Following one of these at random earns about what chance does. */
const LIKE_STORIES = 5;

export function generateCustody(request: TaskRequest, events: number, task: CustodyTask): Problem {
  const { version, intro, book, holderPattern, density } = task;
  // The item's creation is the first event, so the easiest setting is a look-up.
  const steps = events - 1;
  const stories = perQuestion(request, () => askedStory(task, request.random.content, steps));
  const askings = stories.map(({ asked }) => task.ask(asked));
  const history = writeHistory(request, {
    ...roomFor(askings),
    intro,
    density,
    stories,
    rivals:
      version === 1 ? undefined : { among: LIKE_STORIES, tell: (random) => askedStory(task, random, steps) },
    another: (random, count) => tell(task, random, count, endsGone(task, random)),
  });
  const story = inThisTurn(request, stories);

  const holdersIn = (text: string): string[] => text.match(holderPattern) ?? [];
  const listed = story.entries.slice(-LISTED_LINES);
  const choices = [...new Set(listed.flatMap(({ text }) => holdersIn(text)))].sort().concat(book.gone);
  return {
    ...inThisTurn(request, askings),
    context: history.context,
    whyNoCompletion:
      'Any name in the history may be the answer, so it has no likelihood mode. Use direct mode.',
    kind: 'label',
    target: story.target,
    choices,
    furtherChoices: (reply) => holdersIn(reply).filter((name) => !choices.some((own) => spells(name, own))),
    // What always saying that it no longer exists earns, at any length.
    chance: 1 / task.goneOneIn,
    evidence: history.evidence,
    facts: { asked: [story.asked], depth: steps, sensitivity: story.sensitivity },
    diagnose: (answer) => diagnose(history, answer, book.gone),
    guesses: () => [...spreadHolders(history, holdersIn), book.gone].filter((name) => name !== story.target),
  };
}

function tell({ version, book, names }: CustodyTask, random: Random, steps: number, isGone: boolean): Story {
  return new (version === 1 ? Custody : BranchingCustody)(book, names, random).tell(steps, isGone);
}

function endsGone({ goneOneIn }: CustodyTask, random: Random): boolean {
  return random.int(1, goneOneIn) === 1;
}

/** Past one step, no line gives both the item and its last holder: a search for its name is not enough. */
function askedStory(task: CustodyTask, random: Random, steps: number): Story {
  const isGone = endsGone(task, random);
  for (;;) {
    const story = tell(task, random, steps, isGone);
    const isTold = stepsOf(story.entries).some(
      ({ text, value }) => value === story.target && text.includes(story.asked),
    );
    if ((steps <= 1 || !isTold) && fits(task, story, steps)) return story;
  }
}

function fits({ brief, ask }: CustodyTask, { asked, entries }: Story, steps: number): boolean {
  if (!brief || steps > brief.steps) return true;
  return estimateTokens([...entries.map(({ text }) => text), ask(asked).question].join('\n')) <= brief.tokens;
}

/** A path may be given without its folder. */
function spells(name: string, choice: string): boolean {
  return `/${choice.toLowerCase()}`.endsWith(`/${name.toLowerCase()}`);
}

function diagnose(history: History, answer: string, gone: string): Diagnosis {
  const near = staleAnswer(history, answer) ?? luredAnswer(history, answer);
  if (near) return near;
  if (answer !== gone) return strayAnswer(history, answer);
  const steps = stepsOf(history.placed);
  return {
    kind: 'not_found',
    detail: 'The answer says that it is gone, and no line of its history does.',
    step: steps.length - 1,
    span: steps.at(-1)?.span,
  };
}

const GUESSES = 40;
const GUESS_REACH = 200;

/** The holders named at evenly spaced places: what copying a name at random gives. */
function spreadHolders({ context, bodyStart }: History, holdersIn: (text: string) => string[]): string[] {
  return Array.from({ length: GUESSES }, (_, i) => {
    const at = context.indexOf(' ', bodyStart + ((context.length - bodyStart) * i) / GUESSES);
    return at < 0 ? [] : holdersIn(context.slice(at, at + GUESS_REACH)).slice(0, 1);
  }).flat();
}
