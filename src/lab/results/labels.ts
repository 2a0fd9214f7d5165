import { whole } from '../../core/words.ts';
import type { ArchitectureId, ProblemId, Recipe } from '../record.ts';
import type { Budget } from './cells.ts';
import type { Verdict } from './verdict.ts';

export interface Label {
  title: string;
  text: string;
}

export const PROBLEM_LABELS: Readonly<Record<ProblemId, Label>> = {
  'first-value': { title: 'First value', text: 'Keep the first value while others go by.' },
  'last-value': { title: 'Last value', text: 'Give the latest value of one of two variables.' },
  parity: { title: 'Parity', text: 'Say whether the count of ones is odd.' },
  counter: { title: 'Counter', text: 'Count the ones, wrapping round at five.' },
  swaps: { title: 'Swaps', text: 'Say which of five cups holds the ball.' },
};

export const ARCHITECTURE_LABELS: Readonly<Record<ArchitectureId, Label>> = {
  transformer: { title: 'Transformer', text: 'Attention, with rotary positions.' },
  'transformer-nope': { title: 'Transformer, no positions', text: 'Attention, told nothing of order.' },
  'deltanet-positive': { title: 'DeltaNet [0, 1]', text: 'A state that can fade, but not flip.' },
  deltanet: { title: 'DeltaNet [−1, 1]', text: 'A state that can flip too: negative eigenvalues.' },
  'hybrid-positive': { title: 'Hybrid [0, 1]', text: 'A DeltaNet [0, 1] layer, then attention.' },
  hybrid: { title: 'Hybrid [−1, 1]', text: 'A DeltaNet [−1, 1] layer, then attention.' },
};

export const VERDICT_LABELS: Readonly<Record<Verdict['kind'], string>> = {
  'did-not-fit': 'Did not fit the training length',
  'did-not-generalise': 'Fitted, but did not generalise',
  generalised: 'Generalised',
};

const holdInWords = ({ holdsTo, isOpen }: Verdict): string =>
  holdsTo === 0 ? '' : `holds to ${whole(holdsTo)} steps${isOpen ? ', the longest tested' : ''}`;

export const verdictInWords = (verdict: Verdict): string =>
  [VERDICT_LABELS[verdict.kind], holdInWords(verdict)].filter(Boolean).join(': ');

const FORMATS: Readonly<Record<number, string>> = {
  24: 'float32',
  11: 'float16',
  8: 'bfloat16',
  4: 'float8',
};

export const bitsLabel = (bits: number): string =>
  `${bits} bits${FORMATS[bits] ? `, as in ${FORMATS[bits]}` : ''}`;

export const recipeLabel = ({ problem, arch, seed }: Recipe): string =>
  `${ARCHITECTURE_LABELS[arch].title} on ${PROBLEM_LABELS[problem].title.toLowerCase()}, seed ${seed}`;

export const budgetLabel = ({ width, trainLength, updates }: Budget): string =>
  `Width ${width}, ${trainLength} steps, ${whole(updates)} updates`;
