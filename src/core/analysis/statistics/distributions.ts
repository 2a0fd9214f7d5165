// The libraries that hold these functions bring over 200 packages with them. The tests compare each with SciPy.

/** The normal quantile of a two-sided 95% interval. */
export const Z = 1.959963984540054;

const T_FOR_FEW = [Infinity, 12.706205, 4.302653, 3.182446, 2.776445, 2.570582];

/** Student's quantile of a two-sided 95% interval (Abramowitz and Stegun, 26.7.5). */
export function studentT(degrees: number): number {
  const terms = [
    Z,
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
    (79 * Z ** 9 + 776 * Z ** 7 + 1482 * Z ** 5 - 1920 * Z ** 3 - 945 * Z) / 92160,
  ];
  return T_FOR_FEW[degrees] ?? terms.reduceRight((sum, term) => sum / degrees + term);
}

/** The two-sided probability that a fair coin splits its throws at least this unevenly. */
export function fairCoinP(heads: number, tails: number): number {
  const throws = heads + tails;
  const fewer = Math.min(heads, tails);
  // In logarithms, since 2 to the minus 1,075 is already zero.
  let logMass = -throws * Math.LN2;
  let tail = Math.exp(logMass);
  for (let k = 1; k <= fewer; k++) {
    logMass += Math.log((throws - k + 1) / k);
    tail += Math.exp(logMass);
  }
  return Math.min(1, 2 * tail);
}

/** The two-sided probability of a normal deviate at least this large (Abramowitz and Stegun, 26.2.17). */
export function normalP(z: number): number {
  const t = 1 / (1 + 0.2316419 * Math.abs(z));
  const terms = [0.31938153, -0.356563782, 1.781477937, -1.821255978, 1.330274429];
  const series = terms.reduceRight((sum, term) => (sum + term) * t, 0);
  return (2 * series * Math.exp(-(z ** 2) / 2)) / Math.sqrt(2 * Math.PI);
}
