import { z } from 'zod';
import { InputError, quote } from '../core/input-error.ts';
import type { Random } from '../core/tasks/random.ts';
import { POSITION } from '../core/tasks/recall/position.ts';
import { isBuiltInName } from '../core/tasks/registry.ts';
import { resolveSettings } from '../core/tasks/settings.ts';
import type { AnswerKind, SettingSpec, Task } from '../core/tasks/task.ts';
import { capitalise } from '../core/tasks/text/names.ts';

/** A whole number within `range`, or one of `options`. */
export type SettingDefinition = { summary?: string } & (
  | { default: number; range: readonly [min: number, max: number] }
  | { default: string; options: readonly string[] }
);

export type SettingDefinitions = Readonly<Record<string, SettingDefinition>>;

export interface DraftRequest<S extends SettingDefinitions = SettingDefinitions> {
  /** The same draws for one seed and index at every length, which pairs the samples. */
  random: Random;
  /** The nominal length. It is 1,024 for a sample that is not padded. */
  tokens: number;
  settings: { readonly [Name in keyof S]: Widened<S[Name]['default']> };
}

type Widened<T> = T extends number ? number : string;

/** A sample before it is padded. */
export interface Draft {
  /** One text stays whole. The texts of a list are spread through the padding, in order. */
  context: string | readonly string[];
  question: string;
  target: string | number;
  /** Default: `label` with `choices`, or else `number` or `text`, by the target. */
  kind?: Exclude<AnswerKind, 'probability'>;
  /** Every possible answer, for a `label` or an `option`. */
  choices?: readonly (string | number)[];
  /** The accuracy of the best guess that does not do the task. Default: worked out from the choices and targets. */
  chance?: number;
  /** Completes "Answer with ... only". */
  answerForm?: string;
  /** Starts the reply in `direct` mode. */
  answerPrefix?: string;
  /** Gives one line of padding. Default: neutral prose. */
  pad?(random: Random): string;
}

export interface TaskDefinition<S extends SettingDefinitions = SettingDefinitions> {
  /** Such as `mine/stock`. */
  id: string;
  /** Default: 1. */
  version?: number;
  title?: string;
  summary?: string;
  settings?: S;
  /** The setting that makes it harder without making it longer. */
  difficulty?: string;
  /** The length when none is given. Default: no padding. */
  defaultTokens?: number;
  /** Must give the same for the same request. */
  generate(request: DraftRequest<S>): Draft;
  /** For `check-task`: the target, from the prompt alone. */
  solve?(prompt: string): string | number | undefined;
  /** For `check-task`: the shortcuts that are the task itself, such as `word match` for a look-up. */
  exempt?: readonly string[];
}

/** All of a definition but its code, so that it can pass between threads and to a page. */
export type TaskOutline = Omit<Task, 'own' | 'caveat'> & { hasSolver: boolean; exempt: readonly string[] };

/** Ids and the analysis give these a meaning of their own. */
const TAKEN_SETTINGS = ['module', 'tokens', 'seed', 'index', 'position', 'questions', 'text', 'source'];

export const codeSchema = z.custom((value) => typeof value === 'function', 'must be a function');
const textSchema = z.string('must be text');
const wholeSchema = z.int('must be a whole number').nonnegative('must not be negative');
const WORD = 'must be one word of letters, digits, "_", "." or "-"';

const settingSchema = z
  .object(
    {
      summary: textSchema.default(''),
      default: z.union([wholeSchema, textSchema], 'must be a whole number or a word'),
      range: z.tuple([wholeSchema, wholeSchema], 'must be [least, most]').optional(),
      options: z.array(z.string(WORD).regex(/^[\w.-]+$/, WORD), 'must be a list').optional(),
    },
    'must be {default, range} or {default, options}',
  )
  .refine((spec) => spec.range ?? spec.options, 'needs a "range" or "options"');

const definitionSchema = z.object(
  {
    id: textSchema.regex(
      /^(?=.{1,100}$)[a-z][a-z\d_-]*(?:\/[a-z\d_-]+)*$/,
      'must be lower-case letters, digits, "-" and "/", such as mine/stock',
    ),
    version: wholeSchema.min(1, 'must be 1 or more').max(999_999, 'is too large').default(1),
    title: textSchema.optional(),
    summary: textSchema.default('A task of your own.'),
    settings: z
      .record(z.string().regex(/^[a-z][\w-]*$/), settingSchema, 'must have names such as steps')
      .default({}),
    difficulty: textSchema.default(''),
    defaultTokens: wholeSchema.min(1, 'must be 1 or more').nullable().default(null),
    generate: codeSchema,
    solve: codeSchema.optional(),
    exempt: z.array(textSchema, 'must be a list').default([]),
  },
  'must be an object with an "id" and a "generate"',
);

/** Gives the definition back, typed. Throws an `InputError` that names a field at fault. */
export function defineTask<S extends SettingDefinitions = Record<never, never>>(
  definition: TaskDefinition<S>,
): TaskDefinition<S> {
  outlineOf(definition);
  return definition;
}

export function outlineOf(definition: unknown): TaskOutline {
  const given = z.object({ id: z.string() }).safeParse(definition).data?.id;
  const subject = given === undefined ? 'A task' : `The task ${quote(given)}`;
  const read = checked(definitionSchema, definition, subject);
  const { id, version, summary, difficulty, defaultTokens, exempt } = read;
  const refuse = (fault: string): never => {
    throw new InputError(`${subject} ${fault}.`);
  };
  if (isBuiltInName(id)) refuse('starts like a built-in one. Give it a start of its own, such as mine/');
  const taken = TAKEN_SETTINGS.find((name) => name in read.settings);
  if (taken) refuse(`has a setting named ${taken}, which Longtrack uses. Rename it`);
  if (difficulty && !read.settings[difficulty]?.range)
    refuse('must name as its "difficulty" one of its settings that has a range');

  const title = read.title ?? capitalise(id.replace(/.*\//, '').replaceAll(/[_-]/g, ' '));
  const settings: Record<string, SettingSpec> = {
    ...read.settings,
    position: { ...POSITION, summary: 'Where in the padding the context sits.' },
  };
  const task = { id, version, family: id, title, summary, settings, difficulty, defaultTokens };
  // Throws for a default that its setting does not allow.
  resolveSettings(task, resolveSettings(task, {}));
  return { ...task, hasSolver: read.solve !== undefined, exempt };
}

/** `subject` starts the sentence that names the field at fault. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, subject: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path = [], message } = result.error.issues[0] ?? {};
  throw new InputError(`${subject}${path.length > 0 ? `: "${path.join('.')}"` : ''} ${message}.`);
}
