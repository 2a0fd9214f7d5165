/**
 * The candidate with the highest probability. Tokens are matched by text, so " 7" and "7" add up.
 * Null when no candidate is among the tokens, or when two tie: breaking a tie by order would favour some targets.
 */
export function likeliest(
  logprobs: Readonly<Record<string, number>>,
  candidateOf: (token: string) => string | undefined,
): string | null {
  const totals = new Map<string, number>();
  for (const [token, logprob] of Object.entries(logprobs)) {
    const candidate = candidateOf(token.trim());
    if (candidate === undefined || !Number.isFinite(logprob)) continue;
    totals.set(candidate, logSum(totals.get(candidate) ?? -Infinity, logprob));
  }
  const [first, second] = [...totals].sort((a, b) => b[1] - a[1]);
  return first && first[1] !== second?.[1] ? first[0] : null;
}

/** Stays in logs, where tiny probabilities are still told apart. */
function logSum(a: number, b: number): number {
  return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}
