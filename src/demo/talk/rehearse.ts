import { InputError } from '../../core/input-error.ts';
import { DATASET_TASK } from '../../core/tasks/imported.ts';
import { parseId } from '../../core/tasks/sample-id.ts';
import type { SampleService } from '../../experiments/suite/sample-service.ts';
import { type Asker, askScene } from '../ask.ts';
import { isFailure, askAll } from '../ask-all.ts';
import type { LiveResponder } from '../model-pool.ts';
import {
  emptyRecording,
  hasRecorded,
  NotRecorded,
  parseRecording,
  type Recording,
  recordInto,
  replay,
} from '../recording.ts';
import type { Responder } from '../responder.ts';
import { changed, isEdited, type Scene } from '../scene.ts';
import { sceneQuery } from '../scene-link.ts';
import type { SceneService } from '../scene-service.ts';
import { recordedTurns } from '../stories/story.ts';
import type { Talk, TalkItem } from './record.ts';
import { sceneOf, storyOf } from './talk.ts';

export interface Services {
  service: SceneService;
  samples: SampleService;
  signal?: AbortSignal;
}

/** How many samples of a scene are tried in search of one that the model fails. */
export const MOST_SAMPLES = 8;

/** The scene, or else the first later sample of it that the model fails. Edited steps are the speaker's, and stay. */
async function failing(scene: Scene, asker: Asker): Promise<Scene> {
  const { cell, index } = parseId(scene.id);
  if (isEdited(scene) || cell.task === DATASET_TASK) return scene;
  for (let tried = 0; tried < MOST_SAMPLES; tried++) {
    const next = tried === 0 ? scene : changed(scene, { index: index + tried });
    const { verdict } = await askScene(next, (await asker.service.view(next)).request, asker);
    if (isFailure(verdict)) return next;
  }
  return scene;
}

/** Asks each model all that the item can ask, and gives the item as it was rehearsed. */
async function playItem(
  item: TalkItem,
  responders: readonly Responder[],
  services: Services,
): Promise<TalkItem> {
  const { samples, signal } = services;
  if (item.kind === 'scene') {
    const seen = [];
    for (const responder of responders) {
      const { outcome } = await askAll(sceneOf(item), { ...services, responder });
      seen.push({ model: responder.name, outcome });
    }
    return { ...item, seen };
  }
  for (const responder of responders.slice(0, 1)) {
    for (const { id, mode, budget } of recordedTurns(storyOf(item))) {
      const prepared = await samples.prepare(id, mode, budget);
      if ('refusal' in prepared) throw new InputError(prepared.refusal);
      const answer = await responder.ask(prepared.request, { signal });
      if ('error' in answer) throw answer.error;
    }
  }
  return item;
}

/** Records each request once. So a replay is the very rehearsal, even of a server that varies, and a stopped one resumes. */
function recorder(recording: Recording, live: Responder): Responder {
  const [known, fresh] = [replay(recording, { wordMs: 0 }), recordInto(recording, live)];
  return {
    ...fresh,
    ask: (request, options) => (hasRecorded(recording, request) ? known : fresh).ask(request, options),
  };
}

/** Plays a talk to live models and records it. `save` gets the talk after each item, and after a stop or a failure. */
export async function rehearse(
  talk: Talk,
  live: readonly Omit<LiveResponder, 'warm'>[],
  services: Services,
  save: (talk: Talk, itemsDone: number) => Promise<void>,
): Promise<void> {
  const earlier = talk.recordings.map(parseRecording);
  // Another build under the same name replies differently, so its recording is not built on.
  const recordings = live.map(
    ({ name, build }) =>
      earlier.find(({ model, engine }) => model === name && engine?.build === build) ?? emptyRecording(name),
  );
  const responders = live.map((one, at) => recorder(recordings[at] as Recording, one));
  const replacesOne = earlier.some((recording) => !recordings.includes(recording));
  const items = [...talk.items];
  for (const [at, item] of talk.items.entries()) {
    let done = at;
    try {
      const scene =
        item.kind === 'scene' &&
        (await failing(sceneOf(item), { ...services, responder: responders[0] as Responder }));
      items[at] = await playItem(scene ? { ...item, query: sceneQuery(scene) } : item, responders, services);
      done++;
    } finally {
      // Only a whole rehearsal may take the place of another model's.
      if (replacesOne && done < items.length) await save(talk, done);
      else if (recordings.some(({ engine }) => engine))
        await save({ ...talk, items: [...items], recordings }, done);
    }
  }
}

/** For each item, whether the rehearsal's recording can play all of it. */
export async function recordedItems({ items, recordings }: Talk, services: Services): Promise<boolean[]> {
  const responders = recordings.map((recording) => replay(parseRecording(recording), { wordMs: 0 }));
  const found: boolean[] = [];
  for (const item of items) {
    try {
      await playItem(item, responders, services);
      found.push(responders.length > 0);
    } catch (thrown) {
      if (!(thrown instanceof NotRecorded)) throw thrown;
      found.push(false);
    }
  }
  return found;
}
