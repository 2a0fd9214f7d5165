import { z } from 'zod';
import { SEARCH_MINUTES } from '../../core/records/run.ts';
import { type Mode, MODES } from '../../core/tasks/task.ts';
import { keptOnReload } from '../state/kept-on-reload.ts';

/** What the form for a search holds. An empty box means its default. It is kept between pages and runs. */
class LimitsDraft {
  minutes: number | null = $state(SEARCH_MINUTES);
  /** Empty for one task of each capability. */
  task = $state('');
  overDifficulty = $state(false);
  settings: Record<string, string> = $state({});
  from = $state('');
  to = $state('');
  mode: Mode = $state('direct');
  budget = $state('');
  seed = $state('');
}

const text = z.string();

export const limitsDraft = keptOnReload(
  'limits',
  new LimitsDraft(),
  z.object({
    minutes: z.number().nullable(),
    task: text,
    overDifficulty: z.boolean(),
    settings: z.record(text, text),
    from: text,
    to: text,
    mode: z.enum(MODES),
    budget: text,
    seed: text,
  }),
);
