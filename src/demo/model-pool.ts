import pLimit from 'p-limit';
import { estimateTokens } from '../core/tasks/length.ts';
import type { CallOptions, EngineInfo, EngineRequest, Progress } from '../engines/engine.ts';
import { throwIfStopped } from '../engines/engine-error.ts';
import { lengthLimit, type Model } from '../engines/model.ts';
import type { Host } from '../session/host.ts';
import type { Session } from '../session/session.ts';
import { isHopeless } from '../session/window.ts';
import type { Responder } from './responder.ts';

/** Holds a 4K sample with its template and a reply, so that most scenes need no second load. */
export const FIRST_WINDOW = 4096 + 1024;
const TEMPLATE_TOKENS = 256;

export interface PoolOptions {
  /** False when memory holds only one of the models. They then take turns, and each unloads the other. */
  together: boolean;
  /** Called before every load. It throws if no model may be loaded now. */
  beforeLoad: () => void;
  /** A member's download, load and self-check, and then undefined. */
  onLoading: (member: number, progress: Progress | undefined) => void;
}

export interface LiveResponder extends Responder {
  /** Identifies the weights, once they have been loaded. */
  readonly build: string | undefined;
  /** Downloads and loads the model, if it is not loaded. */
  warm(signal?: AbortSignal): Promise<void>;
}

export interface ModelPool {
  responders: LiveResponder[];
  /** Stops what is being asked, and frees the models for good. */
  dispose(): Promise<void>;
}

/** The window for a request: the first one, doubled as often as it takes. */
function windowFor(request: EngineRequest | undefined, limit: number): number {
  const prompt = request ? estimateTokens(request.prompt) : 0;
  const needed = prompt + TEMPLATE_TOKENS + (request && 'maxTokens' in request ? request.maxTokens : 0);
  let window = FIRST_WINDOW;
  while (window < needed && !isHopeless(prompt, limit)) window *= 2;
  return Math.min(window, limit);
}

/** The live models of the stage. Each is loaded when it is first needed, and answers one request at a time. */
export function createModelPool(host: Host, models: readonly Model[], options: PoolOptions): ModelPool {
  const { together, beforeLoad, onLoading } = options;
  const ended = new AbortController();
  const shared = pLimit(1);
  const members = models.map((model, place) => ({
    model,
    turns: together ? pLimit(1) : shared,
    session: host.open({ model }, { onLoading: (progress) => onLoading(place, progress) }),
    info: undefined as EngineInfo | undefined,
    window: 0,
  }));
  type Member = (typeof members)[number];

  function unload(member: Member): Promise<void> {
    member.window = 0;
    return member.session.close();
  }

  const untilEnded = ({ signal, onProgress }: CallOptions): CallOptions => ({
    signal: signal ? AbortSignal.any([signal, ended.signal]) : ended.signal,
    onProgress,
  });

  async function ready(member: Member, { signal }: CallOptions, request?: EngineRequest): Promise<Session> {
    throwIfStopped(signal);
    const window = windowFor(request, lengthLimit(member.model));
    if (window > member.window) {
      beforeLoad();
      for (const other of members) if (!together && other !== member) await unload(other);
      member.info = await member.session.load(window, { signal });
      member.window = window;
    }
    return member.session;
  }

  return {
    responders: members.map((member) => ({
      name: member.model.name,
      recorded: false,
      get build() {
        return member.info?.build;
      },
      ask(request, options = {}) {
        const call = untilEnded(options);
        return member.turns(async () => (await ready(member, call, request)).ask(request, call));
      },
      warm: (signal) => member.turns(async () => void (await ready(member, untilEnded({ signal })))),
    })),
    async dispose() {
      ended.abort();
      await Promise.all(members.map((member) => member.turns(() => unload(member))));
    },
  };
}
