import { range } from '../core/lists.ts';
import { testSequence } from './exam.ts';
import { MACHINES } from './problems.ts';
import type { Eigenvalue, Recipe } from './record.ts';
import { LANES } from './wasm/expressions.ts';
import type { Network } from './wasm/network.ts';

const GROUPS = 16;

/**
 * A step multiplies a head's state by decay (I − step k kᵀ), whose eigenvalues are decay (1 − step) along the key
 * and decay across it. The first layer sees only the move; for the second, these are means over test sequences.
 */
export function eigenvaluesOf(network: Network, recipe: Recipe): Eigenvalue[] {
  const { states, moves } = MACHINES[recipe.problem];
  const { deltas, graph } = network.wiring;
  const tallies = deltas.flatMap((delta) =>
    range(delta.decay.width).map((head) => ({
      delta,
      head,
      byMove: Object.keys(moves).map((move) => ({ move, along: 0, across: 0, count: 0 })),
    })),
  );
  for (const group of range(GROUPS)) {
    const sequences = range(LANES).map((lane) =>
      testSequence(recipe, group * LANES + lane, recipe.trainLength),
    );
    for (let position = 0; position < recipe.trainLength; position += graph.rows) {
      network.forward(sequences, position, graph.rows);
      sequences.forEach(({ tokens }, lane) =>
        tokens.subarray(position, position + graph.rows).forEach((token, row) => {
          for (const { delta, head, byMove } of tallies) {
            const tally = byMove[token - states];
            if (!tally) continue;
            const decay = network.read(delta.decay, row, head, lane);
            tally.along += decay * (1 - network.read(delta.step, row, head, lane));
            tally.across += decay;
            tally.count++;
          }
        }),
      );
    }
  }
  return tallies.flatMap(({ delta, head, byMove }) =>
    byMove.map(({ move, along, across, count }) => ({
      layer: delta.layer + 1,
      head: head + 1,
      move,
      along: along / count,
      across: across / count,
    })),
  );
}
