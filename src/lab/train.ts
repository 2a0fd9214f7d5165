import { InputError } from '../core/input-error.ts';
import { chooseBackend, type Processor } from './choose-backend.ts';
import { eigenvaluesOf } from './eigenvalues.ts';
import { examiner, paperUpTo, sit, usualReach } from './exam.ts';
import { type Fit, fit } from './fit.ts';
import { hasLayer } from './model.ts';
import { BITS, type Recipe, recipeId, type Score, type Training, TRAINING_VERSION } from './record.ts';
import { GOAL } from './results/verdict.ts';

const PREVIEWS = 12;
const PREVIEW_SEQUENCES = 16;

export interface Progress {
  phase: 'training' | 'testing';
  /** The share of this phase. */
  done: number;
  losses: Training['losses'];
  /** From a few sequences, while a new model is not yet tested. */
  preview: Score[];
}

/** Work that goes on only while it is asked for more: stop asking to pause it, and call `return` to end it. */
export type Work = AsyncGenerator<Progress, Training>;

export interface TrainOptions {
  processor?: Processor;
  /** Tests the model now and then while it learns. */
  previews?: boolean;
  /** The longest test. */
  reach?: number;
}

export async function* train(recipe: Recipe, options: TrainOptions = {}): Work {
  const { processor = 'wasm', previews = false, reach = usualReach(recipe.arch) } = options;
  const { trainLength, updates } = recipe;
  const network = await examiner(recipe, Math.max(reach, GOAL * trainLength));
  const backend = await chooseBackend(recipe, processor);
  let state!: Fit;
  let preview: Score[] = [];
  try {
    for await (state of fit(recipe, backend)) {
      if (previews && state.update % Math.ceil(updates / PREVIEWS) === 0) {
        network.setWeights(state.weights);
        const exam = sit(network, recipe, paperUpTo(GOAL * trainLength, PREVIEW_SEQUENCES));
        preview = yield* reporting(exam, () => ({
          phase: 'training',
          done: state.update / updates,
          losses: state.losses,
          preview,
        }));
      }
      yield { phase: 'training', done: state.update / updates, losses: state.losses, preview };
    }
  } finally {
    backend.dispose?.();
  }
  const { weights, losses, seconds } = state;
  network.setWeights(weights);
  const exam = sit(network, recipe, paperUpTo(reach));
  return {
    version: TRAINING_VERSION,
    id: recipeId(recipe),
    scores: yield* reporting(exam, (done) => ({ phase: 'testing', done, losses, preview })),
    createdAt: new Date().toISOString(),
    recipe,
    backend: backend.name,
    seconds,
    losses,
    rounded: [],
    eigenvalues: eigenvaluesOf(network, recipe),
    // Nine digits tell any two 32-bit floats apart, and halve the size of a file.
    weights: Array.from(weights, (weight) => Number(weight.toPrecision(9))),
  };
}

/** Tests a trained model again: farther, or with its state rounded to fewer bits. */
export async function* retest(training: Training, reach: number, bits: number = BITS.max): Work {
  const { recipe, losses } = training;
  if (bits < BITS.max) checkRoundable(recipe);
  const network = await examiner(recipe, reach, bits);
  network.setWeights(Float32Array.from(training.weights));
  const exam = sit(network, recipe, paperUpTo(reach));
  const scores = yield* reporting(exam, (done) => ({ phase: 'testing', done, losses, preview: [] }));
  if (bits === BITS.max) return { ...training, scores };
  const others = training.rounded.filter((one) => one.bits !== bits);
  return { ...training, rounded: [...others, { bits, scores }].sort((a, b) => b.bits - a.bits) };
}

export function checkRoundable({ arch }: Recipe): void {
  if (hasLayer(arch, 'delta')) return;
  throw new InputError(`${arch} has no recurrent state to round. Choose a DeltaNet or a hybrid.`);
}

function* reporting(
  exam: Generator<number, Score[]>,
  report: (done: number) => Progress,
): Generator<Progress, Score[]> {
  for (;;) {
    const { done, value } = exam.next();
    if (done) return value;
    yield report(value);
  }
}

/** Does all of some work. */
export async function finish(work: Work, onProgress?: (progress: Progress) => void): Promise<Training> {
  for (;;) {
    const { done, value } = await work.next();
    if (done) return value;
    onProgress?.(value);
  }
}
