import { isEdited, type Scene } from '../../demo/scene.ts';
import { readReply } from '../../demo/scene-link.ts';
import { nameOf } from '../../core/records/setup.ts';
import type { Database } from '../../store/database.ts';
import { sceneWorker } from './scene-worker.ts';
import type { PreparedScene, StoredReply } from './scene/attempt.svelte.ts';

/** The reply that a link holds, or the trial in Results that it came from. */
export async function storedReply(
  database: Database,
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
  return endedAt && !isEdited(scene) ? storedTrial(database, scene, endedAt) : undefined;
}

/** A trial is known by when it ended. Another browser will not have it. */
async function storedTrial(
  database: Database,
  { id, mode }: Scene,
  endedAt: string,
): Promise<StoredReply | undefined> {
  for (const run of await database.getAll('runs')) {
    const trial = (await database.get('trials', [run.id, id, mode]))?.trial;
    if (trial?.endedAt !== endedAt) continue;
    const { reply: text, finish, logprobs, decoding, error } = trial;
    return {
      model: nameOf(run),
      source: 'From your results',
      verdict: trial,
      reply: text === null ? undefined : { text, mode, finish: finish ?? 'stop', logprobs },
      prefix: decoding?.answerPrefix,
      error: error?.message,
    };
  }
  return undefined;
}
