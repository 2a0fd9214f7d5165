import { z } from 'zod';
import { groupOf } from '../../core/analysis/identity.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { distinct } from '../../core/lists.ts';
import type { Setup } from '../../core/records/setup.ts';
import { currentTasks } from '../../core/tasks/registry.ts';
import type { Cell } from '../../core/tasks/sample-id.ts';
import { parseTokens } from '../../core/tasks/settings.ts';
import { CAPABILITIES, type Mode, MODES } from '../../core/tasks/task.ts';
import { type Model, modelSchema } from '../../engines/model.ts';
import { KV_CACHES } from '../../engines/sampling.ts';
import {
  type Choice,
  DEFAULT_MAX_LOSS,
  DEFAULT_MINUTES,
  SETUP_COUNT,
} from '../../experiments/choose/choice.ts';
import { cellsOf } from '../../experiments/suite/cell-grid.ts';
import { splitList } from '../../formats/split-list.ts';
import { checkSetup } from '../../session/check-setup.ts';
import { defaultBudget } from '../../session/setup-defaults.ts';
import { readSetup } from '../../session/typed-setup.ts';
import { keptOnReload } from '../state/kept-on-reload.ts';

export const GROUPS = distinct([...CAPABILITIES, ...currentTasks().map(({ id }) => groupOf(`${id}@`))]);

const numberBox = z.number().nullable();

const rowSchema = z.object({
  model: modelSchema,
  kvCache: z.enum(KV_CACHES).optional(),
  label: z.string(),
  system: z.string().optional(),
  temperature: numberBox.optional(),
});

export type Row = z.infer<typeof rowSchema>;

/** A set-up that can be ticked. */
export type Offer = Pick<Row, 'model' | 'kvCache' | 'label'>;

/** Each precision of the cache that the build can have. */
export function offersOf(model: Model, name = model.name): Offer[] {
  const quantization =
    name.toLowerCase().includes(model.quantization.toLowerCase()) || model.engine === 'endpoint'
      ? ''
      : model.quantization;
  const label = `${name} ${quantization}`.trim();
  if (model.engine !== 'gguf' || model.cacheBytesPerToken === 0) return [{ model, label }];
  return KV_CACHES.map((kvCache) =>
    kvCache === 'f16' ? { model, label } : { model, kvCache, label: `${label}, ${kvCache} cache` },
  );
}

const isSame = (a: Offer, b: Offer): boolean => a.model.id === b.model.id && a.kvCache === b.kvCache;

/** Outside `reasoning` mode, this is only the room for a server's model that cannot stop thinking. */
const DIRECT_BUDGET = 1024;

/** What the form holds. Its methods throw an `InputError` for a box that is filled wrongly. */
class ChoiceDraft {
  /** The first is the reference. */
  rows: Row[] = $state([]);
  lengths = $state('2k');
  groups: string[] = $state(['recall', 'tracking']);
  mode: Mode = $state('direct');
  /** Empty leaves it to the models. */
  budget = $state('');
  minutes: number | null = $state(DEFAULT_MINUTES);
  maxLoss: number | null = $state(DEFAULT_MAX_LOSS);

  get room(): number {
    return SETUP_COUNT.most - this.rows.length;
  }

  has(offer: Offer): boolean {
    return this.rows.some((row) => isSame(row, offer));
  }

  /** As many as there is room for. */
  add(...offers: Offer[]): void {
    for (const offer of offers) if (this.room > 0 && !this.has(offer)) this.rows.push({ ...offer });
  }

  /** It asks first where that would lose a system prompt. */
  drop(rows: readonly Row[]): void {
    const typed = rows.find(({ system }) => system?.trim());
    if (typed && !confirm(`Remove ${typed.label}, with its system prompt?`)) return;
    this.rows = this.rows.filter((row) => !rows.includes(row));
  }

  remove(offer: Offer): void {
    this.drop(this.rows.filter((row) => isSame(row, offer)));
  }

  /** One budget for all: if any may think, what all have room for. */
  sharedBudget(): number {
    const thinks = this.rows.some(({ model }) => model.thinks !== false);
    return Math.min(...this.rows.map(({ model }) => defaultBudget({ ...model, thinks })));
  }

  cells(): Cell[] {
    const lengths = splitList(this.lengths).map(parseTokens);
    const tasks = currentTasks().flatMap(({ id }) => (this.groups.includes(groupOf(`${id}@`)) ? id : []));
    if (lengths.length === 0) throw new InputError('Give the lengths that matter to you, such as 2k, 8k.');
    if (tasks.length === 0) throw new InputError('Tick at least one kind of task.');
    return cellsOf({ tasks, lengths });
  }

  setups(): Setup[] {
    const labels = this.rows.map(({ label }) => label.trim());
    const twin = labels.find((label, place) => labels.indexOf(label) < place);
    if (labels.includes('')) throw new InputError('Give each set-up a label.');
    if (twin) throw new InputError(`Two set-ups have the label ${quote(twin)}. Give each its own.`);
    return $state.snapshot(this.rows).map(({ model, ...typed }) => {
      // A label pools runs, and a server can change its model and keep the name. So only the user's own is stored.
      const label = model.engine === 'endpoint' && typed.label === model.name ? undefined : typed.label;
      const setup = { ...readSetup({ ...typed, label }), model };
      checkSetup(setup, [this.mode]);
      return setup;
    });
  }

  choice(cells: Cell[]): Choice {
    const { mode, maxLoss } = this;
    if (maxLoss === null || maxLoss <= 0 || maxLoss >= 100)
      throw new InputError('Give the margin in points, such as 5.');
    const thinkingBudget = (): number =>
      this.budget.trim() ? parseTokens(this.budget) : this.sharedBudget();
    const budget = mode === 'reasoning' ? thinkingBudget() : DIRECT_BUDGET;
    const labels = this.rows.map(({ label }) => label.trim());
    // Fresh samples each time, or asking again would only repeat the first answer. The pilot takes the odd seed after.
    const seed = 2 * Math.floor(Math.random() * 500_000) + 2;
    return {
      labels,
      cells,
      fixed: [],
      mode,
      budget,
      seed,
      maxLoss: maxLoss / 100,
      count: null,
      faults: [],
      memory: [],
    };
  }

  seconds(): number {
    if (this.minutes !== null && this.minutes > 0) return 60 * this.minutes;
    throw new InputError('Give the time in minutes, such as 30.');
  }
}

export const draft = keptOnReload(
  'choose',
  new ChoiceDraft(),
  z.object({
    rows: z.array(rowSchema),
    lengths: z.string(),
    groups: z.array(z.string()),
    mode: z.enum(MODES),
    budget: z.string(),
    minutes: numberBox,
    maxLoss: numberBox,
  }),
);
