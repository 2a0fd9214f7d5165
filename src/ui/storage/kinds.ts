import { bytes } from '../../display/format.ts';
import type { Kind } from './rows.ts';

export interface KindWords {
  title: string;
  /** What deleting one means. */
  loss: string;
  /** Shown when there are none. A kind without it is then left off the page. */
  none?: { text: string; page: string };
}

const FOR_GOOD = 'Only a backup or an exported file can bring it back.';

export const KINDS: Record<Kind, KindWords> = {
  weights: {
    title: 'Models',
    loss: 'Its runs are kept. To run it again, it must be downloaded or added again.',
    none: { text: 'Choose a model', page: 'models' },
  },
  source: {
    title: 'Datasets',
    loss: 'Its runs keep their scores, but need it to show a prompt or to resume.',
    none: { text: 'Import a dataset', page: 'datasets' },
  },
  run: { title: 'Runs', loss: FOR_GOOD, none: { text: 'Start a run', page: 'run' } },
  speed: { title: 'Speed results', loss: FOR_GOOD },
  talk: { title: 'Talks', loss: FOR_GOOD },
  training: { title: 'Trainings', loss: FOR_GOOD },
};

/** Something small still takes room. */
export const size = (count: number): string => (count > 0 && count < 500 ? 'under 1 KB' : bytes(count));
