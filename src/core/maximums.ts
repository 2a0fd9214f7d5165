/** Past one of these, Longtrack refuses at once and states the limit. */
export const MAXIMUMS = {
  sampleTokens: 16 * 1024 * 1024,
  runTrials: 1_000_000,
  importBytes: 512 * 1024 * 1024,
  requestsAtOnce: 1024,
  machineStates: 64,
  monoidElements: 1_000_000,
} as const;
