import { ascending } from '../lists.ts';
import type { Judgement, Trial } from './trial.ts';

/** The judgement that decides the trial: the user's last word, else the last verdict of a judge. */
export function rulingOn({ judgements = [] }: Trial): Judgement | undefined {
  const verdicts = judgements.filter(({ verdict }) => verdict !== 'error');
  return verdicts.findLast(({ by }) => by === 'user') ?? verdicts.at(-1);
}

/** Who decided the outcome, if no rule did: `user`, or a judge's name. A file cannot give the user another name. */
export function judgedBy(trial: Trial): string | undefined {
  const ruling = rulingOn(trial);
  return ruling?.by === 'judge' ? ruling.name?.trim() || ruling.by : ruling?.by;
}

/** As `judgedBy`, for a sentence. */
export function judgeInWords(trial: Trial): string | undefined {
  const name = judgedBy(trial);
  return name === 'user' || name === 'judge' ? `the ${name}` : name;
}

export function isOverruled(trial: Trial): boolean {
  return rulingOn(trial)?.by === 'user';
}

/** The trial with the outcome that its judgements give it. */
export function judged(trial: Trial): Trial {
  const ruling = rulingOn(trial);
  if (!ruling || trial.reply === null) return trial;
  const isRight = ruling.verdict === 'correct';
  // A probability is scored by its error, whatever its outcome.
  const score = trial.sample?.kind === 'probability' ? trial.score : Number(isRight);
  const undiagnosed = { ...trial, score, diagnosis: undefined, luck: undefined };
  if (isRight) return { ...undiagnosed, outcome: 'correct', answer: trial.answer ?? '' };
  // A reply that was cut off may have been on its way to the answer.
  return trial.finish === 'length'
    ? { ...undiagnosed, outcome: 'out_of_budget' }
    : { ...trial, score, outcome: 'wrong' };
}

/** Judgements are only ever added. One that the trial has already is not added twice. */
export function withJudgements(trial: Trial, added: readonly Judgement[]): Trial {
  const all = new Map(
    [...(trial.judgements ?? []), ...added].map((one) => [`${one.at} ${one.by} ${one.verdict}`, one]),
  );
  if (all.size === (trial.judgements?.length ?? 0)) return trial;
  const judgements = [...all.values()].sort((a, b) => ascending(a.at, b.at));
  return judged({ ...trial, judgements });
}
