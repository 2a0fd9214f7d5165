import { InputError } from '../../core/input-error.ts';
import { judged } from '../../core/records/judgement.ts';
import { type RunRecord } from '../../core/records/run.ts';
import type { Grade, Trial } from '../../core/records/trial.ts';
import { gradeReply, luckOf } from '../../core/scoring/grade.ts';
import type { Reply } from '../../core/scoring/score.ts';
import { SCORER_VERSION } from '../../core/scoring/verdict.ts';
import { generateProblem } from '../../core/tasks/sample.ts';
import { NO_SOURCES, type Sources } from '../../core/tasks/source.ts';
import type { Problem } from '../../core/tasks/task.ts';

export function sampleFacts({ kind, target, chance, facts = {} }: Problem): NonNullable<Grade['sample']> {
  const { sensitivity, depth, pair, context, prior, ideal } = facts;
  return { kind, target, chance, sensitivity, depth, pair, context, prior, ideal };
}

export function gradeOf(problem: Problem, reply: Reply): Grade {
  const { outcome, score, answer, diagnosis } = gradeReply(problem, reply);
  const luck = diagnosis && luckOf(problem);
  return { scorer: SCORER_VERSION, outcome, score, answer, diagnosis, luck, sample: sampleFacts(problem) };
}

/** Earlier releases stored a direct reply that spent its whole budget on thinking as this error, without its text. */
function ranOutThinking({ reply, error }: Trial): boolean {
  return reply === null && error?.message.startsWith('The model cannot stop thinking, and gave no') === true;
}

/** Whether another scorer than today's made the trial's grade. */
export function isStale(trial: Trial): boolean {
  return trial.scorer !== SCORER_VERSION && (trial.reply !== null || ranOutThinking(trial));
}

/** Grades the raw reply again. Throws an `InputError` if the sample cannot be generated here. */
export function gradeAgain(trial: Trial, sources: Sources): Trial {
  if (ranOutThinking(trial)) {
    const decoding = trial.decoding && { ...trial.decoding, think: true };
    return gradeAgain({ ...trial, reply: '', finish: 'length', error: undefined, decoding }, sources);
  }
  const { id, mode, reply, finish, logprobs } = trial;
  if (reply === null) return trial;
  const problem = generateProblem(id, sources);
  const grade = gradeOf(problem, { text: reply, mode, finish: finish ?? 'stop', logprobs });
  // The user can overrule any grade. A file could carry a judge's verdict on one that no judge is asked about.
  const isOpenToJudge = problem.imported?.freeForm || problem.imported?.isOwn;
  const kept = trial.judgements?.filter(({ by }) => isOpenToJudge || by === 'user');
  return judged({ ...trial, ...grade, judgements: kept?.length ? kept : undefined });
}

/** As `gradeAgain`, but a trial whose sample cannot be generated keeps its grade. */
export function regrade(trial: Trial, sources: Sources): Trial {
  try {
    return gradeAgain(trial, sources);
  } catch (thrown) {
    if (thrown instanceof InputError) return trial;
    throw thrown;
  }
}

/** With every grade made by today's scorer, as far as the samples can be generated here. */
export function withTodaysGrades({ run, trials }: RunRecord, sources = NO_SOURCES): RunRecord {
  return { run, trials: trials.map((trial) => (isStale(trial) ? regrade(trial, sources) : trial)) };
}
