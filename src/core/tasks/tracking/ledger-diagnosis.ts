import type { Diagnosis } from '../task.ts';
import { staleAnswer, stepsOf, strayAnswer } from './diagnose.ts';
import type { History } from './history.ts';
import type { LedgerEntry, LedgerStory } from './ledger-story.ts';

export function ledgerDiagnosis(story: LedgerStory, history: History, answer: string): Diagnosis {
  const amount = Number(answer);
  const error = amount - Number(story.target);

  /** The last step that explains the answer, if one does. */
  function slip(
    kind: string,
    matches: (step: number) => string,
    explains: (entry: LedgerEntry) => boolean,
  ): Diagnosis | undefined {
    const step = stepsOf(story.entries).findLastIndex(explains);
    if (step < 0) return undefined;
    return {
      kind,
      detail: `The answer matches ${matches(step)}.`,
      step,
      span: stepsOf(history.placed)[step]?.span,
    };
  }

  return (
    staleAnswer(history, answer) ??
    slip(
      'lost_state',
      (step) => `an opening balance, before step ${step} changed it`,
      (entry) => heirBalance(entry) === amount,
    ) ??
    slip(
      'lost_state',
      (step) => `the balance with step ${step} left out`,
      ({ change, brought }) => (change ?? brought) === -error,
    ) ??
    slip(
      'wrong_transformation',
      (step) => `the balance with step ${step} sending the money the other way`,
      ({ change }) => change === -error / 2,
    ) ??
    slip(
      'wrong_transformation',
      (step) => `the balance with step ${step} replacing a balance that it adds to`,
      (entry) => heirBalance(entry) === -error,
    ) ??
    slip(
      'wrong_transformation',
      (step) => `the amount that step ${step} transfers`,
      ({ change }) => change === amount || change === -amount,
    ) ??
    strayAnswer(history, `$${answer}`)
  );
}

/** What the surviving account held before a merger or a closure. */
function heirBalance({ value, brought }: LedgerEntry): number | undefined {
  return brought === undefined ? undefined : Number(value) - brought;
}
