import { nameOf } from '../../core/records/setup.ts';
import { isEdited, type Scene } from '../../demo/scene.ts';
import { readReply } from '../../demo/scene-link.ts';
import { type Store } from '../../store/store.ts';
import type { PreparedScene, StoredReply } from './scene/attempt.svelte.ts';
import { sceneWorker } from './scene-worker.ts';

/** The reply that a link holds, or the trial in Results that it came from. */
export async function storedReply(
  store: Store,
  { scene, view }: PreparedScene,
  query: URLSearchParams,
): Promise<StoredReply | undefined> {
  const shared = readReply(query, scene);
  if (shared) {
    const prefix = 'candidates' in view.request ? undefined : view.request.answerPrefix;
    return {
      ...shared,
      source: 'From the link',
      prefix,
      verdict: await sceneWorker().grade(scene, shared.reply),
    };
  }
  const endedAt = query.get('trial');
  return endedAt && !isEdited(scene) ? storedTrial(store, scene, endedAt) : undefined;
}

/** Another browser will not have it. */
async function storedTrial(
  store: Store,
  { id, mode }: Scene,
  endedAt: string,
): Promise<StoredReply | undefined> {
  const found = await store.runs.findTrial({ id, mode, endedAt });
  if (!found) return undefined;
  const { reply: text, finish, logprobs, decoding, error } = found.trial;
  return {
    model: nameOf(found.run),
    source: 'From your results',
    verdict: found.trial,
    reply: text === null ? undefined : { text, mode, finish: finish ?? 'stop', logprobs },
    prefix: decoding?.answerPrefix,
    error: error?.message,
  };
}
