import { z } from 'zod';
import { findModel } from '../../engines/catalogue/catalogue.ts';
import { type Device, ggufCanUseGpu } from '../../engines/device/device.ts';
import type { Model } from '../../engines/model.ts';
import { speedSettings } from '../../experiments/speed/protocol.ts';
import {
  HEADLINE,
  type SpeedRecord,
  type SpeedSettings,
  SUSTAINED_SECONDS,
} from '../../experiments/speed/record.ts';
import { keptOnReload } from '../state/kept-on-reload.ts';
import { usesGpu } from '../state/pace.ts';
import { machine } from '../state/preferences.ts';

export const HEADLINE_MODEL = findModel(HEADLINE.model) as Model;

/** The shorter two are fixed as well, so that slow machines can be compared with each other. */
export const LENGTHS = {
  full: { title: 'The protocol', settings: {} },
  short: { title: 'Short', settings: { depths: [256, 1024], repeats: 3 } },
  shortest: { title: 'Shortest', settings: { depths: [64, 256], repeats: 3, replyTokens: 16 } },
} satisfies Record<string, { title: string; settings: Partial<SpeedSettings> }>;

export type Length = keyof typeof LENGTHS;

/** What the Hardware page's form holds. */
class SpeedDraft {
  subject: 'headline' | 'other' = $state('headline');
  /** Empty for the model that the Run page has. */
  otherId = $state('');
  length: Length = $state('full');
  climb = $state(false);
  sustained = $state(false);
}

export const speedDraft = keptOnReload(
  'hardware',
  new SpeedDraft(),
  z.object({
    subject: z.enum(['headline', 'other']),
    otherId: z.string(),
    length: z.enum(Object.keys(LENGTHS) as Length[]),
    climb: z.boolean(),
    sustained: z.boolean(),
  }),
);

export interface SpeedPlan {
  model: Model;
  settings: SpeedSettings;
  machine: SpeedRecord['machine'];
}

/** Throws an `InputError` where the model's window is too small. */
export function planSpeed(model: Model, device: Device, length = speedDraft.length): SpeedPlan {
  const settings = speedSettings(model, {
    ...LENGTHS[length].settings,
    climb: speedDraft.climb,
    sustainedSeconds: speedDraft.sustained ? SUSTAINED_SECONDS : 0,
    cpuOnly: !usesGpu(model, device) && ggufCanUseGpu(device),
  });
  return { model, settings, machine: machine.value };
}
