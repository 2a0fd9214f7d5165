import { settlingKey } from '../../core/scoring/settled.ts';
import { estimateTokens } from '../../core/tasks/length.ts';
import { directPrompt, likelihoodPrompt, reasoningPrompt } from '../../core/tasks/prompts.ts';
import type { Mode, Problem } from '../../core/tasks/task.ts';
import type { EngineRequest } from '../../engines/engine.ts';

/** Enough for a sentence around a direct answer. */
const SENTENCE_TOKENS = 32;
/** A free-form question does not ask for a bare answer, and a reply that is not started may have a lead-in. */
const PARAGRAPH_TOKENS = 128;

/** What the engine is asked, for one problem in one mode. */
export function requestFor(problem: Problem, mode: Mode, budget: number): EngineRequest {
  const system = problem.imported?.system;
  switch (mode) {
    case 'direct':
      return {
        ...(system && { system }),
        prompt: directPrompt(problem),
        answerPrefix: problem.answerPrefix,
        think: false,
        // A whole state is long, and a model may space it out more than the target does.
        maxTokens:
          (problem.imported?.freeForm || !problem.answerPrefix ? PARAGRAPH_TOKENS : SENTENCE_TOKENS) +
          Math.ceil(2 * estimateTokens(problem.target)),
        expects: settlingKey(problem),
      };
    case 'reasoning':
      return { ...(system && { system }), prompt: reasoningPrompt(problem), think: true, maxTokens: budget };
    case 'likelihood': {
      const { prompt, choices } = likelihoodPrompt(problem);
      return { prompt, candidates: choices };
    }
  }
}
