import type { Trial } from './trial.ts';

/** How a server's trial was not run as its mode asks, a sentence each. Whoever quotes the score should know. */
export function serverCaveats({ mode, reply, decoding, usage, engine }: Trial): string[] {
  if (reply === null || engine?.backend !== 'server') return [];
  return [
    mode === 'direct' &&
      decoding?.think &&
      'The model thinks even in direct mode, and was given room for it.',
    mode === 'direct' &&
      decoding?.temperature === null &&
      'The server takes no temperature, so its replies are sampled, not greedy.',
    mode === 'reasoning' &&
      decoding?.think === false &&
      'The server took no request to think, and showed no thinking: the prompt alone asked for reasoning.',
    usage === null && 'The server gives no token counts, so a prompt that it cuts cannot be caught.',
  ].filter((notice) => typeof notice === 'string');
}
