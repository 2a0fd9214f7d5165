import { makeCell } from './cell.ts';
import { GENERATORS } from './generators.ts';
import { DATASET_TASK, importedProblem } from './imported.ts';
import { estimateTokens } from './length.ts';
import { directPrompt } from './prompts.ts';
import { questionCount } from './questions.ts';
import { streamsFor } from './random.ts';
import { findTask } from './registry.ts';
import { formatId, moduleOf, parseId, type SampleAddress } from './sample-id.ts';
import { resolveSettings } from './settings.ts';
import { findSource, NO_SOURCES } from './source.ts';
import type { AnswerKind, Facts, Generate, Problem, Span, TaskRequest } from './task.ts';
import { passagesOf } from './text/own-text.ts';

export interface SampleMetadata extends Facts {
  task: string;
  /** The nominal length; for an unpadded sample, the estimate of its own. */
  tokens: number;
  kind: AnswerKind;
  chance: number;
  evidence: readonly Span[];
  choices?: readonly string[];
  answerPrefix?: string;
}

/** A sample line. */
export interface Sample {
  id: string;
  input: string;
  target: string;
  metadata: SampleMetadata;
}

/** A pure function of the id and the sources that it names. Throws an `InputError` for an id that names no sample. */
export function generateProblem(id: string, sources = NO_SOURCES): Problem {
  const address = parseId(id);
  if (address.cell.task === DATASET_TASK) return importedProblem(address, sources);
  const { cell, seed, index } = resolveId(id);
  const { own } = findTask(cell.task, cell.version, moduleOf(cell));
  if (own) return own.problemFor(formatId({ cell, seed, index }));
  const request = taskRequestOf(id, sources);
  const problem = (GENERATORS.get(cell.task) as Generate)(request, cell.version);
  const questions = questionCount(cell);
  if (questions === 1) return problem;
  const context = formatId({ cell, seed, index: index - (index % questions) });
  return { ...problem, facts: { ...problem.facts, context } };
}

/** What a task's generator is given for this id. Without `sources`, a text of the user's is left out. */
export function taskRequestOf(id: string, sources?: typeof NO_SOURCES): TaskRequest {
  const { cell, seed, index } = resolveId(id);
  const task = findTask(cell.task, cell.version);
  const questions = questionCount(cell);
  const random = streamsFor(task.family, seed, Math.floor(index / questions));
  const { text } = cell.settings;
  return {
    settings: resolveSettings(task, cell.settings),
    tokens: cell.tokens,
    random,
    turn: index % questions,
    ownText:
      text && sources
        ? passagesOf(findSource(sources, String(text), 'text'), random.named('text'))
        : undefined,
  };
}

export function generateSample(id: string): Sample {
  const address = resolveId(id);
  const problem = generateProblem(id);
  const { kind, chance, evidence, choices, answerPrefix, facts, target } = problem;
  const input = directPrompt(problem);
  const tokens = address.cell.tokens ?? Math.ceil(estimateTokens(input));
  return {
    id: formatId(address),
    input,
    target,
    metadata: { task: address.cell.task, tokens, kind, chance, evidence, choices, answerPrefix, ...facts },
  };
}

function resolveId(id: string): SampleAddress {
  const address = parseId(id);
  return { ...address, cell: makeCell(address.cell.task, address.cell) };
}
