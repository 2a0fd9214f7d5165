import type { Outcome } from '../core/scoring/verdict.ts';
import { throwIfStopped } from '../engines/engine-error.ts';
import { MINUTE_OF_TOKENS } from '../experiments/suite/pace.ts';
import { type Asker, askScene, type Replied } from './ask.ts';
import { minimise } from './minimise.ts';
import type { Scene } from './scene.ts';

export interface Shrinking {
  /** The smallest scene seen to fail, and its reply, once it is smaller than the first. */
  scene: Scene;
  replied?: Replied;
  /** Places among the first scene's lines: those that are left, and those that are being tried. */
  kept: readonly number[];
  trying?: readonly number[];
  asked: number;
  tokens: number;
}

export interface Shrunk extends Shrinking {
  /** False when the budget ran out first. */
  minimal: boolean;
}

export interface ShrinkOptions extends Asker {
  /** How the scene failed. A smaller one must fail in the same way. */
  outcome: Outcome;
  onUpdate?: (shrinking: Shrinking) => void;
}

/** Each has a fixed cost besides its tokens, and a reply is written more slowly than a prompt is read. */
const MOST_QUESTIONS = 60;

/** Removes padding, steps and starting values while the model still fails. An engine's failure is thrown. */
export async function shrink(first: Scene, options: ShrinkOptions): Promise<Shrunk> {
  const { service, signal, outcome, onUpdate } = options;
  const lines = (await service.view(first)).play?.lines ?? [];
  let state: Shrinking = { scene: first, kept: [...lines.keys()], asked: 0, tokens: 0 };
  const update = (change: Partial<Shrinking>): void => {
    state = { ...state, trying: undefined, ...change };
    onUpdate?.(state);
  };
  const phases = ['padding', 'step', 'start'].map((role) => (at: number) => lines[at]?.role === role);

  const { minimal } = await minimise(state.kept, phases, async (kept) => {
    throwIfStopped(signal);
    const trimmed = await service.trim(first, kept);
    if (!trimmed) return 'passes';
    const { scene, request, tokens } = trimmed;
    const most = tokens + ('maxTokens' in request ? request.maxTokens : 0);
    if (state.asked === MOST_QUESTIONS || state.tokens + most > MINUTE_OF_TOKENS) return 'unknown';
    update({ trying: kept });
    const replied = await askScene(scene, request, options);
    const fails = replied.verdict.outcome === outcome;
    const spent = { asked: state.asked + 1, tokens: state.tokens + tokens + replied.replyTokens };
    update({ ...spent, ...(fails && { scene, replied, kept }) });
    return fails ? 'fails' : 'passes';
  });
  return { ...state, minimal };
}
