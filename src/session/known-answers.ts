import { quote } from '../core/input-error.ts';
import { entryOf } from '../engines/catalogue/catalogue.ts';
import type { Engine, EngineInfo } from '../engines/engine.ts';
import { EngineError } from '../engines/engine-error.ts';
import type { Model } from '../engines/model.ts';

interface KnownAnswer {
  /** Completes "Asked ...". */
  about: string;
  prompt: string;
  answerPrefix: string;
  answer: RegExp;
  maxTokens: number;
}

/** Lines of six or seven tokens, to pass a slice: 512 tokens on a GPU, and 128 on the CPU, which is far slower. */
const FILLER_LINES = { gpu: 92, cpu: 24 };

/** The smallest model of the catalogue answers each, even at 4 bits. */
const knownAnswers = (fillerLines: number): KnownAnswer[] => [
  {
    about: 'for the capital of France',
    prompt: 'What is the capital of France? Answer in one short sentence.',
    answerPrefix: 'The capital of France is',
    answer: /Paris/i,
    maxTokens: 32,
  },
  {
    about: 'to repeat the name Biscuit',
    prompt: 'My cat is called Biscuit. What is my cat called? Answer in one short sentence.',
    answerPrefix: 'Your cat is called',
    answer: /Biscuit/i,
    maxTokens: 32,
  },
  {
    about: 'to count on from 4',
    prompt: 'Count from 1 to 10, separated by commas.',
    answerPrefix: '1, 2, 3, 4,',
    answer: /5, ?6/,
    maxTokens: 6,
  },
  {
    about: 'for the word "marigold" from the start of a longer prompt',
    prompt: `Remember this: the password is "marigold".\n\n${'The river is calm today.\n'.repeat(fillerLines)}\nWhat is the password?`,
    answerPrefix: 'The password is "',
    answer: /marigold/i,
    maxTokens: 6,
  },
];

/** Holds the longest, with any catalogue model's tokenizer and template. */
export const CHECK_WINDOW = 1024;

/** A choice or a search loads one model many times. */
const passed = new Set<string>();

/** The window to load a model with, so that it can be checked too. */
export function windowWithCheck(model: Model, window: number): number {
  return entryOf(model) ? Math.max(window, CHECK_WINDOW) : window;
}

/**
 * The self-check shows only that an engine agrees with itself. A wrong template, tokenizer or stop token passes it, and
 * the model would be scored at chance. Only a catalogue model is checked: a user's own may really be unable to answer.
 */
export async function checkKnownAnswers(
  engine: Engine,
  model: Model,
  { build, version, backend }: EngineInfo,
  signal?: AbortSignal,
): Promise<void> {
  const entry = entryOf(model);
  const key = JSON.stringify([model.source, build, version, backend]);
  if (!entry || passed.has(key)) return;
  let hasStopped = false;
  for (const { about, answer, ...request } of knownAnswers(
    FILLER_LINES[backend === 'wasm' ? 'cpu' : 'gpu'],
  )) {
    const { text, finish } = await engine.generate({ ...request, think: false }, { signal });
    if (!answer.test(text)) throw refusal(model, `Asked ${about}, it said ${quote(text)}`);
    hasStopped ||= finish === 'stop';
  }
  if (!hasStopped && !entry.isBaseModel) throw refusal(model, 'It ended none of its replies by itself');
  passed.add(key);
}

function refusal({ name }: Model, finding: string): EngineError {
  return new EngineError(
    'self_check',
    `${name} does not run rightly here. ${finding}. The fault lies with the engine or the downloaded files, so nothing was scored.`,
  );
}
