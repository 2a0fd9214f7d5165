import { questionCount } from '../questions.ts';
import { type Random } from '../random.ts';
import type { Problem, Span, TaskRequest } from '../task.ts';
import { weave } from '../text/weave.ts';
import { chainOf, depthOf, sensitivityOf } from './chain.ts';
import { chanceOf, chanceOfTrace } from './chance.ts';
import { diagnose, type Written } from './diagnose.ts';
import { draft, stepsToFill } from './draft.ts';
import type { Level } from './levels.ts';
import { paddingFor } from './padding.ts';
import { readSettings, type LadderSettings } from './settings.ts';
import { requireMixed, requireShareable } from './sharing.ts';
import { type Asking, type Telling, tellingFor } from './telling.ts';
import { type Trace } from './trace.ts';

export function generateLadder(level: Level, version: number, request: TaskRequest): Problem {
  const { random } = request;
  const settings = readSettings(request);
  const telling = tellingFor(level, version, settings, random);
  const questions = questionCount(request);
  requireShareable(settings, questions);
  const steps = settings.steps === 'fill' ? stepsToFill(telling, request) : settings.steps;
  if (questions > 1) requireMixed(settings, steps);
  const { trace, items, asking, page, keep } = draft(telling, steps, request);

  const { pad, decoys } = paddingFor(telling, trace, page, random.padding);
  const { ownText: nextLine } = request;
  const ownText = nextLine && (() => telling.format.note(nextLine()));
  const bodyStart = page.text().length;
  // Steps that fill the length were counted to fit it, so their cost is not worked out again.
  const spans =
    settings.steps === 'fill'
      ? Array.from(items, (item) => page.add(item, 0))
      : weave(page, [...items], { pad, ownText, random: random.padding, position: settings.position, keep });
  if (telling.format.fence) page.add(telling.format.fence[1]);
  const context = page.text();

  const chains = trace.asked.map((variable) => chainOf(trace, variable));
  const inPadding = (value: number): Span | undefined => findBetween(context, bodyStart, spans, value);
  const written = { telling, trace, chains, spans, decoys, inPadding };
  return {
    context,
    question: asking.question,
    answerForm: asking.answerForm,
    target: asking.target,
    ...(asking.lead ? oneValue(context, asking, settings) : wholeState(written)),
    chance: version === 1 ? chanceOf(level, { ...settings, steps }) : chanceOfTrace(telling, trace),
    evidence: evidenceOf(written),
    facts: {
      asked: trace.asked.map(telling.name),
      sensitivity: sensitivityOf(trace, chains),
      depth: depthOf(chains),
      pair: settings.steps === 'fill' ? undefined : pairOf(telling, request),
    },
    diagnose: (answer) => diagnose(written, answer),
    guesses: () =>
      settings.ask === 'one'
        ? guessValues(telling, context.slice(bodyStart), asking.target, random.named('guesses'))
        : guessStates(telling, trace, random.named('guesses')),
  };
}

type Answering = Pick<Problem, 'kind' | 'answerPrefix' | 'choices' | 'completion' | 'whyNoCompletion'>;

function oneValue(context: string, { lead }: Asking, { values }: LadderSettings): Answering {
  const choices = Array.from({ length: values }, (_, value) => String(value));
  const likelihood =
    values <= 10
      ? { completion: `${context}\n\n${lead}` }
      : {
          whyNoCompletion:
            'Values above 9 share their first digit with others. Set values to 10 or fewer, or use direct mode.',
        };
  return { kind: 'number', answerPrefix: lead, choices, ...likelihood };
}

function wholeState({ telling, trace }: Written): Answering {
  return {
    kind: 'state',
    answerPrefix: `${telling.name(trace.asked[0] as number)}=`,
    whyNoCompletion: 'A whole state is more than one token. Set ask=one, or use direct mode.',
  };
}

function evidenceOf({ trace, chains, spans }: Written): Span[] {
  const isEvidence = new Uint8Array(spans.length);
  const beforeSteps = trace.start.length - 1;
  for (const { links, repeats, origin } of chains) {
    if (origin !== undefined) isEvidence[origin] = 1;
    for (const { step } of links) isEvidence[beforeSteps + step] = 1;
    for (const step of repeats) isEvidence[beforeSteps + step] = 1;
  }
  return spans.filter((_, i) => isEvidence[i]);
}

/** Names the trace: the stream, and every setting that shapes it. */
function pairOf({ version, settings }: Telling, request: TaskRequest): string {
  const { variables, values, steps, resets, entities, ask } = settings;
  const questions = questionCount(request);
  const sharing = questions > 1 ? [questions, request.turn] : [];
  const key = version === 1 ? request.random.key : `${request.random.key}@${version}`;
  return [key, variables, values, steps, resets, entities, ask, ...sharing].join(':');
}

/** The last place, from `from` on and outside `spans`, where `value` stands as a whole number. */
function findBetween(text: string, from: number, spans: readonly Span[], value: number): Span | undefined {
  const pattern = new RegExp(`\\b${value}\\b`, 'g');
  for (let i = spans.length; i >= 0; i--) {
    const start = spans[i - 1]?.[1] ?? from;
    const match = [...text.slice(start, spans[i]?.[0]).matchAll(pattern)].at(-1);
    if (match) return [start + match.index, start + match.index + match[0].length];
  }
  return undefined;
}

const MOST_GUESSES = 32;

/**
 * Wrong values as a guesser would give them: any that the text mentions. Values that it never mentions would
 * match nothing, and make a model that only copies look as if it followed some of the steps.
 */
function guessValues({ settings }: Telling, text: string, target: string, random: Random): string[] {
  const mentioned = new Set<string>();
  for (const [number] of text.matchAll(/\b\d+\b/g)) mentioned.add(number);
  const wrong = [...mentioned].filter((number) => number !== target && Number(number) < settings.values);
  return random.some(wrong, Math.min(wrong.length, MOST_GUESSES));
}

/** Wrong states as a guesser would give them: the right values in another order. */
function guessStates({ name }: Telling, { asked, final }: Trace, random: Random): string[] {
  const values = asked.map((variable) => final[variable]);
  return Array.from({ length: MOST_GUESSES }, () => random.shuffle(values))
    .filter((guess) => guess.some((value, i) => value !== values[i]))
    .map((guess) => asked.map((variable, i) => `${name(variable)}=${guess[i]}`).join(', '));
}
