/** One sample: a row of features for each candidate, and which is right (-1 for none of them). */
export interface Example {
  rows: readonly Float64Array[];
  right: number;
}

const PASSES = 6;
const RATE = 0.3;

function scoresOf(weights: Float64Array, rows: Example['rows']): number[] {
  return rows.map((row) => {
    let score = 0;
    for (let i = 0; i < row.length; i++) score += (row[i] as number) * (weights[i] as number);
    return score;
  });
}

/** A conditional logit, fitted by AdaGrad. */
function fit(examples: readonly Example[], size: number): Float64Array {
  const weights = new Float64Array(size);
  const squares = new Float64Array(size).fill(1e-6);
  const gradient = new Float64Array(size);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { rows, right } of examples) {
      const rightRow = rows[right];
      if (!rightRow) continue;
      const odds = scoresOf(weights, rows).map(Math.exp);
      const total = odds.reduce((a, b) => a + b);
      gradient.set(rightRow);
      for (const [place, row] of rows.entries()) {
        const share = (odds[place] as number) / total;
        for (let i = 0; i < size; i++) gradient[i] = (gradient[i] as number) - share * (row[i] as number);
      }
      for (let i = 0; i < size; i++) {
        const slope = gradient[i] as number;
        const square = (squares[i] = (squares[i] as number) + slope ** 2);
        weights[i] = (weights[i] as number) + (RATE * slope) / Math.sqrt(square);
      }
    }
  }
  return weights;
}

/** The share that it gets right of samples that it has not seen: each half is answered after learning from the other. */
export function learnerScore(examples: readonly Example[]): number {
  const size = examples.find(({ rows }) => rows.length > 0)?.rows[0]?.length ?? 0;
  const middle = examples.length >> 1;
  const halves = [examples.slice(0, middle), examples.slice(middle)];
  const hits = halves.flatMap((half, place) => {
    const weights = fit(halves[1 - place] ?? [], size);
    return half.filter(({ rows, right }) => {
      const scores = scoresOf(weights, rows);
      return right >= 0 && scores.indexOf(scores.reduce((a, b) => Math.max(a, b))) === right;
    });
  });
  return hits.length / examples.length;
}
