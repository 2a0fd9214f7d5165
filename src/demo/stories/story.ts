import type { Mode } from '../../core/tasks/task.ts';
import { type Scene, SCENE_BUDGET } from '../scene.ts';

/** One bar of a story's chart: a cell, asked in one way. */
export interface Arm {
  label: string;
  /** A few words, or an example, under the label. */
  note: string;
  /** A cell's key. It names the task's version, so that the recording stays good. */
  cell: string;
  /** What guessing earns there. A test holds it to the task's own figure. */
  chance: number;
  mode: Mode;
  /** Tokens for the reply in `reasoning` mode; otherwise 0. */
  budget: number;
}

/** Two arms, by their places, the one that did better first. */
export type Lead = readonly [better: number, worse: number];

export interface Story {
  /** In links: `#/demo/<id>`. */
  id: string;
  title: string;
  /** What the experiment asks. */
  question: string;
  /** How it asks. It never says how it will end. */
  narrative: string;
  /** What differs between the arms, as in "no clear effect of the wording". */
  variable: string;
  arms: readonly Arm[];
  /** How many rounds are recorded. A round asks every arm the sample of one index. */
  rounds: number;
  /** The pairs of arms that are tested, chosen before any trial. Each one more makes the test stricter. */
  contrasts: readonly (readonly [number, number])[];
  /** What the clear gaps mean. There is at least one, and the widest comes first. */
  moral(leads: readonly [Lead, ...Lead[]]): string;
}

/** One trial of a story. */
export interface Turn extends Pick<Arm, 'chance' | 'mode' | 'budget'> {
  id: string;
  arm: number;
  round: number;
}

export const sceneOfTurn = ({ id, mode, budget }: Turn): Scene => ({
  id,
  mode,
  budget: budget || SCENE_BUDGET,
});

export function turnsOfRound({ arms }: Story, round: number): Turn[] {
  return arms.map(({ cell, chance, mode, budget }, arm) => ({
    id: `${cell}:seed=0:index=${round}`,
    arm,
    round,
    chance,
    mode,
    budget,
  }));
}

/** All that a recording of the story must hold. */
export function recordedTurns(story: Story): Turn[] {
  return Array.from({ length: story.rounds }, (_, round) => turnsOfRound(story, round)).flat();
}
