import { findModel } from '../../engines/catalogue/catalogue.ts';
import { chooseBuild, ENTRIES, whyNot } from '../../engines/catalogue/choose.ts';
import type { Model } from '../../engines/model.ts';
import { firstModel } from '../../experiments/suite/first-model.ts';
import { guessHere, usesGpu } from '../state/pace.ts';
import { chosenModelId } from '../state/preferences.ts';
import type { Workspace } from '../state/workspace.ts';

/** The user's last choice, or else one that gives a result soon on this device. */
export function chosenModel({ device, ownModels }: Workspace): Model | undefined {
  const id = chosenModelId.value;
  const chosen = findModel(id) ?? ownModels.list.find((model) => model.id === id);
  if (chosen && !whyNot(chosen, device)) return chosen;
  // By the guess alone, so that it is the same model after a run.
  return firstModel(device, (model) => guessHere(model, usesGpu(model, device), device));
}

/** The user's own models, and the best build of each of the catalogue's, as far as this device can run them. */
export function runnableModels({ device, ownModels }: Workspace): Model[] {
  const own = ownModels.list.filter((model) => !whyNot(model, device));
  return [...own, ...ENTRIES.flatMap((entry) => chooseBuild(entry, device) ?? [])];
}
