import { LEVELS } from '../core/tasks/ladder/levels.ts';
import { FORMATS } from '../core/tasks/ladder/settings.ts';
import { changed, type Scene, SCENE_BUDGET } from './scene.ts';

/** What the Demo page opens with. Its index was chosen because the recorded model loses track of it halfway. */
export const OPENING: Scene = {
  id: 'ladder/general-finite@1:format=cups:steps=6:seed=0:index=10',
  mode: 'direct',
  budget: SCENE_BUDGET,
};

/** The opening at every level and in every format, so that those two controls work before any download. */
export const OPENING_SCENES: readonly Scene[] = LEVELS.flatMap((level) =>
  FORMATS.map((format) => changed(OPENING, { task: `ladder/${level}`, settings: { format } })),
);
