import type { Streams } from './random.ts';

export const CAPABILITIES = ['recall', 'tracking', 'pattern', 'documents'] as const;
export type Capability = (typeof CAPABILITIES)[number];

export const MODES = ['direct', 'reasoning', 'likelihood'] as const;
export type Mode = (typeof MODES)[number];

export const ANSWER_KINDS = ['number', 'label', 'option', 'text', 'state', 'probability'] as const;
export type AnswerKind = (typeof ANSWER_KINDS)[number];

export type SettingValue = number | string;
export type Settings = Readonly<Record<string, SettingValue>>;

/** A setting takes a whole number in `range`, or one of `options`. */
export interface SettingSpec {
  summary: string;
  default: SettingValue;
  range?: readonly [min: number, max: number];
  options?: readonly string[];
  /** It takes the id of a stored text. */
  takesText?: boolean;
}

/** `[start, end)` in UTF-16 units of the prompt. */
export type Span = readonly [start: number, end: number];

/** Why a wrong answer is wrong, worked out from the sample's true trace. */
export interface Diagnosis {
  /** Such as `stale`. An answer that matches nothing is `unexplained`. */
  kind: string;
  /** One plain sentence. It says what the answer matches, not what the model thought. */
  detail: string;
  /** The step, counted from 1, that the diagnosis points at; 0 is the starting state. */
  step?: number;
  /** Where in the prompt the model left the truth. */
  span?: Span;
}

/** What only some tasks know about a sample. */
export interface Facts {
  /** What the question is about, as the prompt spells it. The scorer prefers a value stated of these. */
  asked?: readonly string[];
  /** How many steps would change the answer if each were removed alone. */
  sensitivity?: number;
  /** How many steps the answer passes through, each reading the one before. */
  depth?: number;
  /** Shared by every level and format of one trace. */
  pair?: string;
  /** Shared by the questions on one context: the id of the first, or for a dataset a key of its documents. */
  context?: string;
  /** For `probability`: the answer of someone who ignores the observations. */
  prior?: number;
  /** The answer of the ideal observer, who has the prompt's observations and nothing else. */
  ideal?: string;
}

/** What a task makes. `prompts.ts` turns it into the prompt of each mode. */
export interface Problem {
  /** Everything before the question. Every mode's prompt starts with it, so spans hold in all of them. */
  context: string;
  question: string;
  /** Completes "Answer with ... only", such as "the number". */
  answerForm: string;
  /** Starts the reply in `direct` mode. No trailing space: the model chooses how the value is tokenized. */
  answerPrefix?: string;
  /** The whole `likelihood` prompt, ending where a space and one of `choices` would come. */
  completion?: string;
  /** Why these settings have no `completion`, and the remedy, where others of the task have one. */
  whyNoCompletion?: string;
  kind: AnswerKind;
  target: string;
  /** The candidates, where they are a closed set. */
  choices?: readonly string[];
  /** For a `label` with too many candidates to list: those that a reply names, besides `choices`. */
  furtherChoices?(reply: string): readonly string[];
  /** The accuracy of the best guess that does not do the task. */
  chance: number;
  /** Where `chance` was worked out from a task's targets: what it would be if they came equally often. */
  evenChance?: number;
  evidence: readonly Span[];
  facts?: Facts;
  /** Set for a row of a dataset. Its `context` is then the whole prompt, and its `target` is only for show. */
  imported?: {
    targets: readonly string[];
    match: 'any' | 'all';
    freeForm: boolean;
    /** The key is the user's own: no benchmark says how a reply is matched with it. */
    isOwn?: boolean;
    /** Where all targets are needed: the other candidates, none of which a reply may name. */
    others?: readonly string[];
    system?: string;
  };
  /** Takes a wrong answer in the scorer's normal form: `7`, a choice as spelt in `choices`, `a=1, b=2`. */
  diagnose(answer: string): Diagnosis;
  /** Wrong answers as a guesser would give them. Default: every choice but the target. */
  guesses?(): readonly string[];
}

export interface TaskRequest {
  /** Complete, and each within its spec. */
  settings: Settings;
  /** The nominal length, or null for no padding. */
  tokens: number | null;
  /** The questions on one context get the same streams. */
  random: Streams;
  /** Which of the questions on the context to ask. Default: 0, the first. */
  turn?: number;
  /** Gives the next line of the user's own text, when the `text` setting names one. */
  ownText?: () => string;
}

/** Throws an `InputError`, at once, for settings that conflict or a length too small for them. */
export type Generate = (request: TaskRequest, version: number) => Problem;

/** What is known of one version of a task without its generator, which a page loads only in a worker. */
export interface Task {
  id: string;
  version: number;
  /** Tasks of one family draw the same random streams for a seed and index, which pairs their samples. */
  family: string;
  /** A user's own task has none. */
  capability?: Capability;
  /** A few plain words, such as "Swapping values". */
  title: string;
  summary: string;
  settings: Readonly<Record<string, SettingSpec>>;
  /** The setting that makes it harder without making it longer. It starts at 1. Empty if a user's task names none. */
  difficulty: string;
  /** The length when none is given; null leaves the sample unpadded. */
  defaultTokens: number | null;
  /** Something that the user should know about these settings, though they are allowed. */
  caveat?(settings: Settings): string | undefined;
  own?: OwnCode;
}

/** What a task of the user's has in place of a generator. */
export interface OwnCode {
  /** Its module's, as messages give it. */
  name: string;
  /** Every sample's id holds this, as the setting `module`. So two modules never share a sample. */
  hash: string;
  problemFor(id: string): Problem;
  solve?(prompt: string): string | undefined;
  /** The shortcuts that are the task itself. */
  exempt: readonly string[];
}
