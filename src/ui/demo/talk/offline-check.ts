import type { Talk } from '../../../demo/talk/record.ts';
import { recordedItems } from '../../../demo/talk/rehearse.ts';
import { withMirrors } from '../../../engines/catalogue/mirror.ts';
import type { Model } from '../../../engines/model.ts';
import { mirrors } from '../../state/preferences.ts';
import { filesOf, samplesWorker } from '../../state/workers.ts';
import { sceneWorker } from '../scene-worker.ts';

export interface Finding {
  isReady: boolean;
  text: string;
}

function pageFinding(): Finding {
  const isReady = Boolean(navigator.serviceWorker?.controller);
  const text = isReady
    ? 'The page is cached, and opens with no network.'
    : 'The page itself is not cached, so a reload or a part not yet opened needs its server. Reload once while online, or serve it from this machine.';
  return { isReady, text };
}

async function modelFinding(model: Model, isLoaded: boolean): Promise<Finding> {
  const { name, source } = model;
  if (source.kind === 'endpoint') {
    return {
      isReady: false,
      text: `${name} runs on a server, and needs ${new URL(source.url).host} to be in reach.`,
    };
  }
  if (!(await filesOf(model).isStored(withMirrors(model, mirrors.value)))) {
    return { isReady: false, text: `${name} is not downloaded. Load it while you are online.` };
  }
  const state = isLoaded
    ? 'and has been loaded here.'
    : 'but not loaded. Load it while you are online, which fetches its engine too.';
  return { isReady: isLoaded, text: `${name} is stored in this browser, ${state}` };
}

async function recordingFinding(talk: Talk): Promise<Finding> {
  const recorded = await recordedItems(talk, { service: sceneWorker(), samples: samplesWorker() });
  const lacking = recorded.flatMap((isRecorded, at) => (isRecorded ? [] : at + 1));
  const text =
    lacking.length === 0
      ? "The rehearsal's recording plays every item."
      : `The rehearsal's recording lacks ${lacking.length === 1 ? 'item' : 'items'} ${lacking.join(', ')}. Rehearse the talk.`;
  return { isReady: lacking.length === 0, text };
}

/** What would and would not work with no network. Each finding is looked up, and none is assumed. */
export function checkOffline(talk: Talk, models: readonly Model[], areLoaded: boolean): Promise<Finding[]> {
  return Promise.all([
    pageFinding(),
    ...models.map((model) => modelFinding(model, areLoaded)),
    recordingFinding(talk),
  ]);
}
