import type { SettingSpec } from '../task.ts';
import { POSITIONS } from '../text/weave.ts';

/** The look-alikes move with the evidence, so that being first or last does not give it away. */
export const POSITION: SettingSpec = {
  summary: 'Where in the padding the evidence and its look-alikes sit.',
  default: 'spread',
  options: POSITIONS,
};
