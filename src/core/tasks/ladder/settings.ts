import { InputError } from '../../input-error.ts';
import type { SettingSpec, TaskRequest } from '../task.ts';
import { OWN_TEXT } from '../text/own-text.ts';
import { POSITIONS, type Position } from '../text/weave.ts';

export const FORMATS = ['code', 'spreadsheet', 'story', 'needle', 'cups'] as const;
export type FormatName = (typeof FORMATS)[number];

export interface LadderSettings {
  format: FormatName;
  variables: number;
  values: number;
  steps: number | 'fill';
  padding: 'neutral' | 'notes' | 'lookalike';
  position: Position;
  ask: 'one' | 'state';
  resets: number;
  examples: number;
  entities: 'fixed' | 'dynamic';
  text: string;
}

export const SETTINGS: Record<keyof LadderSettings, SettingSpec> = {
  format: { summary: 'How the steps are told.', default: 'code', options: FORMATS },
  variables: { summary: 'How many variables there are at a time.', default: 5, range: [2, 16] },
  values: { summary: 'How many values a variable can take, counted from 0.', default: 10, range: [2, 1000] },
  steps: {
    summary: 'How many steps follow the starting values; fill gives as many as the length holds.',
    default: 16,
    range: [1, 64_000],
    options: ['fill'],
  },
  padding: {
    summary: 'What fills the length: lines with no values, unrelated notes, or steps marked as void.',
    default: 'neutral',
    options: ['neutral', 'notes', 'lookalike'],
  },
  position: { summary: 'Where in the padding the steps sit.', default: 'spread', options: POSITIONS },
  ask: { summary: 'Ask for one variable, or for all.', default: 'one', options: ['one', 'state'] },
  resets: { summary: 'How many of the steps set a variable to a new value.', default: 0, range: [0, 16] },
  examples: { summary: 'How many worked examples come first.', default: 0, range: [0, 8] },
  entities: {
    summary: 'With dynamic, about one step in five drops a variable and creates another.',
    default: 'fixed',
    options: ['fixed', 'dynamic'],
  },
  text: OWN_TEXT,
};

/** Each setting is already within its spec; this refuses those that conflict. */
export function readSettings(request: TaskRequest): LadderSettings {
  const settings = request.settings as unknown as LadderSettings;
  const { variables, values, steps, resets } = settings;
  if (values < variables) {
    throw new InputError(
      `${variables} variables need different starting values, but values is ${values}. Set values to at least ${variables}.`,
    );
  }
  if (resets > 0 && values === variables) {
    throw new InputError(
      `A reset needs a value that is not in use. Set values to at least ${variables + 1}.`,
    );
  }
  if (steps !== 'fill' && resets > steps) {
    throw new InputError(`${resets} resets do not fit in ${steps} steps. Set steps to at least ${resets}.`);
  }
  if (steps === 'fill' && request.tokens === null) {
    throw new InputError('steps=fill needs a length to fill. Give a number of tokens, or a number of steps.');
  }
  return settings;
}
