import { reasoningPrompt } from '../../src/core/tasks/prompts.ts';
import { generateProblem, generateSample } from '../../src/core/tasks/sample.ts';

/** A hash of the sample line and of every mode's prompt. It runs in Node and in a page. */
export async function fingerprint(id: string): Promise<string> {
  const problem = generateProblem(id);
  const text = JSON.stringify([generateSample(id), reasoningPrompt(problem), problem.completion]);
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)));
  return Array.from(digest.subarray(0, 8), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
