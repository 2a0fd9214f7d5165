import { z } from 'zod';
import { InputError } from '../core/input-error.ts';
import { paperUpTo } from './exam.ts';
import { layoutOf } from './model.ts';
import { recipeId, type Training, TRAINING_VERSION, trainingSchema } from './record.ts';
import { GOAL } from './results/verdict.ts';

const FORMAT = 'longtrack-lab';
const VERSION = 1;
export const EXTENSION = 'longtrack-lab.json';
const CHOOSE = `Choose a file that the lab exported, ending in .${EXTENSION}.`;

const versioned = z.looseObject({ version: z.int().positive() });
const envelopeSchema = versioned.extend({ format: z.literal(FORMAT) });

export const writeTrainingFile = (trainings: readonly Training[]): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, trainings })}\n`;

/** All of the file's trainings, or an `InputError` that names the one at fault. */
export function readTrainingFile(text: string): Training[] {
  const file = envelopeSchema.safeParse(parseJson(text)).data;
  if (!file) throw new InputError(`This is not a lab file. ${CHOOSE}`);
  refuseNewer('This file', file.version, VERSION);
  if (!Array.isArray(file.trainings)) throw new InputError(`This file has no list of trainings. ${CHOOSE}`);
  return file.trainings.map((value, index) => readTraining(value, `Training ${index + 1}`));
}

/** For what a file or the database holds. */
export function readTraining(value: unknown, name: string): Training {
  refuseNewer(name, versioned.safeParse(value).data?.version ?? 0, TRAINING_VERSION);
  const { data, error } = trainingSchema.safeParse(value);
  const damaged = (fault: string): Error => new InputError(`${name} is damaged: ${fault}. Export it again.`);
  if (!data) throw damaged(`${error.issues[0]?.path.join('.') || 'it'} is not as it should be`);
  const { recipe, weights, scores, rounded } = data;
  const { size } = layoutOf(recipe);
  if (weights.length !== size) throw damaged(`it has ${weights.length} weights, where its model has ${size}`);
  for (const tests of [scores, ...rounded.map((one) => one.scores)]) {
    const expected = paperUpTo(Math.max(GOAL * recipe.trainLength, tests.at(-1)?.length ?? 0));
    if (lengthsOf(tests) !== lengthsOf(expected))
      throw damaged('some of its scores are missing or out of order');
  }
  if (new Set(rounded.map(({ bits }) => bits)).size < rounded.length)
    throw damaged('it has one rounding twice');
  return { ...data, id: recipeId(recipe) };
}

const lengthsOf = (tests: readonly { length: number }[]): string => tests.map(({ length }) => length).join();

function refuseNewer(name: string, version: number, known: number): void {
  if (version <= known) return;
  throw new InputError(
    `${name} is of version ${version}, and this Longtrack reads up to ${known}. Update Longtrack.`,
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`This file is ${text.trim() ? 'not JSON, or was cut short' : 'empty'}. ${CHOOSE}`);
  }
}
