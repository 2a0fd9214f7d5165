import { InputError } from '../../core/input-error.ts';
import type { Outline } from '../../core/records/run.ts';
import { DATASET_TASK, questionsOf } from '../../core/tasks/imported.ts';
import { estimateTokens } from '../../core/tasks/length.ts';
import { directPrompt } from '../../core/tasks/prompts.ts';
import { questionCount } from '../../core/tasks/questions.ts';
import { findTask } from '../../core/tasks/registry.ts';
import { generateProblem } from '../../core/tasks/sample.ts';
import { type Cell, formatId, moduleOf } from '../../core/tasks/sample-id.ts';
import { resolveSettings } from '../../core/tasks/settings.ts';
import { NO_SOURCES, type Sources } from '../../core/tasks/source.ts';
import { TooShort } from '../../core/tasks/text/page.ts';
import { outlineOf } from './outline.ts';

/** What can be known of a cell from one of its samples, before any model is loaded. */
export interface SizedCell {
  cell: Cell;
  /** The nominal length, or for an unpadded cell the estimate of its own. */
  tokens: number;
  /** A dataset's samples differ in length: these are theirs, and `tokens` is the longest. */
  sampleTokens?: number[];
  outline?: Outline;
  /** Where samples share a context: the estimate of what follows it. */
  questionTokens?: number;
  hasLikelihood: boolean;
  caveat?: string;
  /** Why the cell has no samples, such as a length too small for its settings. */
  refusal?: string;
}

export function lengthAt({ tokens, sampleTokens }: SizedCell, index: number): number {
  return sampleTokens?.[index] ?? tokens;
}

export function sizeCell(cell: Cell, sources = NO_SOURCES): SizedCell {
  try {
    if (cell.task === DATASET_TASK) {
      const questions = questionsOf(cell, sources);
      const sampleTokens = questions.map(({ tokens }) => tokens);
      const tokens = sampleTokens.reduce((a, b) => Math.max(a, b), 0);
      return { cell, tokens, sampleTokens, outline: outlineOf(questions), hasLikelihood: false };
    }
    const task = findTask(cell.task, cell.version, moduleOf(cell));
    const isShared = questionCount(cell) > 1;
    if (isShared) requireRoom(cell, sources);
    const problem = generateProblem(formatId({ cell, seed: 0, index: 0 }), sources);
    return {
      cell,
      tokens: cell.tokens ?? Math.ceil(estimateTokens(directPrompt(problem))),
      ...(isShared && {
        questionTokens: Math.ceil(estimateTokens(directPrompt({ ...problem, context: '' }))),
      }),
      hasLikelihood: problem.completion !== undefined && problem.choices !== undefined,
      caveat: task.caveat?.(resolveSettings(task, cell.settings)),
    };
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return { cell, tokens: cell.tokens ?? 0, hasLikelihood: false, refusal: thrown.message };
  }
}

const TRIED_CONTEXTS = 16;
/** Past this length the evidence is seldom close to filling a context, and trying several is slow. */
const LONGEST_TRIED = 16_384;

/** The evidence of many questions can nearly fill a context, so that one fits and the next does not. */
function requireRoom(cell: Cell, sources: Sources): void {
  if (cell.tokens === null || cell.tokens > LONGEST_TRIED) return;
  let worst: TooShort | undefined;
  for (let context = 0; context < TRIED_CONTEXTS; context++) {
    try {
      generateProblem(formatId({ cell, seed: 0, index: context * questionCount(cell) }), sources);
    } catch (thrown) {
      if (!(thrown instanceof TooShort)) throw thrown;
      if (thrown.least > (worst?.least ?? 0)) worst = thrown;
    }
  }
  if (worst) throw worst;
}
