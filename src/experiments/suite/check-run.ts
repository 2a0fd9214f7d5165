import { InputError } from '../../core/input-error.ts';
import type { RunRecord } from '../../core/records/run.ts';
import type { Trial } from '../../core/records/trial.ts';
import type { Sources } from '../../core/tasks/source.ts';
import { gradeAgain } from './grading.ts';

export interface Disagreement {
  id: string;
  mode: Trial['mode'];
  /** The target and the outcome, as the file had them and as they come out here. */
  inFile: string;
  here: string;
}

export interface CheckedRun {
  /** With the grades that came out here. */
  record: RunRecord;
  /** How many replies were scored again. */
  checked: number;
  disagreements: Disagreement[];
  /** Trials whose samples cannot be made here keep their grades. They are not known to be wrong. */
  unverified: number;
  whyUnverified: string | undefined;
}

const PROGRESS_REPORTS = 100;

/** Makes each sample again from its id and scores its raw reply again. The replies are taken on trust. */
export function checkRun(
  { run, trials }: RunRecord,
  sources: Sources,
  onProgress?: (done: number, total: number) => void,
): CheckedRun {
  const result = { checked: 0, disagreements: [] as Disagreement[], unverified: 0 };
  let whyUnverified: string | undefined;
  const graded = trials.map((trial, done) => {
    if (done % Math.ceil(trials.length / PROGRESS_REPORTS) === 0) onProgress?.(done, trials.length);
    if (trial.reply === null) return trial;
    try {
      const again = gradeAgain(trial, sources);
      const [inFile, here] = [summary(trial), summary(again)];
      if (inFile !== here) result.disagreements.push({ id: trial.id, mode: trial.mode, inFile, here });
      result.checked++;
      return again;
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      result.unverified++;
      whyUnverified ??= thrown.message;
      return trial;
    }
  });
  return { record: { run, trials: graded }, ...result, whyUnverified };
}

function summary({ outcome, score, sample }: Trial): string {
  const partial = sample?.kind === 'probability' ? `, score ${score?.toFixed(4)}` : '';
  return `${outcome}${partial}, target ${sample?.target}`;
}
