import { InputError } from '../../core/input-error.ts';
import { MAXIMUMS } from '../../core/maximums.ts';
import { lengthLimit, type Model } from '../../engines/model.ts';
import { DEFAULT_SPEED_SETTINGS, type SpeedSettings, speedSettingsSchema } from './record.ts';

/** A server adds its chat template to the prompt, and an engine may keep the last place of its window free. */
const ROOM = 64;
const WINDOW_STEP = 256;

/** Several kinds of answer, and one prompt that is read in several batches. `tokens` is room enough for each. */
const ANSWER_SAMPLES = [
  { id: 'ladder/r-trivial@1:steps=1:seed=0:index=0', tokens: 256 },
  { id: 'ladder/aperiodic@1:steps=1:seed=0:index=1', tokens: 256 },
  { id: 'ladder/soluble@1:steps=4:seed=0:index=2', tokens: 256 },
  { id: 'ladder/general-finite@1:steps=4:seed=0:index=3', tokens: 256 },
  { id: 'recall/config@1:tokens=512:seed=0:index=0', tokens: 512 },
  { id: 'tracking/ledger@1:tokens=512:seed=0:index=0', tokens: 512 },
  { id: 'pattern/events@1:tokens=512:seed=0:index=0', tokens: 512 },
  { id: 'recall/conversation@1:tokens=2048:seed=0:index=0', tokens: 2048 },
];

const SETTING_RULES: Record<string, string> = {
  depths: 'Give from 1 to 16 depths, each a whole number of tokens.',
  repeats: 'The number of repeats must be a whole number from 1 to 100.',
  replyTokens: 'The reply must be a whole number of tokens from 2 to 4,096.',
  sustainedSeconds: 'The sustained test must last a whole number of seconds, up to a day.',
  threads: 'The number of threads must be a whole number from 1 to 256.',
};

/** The defaults with these changes. Throws an `InputError` for settings that this model cannot be timed with. */
export function speedSettings(model: Model, changes: Partial<SpeedSettings> = {}): SpeedSettings {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const { data, error } = speedSettingsSchema.safeParse({
    ...DEFAULT_SPEED_SETTINGS,
    ...Object.fromEntries(given),
  });
  if (!data) throw new InputError(SETTING_RULES[String(error.issues[0]?.path[0])] ?? error.message);
  const settings = { ...data, depths: [...new Set(data.depths)].sort((a, b) => a - b) };
  const most = deepestPrompt(lengthLimit(model), settings);
  if (Math.max(...settings.depths) > most) {
    throw new InputError(
      `${model.name} has room for a prompt of ${most} tokens at most. Choose shorter depths, or another model.`,
    );
  }
  return settings;
}

function deepestPrompt(window: number, { replyTokens }: SpeedSettings): number {
  return Math.min(window - replyTokens - ROOM, MAXIMUMS.sampleTokens);
}

export function windowAt(depth: number, { replyTokens }: SpeedSettings): number {
  return Math.ceil((depth + replyTokens + ROOM) / WINDOW_STEP) * WINDOW_STEP;
}

/** Shorter settings leave out the samples that are longer than their depths. */
export function answerSamples({ answers, depths }: SpeedSettings): typeof ANSWER_SAMPLES {
  return ANSWER_SAMPLES.filter(({ tokens }) => answers && tokens <= Math.max(...depths, WINDOW_STEP));
}

export function sustainedDepth({ depths }: SpeedSettings): number {
  return depths[Math.floor((depths.length - 1) / 2)] as number;
}

/** Doubling from the deepest repeat. The last is all that the model's `window` holds. */
export function climbDepths(window: number, settings: SpeedSettings): number[] {
  const most = deepestPrompt(window, settings);
  const depths: number[] = [];
  for (let depth = Math.max(...settings.depths); settings.climb && depth < most;) {
    depths.push((depth = Math.min(2 * depth, most)));
  }
  return depths;
}
