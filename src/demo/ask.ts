import type { Reply } from '../core/scoring/score.ts';
import type { Verdict } from '../core/scoring/verdict.ts';
import type { Mode } from '../core/tasks/task.ts';
import type { CallOptions, Generation, Likelihood } from '../engines/engine.ts';
import type { EngineRequest } from '../engines/engine.ts';
import type { Responder } from './responder.ts';
import type { Scene } from './scene.ts';
import type { SceneService } from './scene-service.ts';

export interface Asker extends CallOptions {
  responder: Responder;
  service: SceneService;
}

export interface Replied {
  reply: Reply;
  verdict: Verdict;
  replyTokens: number;
}

export function replyOf(result: Generation | Likelihood, mode: Mode): Reply {
  return 'logprobs' in result
    ? { text: '', mode, finish: 'stop', logprobs: result.logprobs }
    : { text: result.text, mode, finish: result.finish };
}

/** Asks the model a scene's question, and has the reply graded. An engine's failure is thrown, so it gets no verdict. */
export async function askScene(scene: Scene, request: EngineRequest, asker: Asker): Promise<Replied> {
  const { responder, service, signal, onProgress } = asker;
  const answer = await responder.ask(request, { signal, onProgress });
  if ('error' in answer) throw answer.error;
  const reply = replyOf(answer.result, scene.mode);
  return { reply, verdict: await service.grade(scene, reply), replyTokens: answer.result.usage.replyTokens };
}
