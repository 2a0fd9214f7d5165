import { quote } from '../../core/input-error.ts';
import type { LikelihoodRequest } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface CandidateToken {
  candidate: string;
  token: number;
  /** The tokenizer's lone space, if it comes between the prompt and `token`, as it often does before a digit. */
  space: number | undefined;
}

/** How a candidate is split can depend on the text before it, but not on text further back than this. */
const CONTEXT_CHARACTERS = 64;

/** The first token that says something of each candidate, when it follows the prompt after one space. */
export function candidateTokens(
  { encode, decode }: Pick<Vocabulary, 'encode' | 'decode'>,
  { prompt, candidates }: LikelihoodRequest,
): CandidateToken[] {
  const context = prompt.slice(-CONTEXT_CHARACTERS);
  const before = encode(context);
  const owners = new Map<string, string>();
  return candidates.map((candidate) => {
    const ids = encode(`${context} ${candidate}`);
    const [first, second] = ids.slice(before.length);
    const space = first !== undefined && decode([first]) === ' ' ? first : undefined;
    const token = space === undefined ? first : second;
    if (token === undefined || before.some((id, i) => id !== ids[i])) {
      throw indistinct(`gives ${quote(candidate)} no token of its own after the prompt`);
    }
    const rival = owners.get(`${space} ${token}`);
    if (rival !== undefined)
      throw indistinct(`starts ${quote(rival)} and ${quote(candidate)} with the same token`);
    owners.set(`${space} ${token}`, candidate);
    return { candidate, token, space };
  });
}

function indistinct(cause: string): EngineError {
  return new EngineError('indistinct', `This model's tokenizer ${cause}. Use another mode or other values.`);
}
