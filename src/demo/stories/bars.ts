import { type Accuracy, accuracyOf } from '../../core/analysis/accuracy.ts';
import type { StoryTrial } from './play.ts';
import type { Arm, Story } from './story.ts';

export interface Bar extends Arm, Omit<Accuracy, 'chance'> {
  trials: StoryTrial[];
}

/** A stored run, to draw live trials over. */
export interface Backdrop {
  /** Its model's. */
  name: string;
  bars: Bar[];
}

export function barsOf({ arms }: Story, trials: readonly StoryTrial[]): Bar[] {
  return arms.map((arm, place) => {
    const own = trials.filter((trial) => trial.arm === place);
    const accuracy = accuracyOf(own);
    return { ...arm, ...accuracy, chance: accuracy.chance ?? arm.chance, trials: own };
  });
}
