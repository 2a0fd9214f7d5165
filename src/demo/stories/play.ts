import type { Trial } from '../../core/records/trial.ts';
import { SCORER_VERSION } from '../../core/scoring/verdict.ts';
import { estimateTokens } from '../../core/tasks/length.ts';
import type { CallOptions, Generation, Likelihood } from '../../engines/engine.ts';
import { throwIfStopped } from '../../engines/engine-error.ts';
import { MINUTE_OF_TOKENS } from '../../experiments/suite/pace.ts';
import { type TrialResult, unaskedTrial } from '../../experiments/suite/trials.ts';
import { replyOf } from '../ask.ts';
import type { Responder } from '../responder.ts';
import type { Scene } from '../scene.ts';
import type { SceneService } from '../scene-service.ts';
import { sceneOfTurn, type Story, type Turn, turnsOfRound } from './story.ts';

/** A token written takes about as long as this many read. */
const DECODE_COST = 10;
/** In one live go, however little they cost. */
export const MOST_ROUNDS = 30;

/** A turn that is being asked. */
export interface Asking extends Turn {
  question: string;
  answerPrefix: string;
}

export type StoryTrial = Trial & Asking;

export interface PlayOptions extends CallOptions {
  responder: Responder;
  /** The stage's own, so that a trial opens there as it was asked, and a phone fetches one worker. */
  service: SceneService;
  /** The trials of earlier goes. */
  done?: readonly StoryTrial[];
  onAsk?: (asking: Asking) => void;
  /** The next trial waits for it. */
  onTrial?: (trial: StoryTrial) => unknown;
}

/**
 * Plays one go, and returns its trials. A recording plays to its end. A live model gets as many whole
 * rounds as fit a minute's tokens: what it has used decides when to stop, and never how it has scored.
 */
export async function playStory(story: Story, options: PlayOptions): Promise<StoryTrial[]> {
  const { responder, done = [], onTrial } = options;
  const first = Math.floor(done.length / story.arms.length);
  const end = responder.recorded ? story.rounds : first + MOST_ROUNDS;
  const trials: StoryTrial[] = [];
  let spent = 0;
  let dearestRound = 0;
  for (let round = first; round < end; round++) {
    if (!responder.recorded && spent + dearestRound > MINUTE_OF_TOKENS) break;
    const before = spent;
    for (const turn of turnsOfRound(story, round).slice(
      round === first ? done.length % story.arms.length : 0,
    )) {
      const { trial, cost } = await takeTurn(turn, options);
      spent += cost;
      trials.push(trial);
      await onTrial?.(trial);
    }
    dearestRound = Math.max(dearestRound, spent - before);
  }
  return trials;
}

async function takeTurn(turn: Turn, options: PlayOptions): Promise<{ trial: StoryTrial; cost: number }> {
  const { responder, service, signal, onProgress, onAsk } = options;
  const scene = sceneOfTurn(turn);
  const { request, tokens, question, target } = await service.view(scene);
  throwIfStopped(signal);
  const asking = { ...turn, question, answerPrefix: ('think' in request && request.answerPrefix) || '' };
  onAsk?.(asking);

  const answer = await responder.ask(request, { signal, onProgress });
  const result =
    'error' in answer
      ? unaskedTrial(answer.error.kind, answer.error.message)
      : await resultOf(answer.result, scene, service);
  throwIfStopped(signal);
  // A server may not have started the reply as it was asked to.
  const answerPrefix = result.decoding ? (result.decoding.answerPrefix ?? '') : asking.answerPrefix;
  // Of the kind, analysis needs only that it is no probability.
  const sample = { kind: 'text' as const, target, chance: turn.chance };
  const trial = { ...asking, ...result, answerPrefix, sample, endedAt: new Date().toISOString(), device: '' };
  return { trial, cost: costOf(result, tokens) };
}

async function resultOf(
  result: Generation | Likelihood,
  scene: Scene,
  service: SceneService,
): Promise<TrialResult> {
  const reply = replyOf(result, scene.mode);
  return {
    ...(await service.grade(scene, reply)),
    scorer: SCORER_VERSION,
    sample: null,
    reply: reply.text,
    finish: reply.finish,
    decoding: ('sent' in result && result.sent) || null,
    usage: result.usage,
    engine: null,
  };
}

/** In tokens read. Where the engine gave no counts, they are estimated. */
function costOf({ usage, reply }: TrialResult, promptTokens: number): number {
  return usage?.promptTokens
    ? usage.promptTokens - usage.cachedTokens + DECODE_COST * usage.replyTokens
    : promptTokens + DECODE_COST * estimateTokens(reply ?? '');
}
