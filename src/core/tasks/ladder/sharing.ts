import { InputError } from '../../input-error.ts';
import { requireQuestions } from '../questions.ts';
import type { LadderSettings } from './settings.ts';

/** How far above chance it may be that a variable still holds its starting value. */
const MOST_EXCESS = 0.02;

/** Throws unless one trace can be asked about `questions` of its variables. */
export function requireShareable({ ask, entities, variables }: LadderSettings, questions: number): void {
  if (questions === 1) return;
  if (ask === 'state') {
    throw new InputError('ask=state leaves no other question to ask. Set ask=one, or questions=1.');
  }
  if (entities === 'dynamic') {
    throw new InputError(
      'A new variable often keeps its first value, so with several questions copying it would beat chance. Set entities=fixed, or questions=1.',
    );
  }
  requireQuestions(questions, variables, `set variables to at least ${questions}`);
}

/**
 * A lone question picks its variable so that the starting value is right only at chance. Several cannot all be
 * picked so, and the swaps must see to it.
 */
export function requireMixed(settings: LadderSettings, steps: number): void {
  const { variables, resets } = settings;
  const least = swapsToMix(variables) + resets;
  if (steps >= least) return;
  const remedy = settings.steps === 'fill' ? 'Give a greater length' : 'Raise steps';
  throw new InputError(
    `Several questions on ${variables} variables need at least ${least} steps, not ${steps}, or copying a starting value would beat chance. ${remedy}, or set questions=1.`,
  );
}

/** Each random swap of n things shrinks the excess by (n - 3) / (n - 1). Two things are mixed by one. */
function swapsToMix(variables: number): number {
  const kept = Math.max(0, (variables - 3) / (variables - 1));
  let swaps = 0;
  for (let excess = 1 - 1 / variables; excess > MOST_EXCESS; excess *= kept) swaps++;
  return swaps;
}
