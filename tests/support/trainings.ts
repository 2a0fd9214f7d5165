import { paperUpTo } from '../../src/lab/exam.ts';
import { layoutOf } from '../../src/lab/model.ts';
import { type Recipe, recipeId, type Training } from '../../src/lab/record.ts';

/** A training that a lab file accepts, with no training done. */
export function makeTraining(move = 'flip'): Training {
  const recipe: Recipe = {
    problem: 'parity',
    arch: 'deltanet',
    width: 16,
    trainLength: 16,
    updates: 10,
    seed: 0,
  };
  return {
    version: 1,
    id: recipeId(recipe),
    createdAt: '2026-01-02T03:04:05.000Z',
    recipe,
    backend: 'wasm',
    seconds: 1,
    losses: [{ update: 10, loss: 0.7 }],
    scores: paperUpTo(1024).map((part) => ({ ...part, accuracy: 0.5 })),
    rounded: [],
    eigenvalues: [{ layer: 1, head: 1, move, along: -1, across: 1 }],
    weights: Array(layoutOf(recipe).size).fill(0),
  };
}
