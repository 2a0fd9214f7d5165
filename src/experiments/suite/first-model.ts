import { chooseBuild, ENTRIES } from '../../engines/catalogue/choose.ts';
import type { Device } from '../../engines/device/device.ts';
import type { Model } from '../../engines/model.ts';
import { type Pace, trialSeconds } from './pace.ts';

/** Best first. Qwen3.5 is the only model under 1 GB that can think and whose long windows fit a laptop. */
const CANDIDATES = ['qwen3.5-0.8b', 'smollm2-135m'];
const MOST_SECONDS = 120;

/** The size of the quick suite, which is known before any sample is made. A test holds it to the suite. */
export const QUICK_SUITE = { trials: 150, promptTokens: 36_720 };

/** For a visitor who has chosen nothing: the best model that should end the quick suite in two minutes, or else the quickest. */
export function firstModel(device: Device, paceOf: (model: Model) => Pace): Model | undefined {
  const { trials, promptTokens } = QUICK_SUITE;
  const builds = CANDIDATES.flatMap((id) =>
    ENTRIES.flatMap((entry) => (entry.id === id && chooseBuild(entry, device)) || []),
  );
  const seconds = (model: Model): number =>
    trials * trialSeconds(promptTokens / trials, 'direct', 0, model, paceOf(model));
  return builds.find((model) => seconds(model) <= MOST_SECONDS) ?? builds.at(-1);
}
