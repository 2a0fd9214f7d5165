import { z } from 'zod';
import { InputError, messageOf, quote } from '../core/input-error.ts';
import { normalTarget } from '../core/scoring/answer-key.ts';
import { anyOf, whole } from '../core/scoring/mention.ts';
import { optionLetters } from '../core/scoring/options.ts';
import { scoreReply } from '../core/scoring/score.ts';
import { estimateTokens } from '../core/tasks/length.ts';
import { directPrompt } from '../core/tasks/prompts.ts';
import { type Random, streamsFor } from '../core/tasks/random.ts';
import type { Problem, Settings } from '../core/tasks/task.ts';
import { Page } from '../core/tasks/text/page.ts';
import { proseSentence } from '../core/tasks/text/prose.ts';
import { type Position, weave } from '../core/tasks/text/weave.ts';
import { checked, codeSchema, type Draft, type TaskDefinition } from './definition.ts';

export interface SampleRequest {
  /** Complete. */
  settings: Settings;
  tokens: number | null;
  seed: number;
  index: number;
  /** Leaves the padding out, where only the answer is wanted. */
  isBare?: boolean;
}

/** Plain data. It has a `chance` only if the task stated one. */
export type OwnSample = Omit<Problem, 'diagnose' | 'chance'> & { chance?: number };

type Asking = Pick<Problem, 'question' | 'answerForm' | 'answerPrefix' | 'kind' | 'target' | 'choices'>;

const UNPADDED_TOKENS = 1024;
/** More labels than this are not spelt out after the question. */
const MOST_LISTED = 12;
const FORMS = {
  number: 'the number',
  label: 'the answer',
  option: 'the letter',
  text: 'the answer',
  state: 'each name=value',
};

const textSchema = z.string('must be text');
const filledSchema = textSchema.regex(/\S/, 'must not be empty');
const answerSchema = z.union([filledSchema, z.number()], 'must be a text or a number').transform(String);

const draftSchema = z.object(
  {
    context: z.union([textSchema, z.array(textSchema)], 'must be a text or a list of texts'),
    question: filledSchema,
    target: answerSchema,
    kind: z.literal(Object.keys(FORMS), `must be one of ${Object.keys(FORMS).join(', ')}`).optional(),
    choices: z
      .array(answerSchema, 'must be a list')
      .min(2, 'must hold two or more')
      .refine((all) => new Set(all).size === all.length, 'must all differ')
      .optional(),
    chance: z.number('must be a number').min(0, 'must not be negative').lt(1, 'must be under 1').optional(),
    answerForm: filledSchema.optional(),
    answerPrefix: textSchema.trim().optional(),
    pad: codeSchema.optional(),
  },
  'must be an object with a "context", a "question" and a "target"',
) as z.ZodType<Draft & { target: string; choices?: string[] }>;

/** Runs the user's code. Throws for anything that could not be asked and scored fairly. */
export function makeSample(definition: TaskDefinition, request: SampleRequest): OwnSample {
  const { tokens, seed, index, isBare } = request;
  const { position, ...settings } = request.settings;
  const streams = streamsFor(definition.id, seed, index);
  const given = calling('generate', () =>
    definition.generate({ random: guarded(streams.content), tokens: tokens ?? UNPADDED_TOKENS, settings }),
  );
  const draft = checked(draftSchema, given, 'What "generate" returned');
  const asking = askingOf(draft);
  const pieces = [draft.context].flat().filter(Boolean);
  const bare = { ...asking, context: pieces.join('\n') };
  if (scoreReply(bare, { text: asking.target, mode: 'direct', finish: 'stop' }).outcome !== 'correct') {
    throw new InputError(
      `A reply of just the target, ${quote(asking.target)}, would not be scored as right. Give a plainer target, or "choices".`,
    );
  }

  const page = new Page({ ...asking, tokens: isBare ? null : paddedLength(bare, tokens) });
  const random = guarded(streams.padding);
  const line = draft.pad ? ownPadding(given) : neutralPadding(draft);
  const pad = (): unknown => page.add(line(random));
  const evidence = weave(page, pieces, { pad, random, position: position as Position });
  const context = page.text();
  const completion =
    asking.choices && `${context}\n\n${asking.question}\n${asking.answerPrefix || 'Answer:'}`;
  return { ...asking, context, evidence, completion, chance: draft.chance };
}

export function solveWith(definition: TaskDefinition, prompt: string): string | undefined {
  return calling('solve', () => definition.solve?.(prompt))?.toString();
}

function calling<T>(name: string, call: () => T): T {
  let result: T;
  try {
    result = call();
  } catch (cause) {
    throw new InputError(`"${name}" threw: ${messageOf(cause).replace(/\.?$/, '.')}`, { cause });
  }
  if (!(result instanceof Promise)) return result;
  result.catch(() => undefined);
  throw new InputError(`"${name}" must not be async. Await what it needs at the top of the module.`);
}

/** Other bounds would give a wrong draw, or none. */
function guarded(random: Random): Random {
  return {
    ...random,
    int(low, high) {
      if (Number.isSafeInteger(low) && Number.isSafeInteger(high) && low <= high)
        return random.int(low, high);
      throw new RangeError(`random.int takes two whole numbers, the lower first, not ${low} and ${high}`);
    },
  };
}

function askingOf(draft: z.infer<typeof draftSchema>): Asking {
  const { choices, answerPrefix, target: given } = draft;
  const kind = draft.kind ?? (choices ? 'label' : /^-?\d+(?:\.\d+)?$/.test(given) ? 'number' : 'text');
  if (!choices && (kind === 'label' || kind === 'option'))
    throw new InputError(`The kind ${kind} needs "choices".`);
  if (!choices && /^(?:undefined|null|NaN|\[object .*)$/.test(given))
    throw new InputError(`The target is ${quote(given)}.`);
  if (choices && kind === 'option' && optionLetters(choices).length < choices.length)
    throw new InputError('There are more options than letters. Use the kind label.');

  // An option that is itself a letter or a number is named by its text.
  const byText = kind === 'option' && choices && optionLetters(choices)[choices.indexOf(given)];
  const normal = byText || normalTarget({ kind, target: given, choices });
  const target = kind === 'label' || kind === 'option' ? normal : given;
  if (choices && kind !== 'option' && !choices.includes(target))
    throw new InputError(`The target ${quote(target)} is not one of the "choices".`);

  // Sorted, since the order that a task makes them in can give the answer away.
  const labels = kind === 'label' && choices && choices.length <= MOST_LISTED && choices.toSorted();
  const listed = labels && `${labels.slice(0, -1).join(', ')} or ${labels.at(-1)}`;
  const question = kind === 'option' ? withOptions(draft) : draft.question;
  return {
    question,
    answerForm: draft.answerForm ?? (listed || FORMS[kind]),
    answerPrefix,
    kind,
    target,
    choices,
  };
}

function withOptions({ context, question, choices = [] }: z.infer<typeof draftSchema>): string {
  const letters = optionLetters(choices);
  const text = [context, question].flat().join('\n');
  const isListed = choices.every((choice, at) =>
    ['.', ')', ':'].some((mark) => text.includes(`${letters[at]}${mark} ${choice}`)),
  );
  return isListed
    ? question
    : [question, ...choices.map((choice, at) => `${letters[at]}. ${choice}`), 'Which option is right?'].join(
        '\n',
      );
}

/** Padding aims a little under the nominal length. A task that fills the length itself may use the rest. */
function paddedLength(bare: Asking & { context: string }, tokens: number | null): number | null {
  const page = new Page({ ...bare, tokens });
  const isFull = page.room < page.cost(bare.context) + 1;
  return isFull && estimateTokens(directPrompt(bare)) <= (tokens ?? 0) ? null : tokens;
}

function ownPadding(draft: Draft): (random: Random) => string {
  return (random) =>
    checked(
      textSchema,
      calling('pad', () => draft.pad?.(random)),
      'What "pad" returned',
    );
}

/** A line that names a possible answer could mislead the model, or help it. */
function neutralPadding({
  target,
  choices = [target],
}: z.infer<typeof draftSchema>): (random: Random) => string {
  const answers = new RegExp(whole(anyOf(choices)), 'i');
  return (random) => {
    let line = proseSentence(random);
    for (let tries = 0; tries < 20 && answers.test(line); tries++) line = proseSentence(random);
    return line;
  };
}
