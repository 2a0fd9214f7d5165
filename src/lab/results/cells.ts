import {
  ARCHITECTURES,
  type ArchitectureId,
  type ProblemId,
  PROBLEMS,
  type Recipe,
  type Training,
} from '../record.ts';
import { type Spread, spreadOf } from './seed-spread.ts';
import { type Verdict, verdictOf } from './verdict.ts';

/** Only trainings of one budget are compared. */
export type Budget = Pick<Recipe, 'width' | 'trainLength' | 'updates'>;

export const budgetKey = ({ width, trainLength, updates }: Budget): string =>
  `${width}:${trainLength}:${updates}`;

/** One architecture on one problem, over its seeds. */
export interface TrainingCell {
  problem: ProblemId;
  arch: ArchitectureId;
  trainings: Training[];
  spread: Spread[];
  /** Of the median. */
  verdict: Verdict;
  /** How many of the seeds reach that verdict alone. */
  agreeing: number;
}

export function trainingCells(all: readonly Training[], budget: Budget): TrainingCell[] {
  const alike = all.filter(({ recipe }) => budgetKey(recipe) === budgetKey(budget));
  return PROBLEMS.flatMap((problem) =>
    ARCHITECTURES.flatMap((arch) => {
      const trainings = alike
        .filter(({ recipe }) => recipe.problem === problem && recipe.arch === arch)
        .sort((a, b) => a.recipe.seed - b.recipe.seed);
      if (trainings.length === 0) return [];
      const spread = spreadOf(trainings.map(({ scores }) => scores));
      const verdict = verdictOf(spread, budget.trainLength);
      const agreeing = trainings.filter(
        ({ scores }) => verdictOf(scores, budget.trainLength).kind === verdict.kind,
      ).length;
      return { problem, arch, trainings, spread, verdict, agreeing };
    }),
  );
}
