import { InputError } from '../../core/input-error.ts';
import type { Outline, Run, Suite } from '../../core/records/run.ts';
import type { Setup } from '../../core/records/setup.ts';
import { parseTokens } from '../../core/tasks/settings.ts';
import { sourceIdsOf } from '../../core/tasks/source.ts';
import type { Mode } from '../../core/tasks/task.ts';
import type { Device } from '../../engines/device/device.ts';
import type { Model } from '../../engines/model.ts';
import { newRun } from '../../experiments/suite/new-run.ts';
import { fitToTime, type Plan, planRun } from '../../experiments/suite/plan.ts';
import type { SizedCell } from '../../experiments/suite/sized-cell.ts';
import { datasetSuite, findSuite, OWN_CELLS, ownSuite } from '../../experiments/suite/suites.ts';
import { checkSetup } from '../../session/check-setup.ts';
import { defaultBudget, defaultThinkingSampling } from '../../session/setup-defaults.ts';
import { readSetup } from '../../session/typed-setup.ts';
import { paceOf } from '../state/pace.ts';
import type { Workspace } from '../state/workspace.ts';
import { DATASET, draft, MODE_CHOICES } from './draft.svelte.ts';

export interface ModelPlan extends Plan {
  model: Model;
  setup: Setup;
  budget: number;
  outline?: Outline;
}

export function draftSuite(): Suite {
  if (draft.suite === DATASET) return datasetSuite(draft.dataset ? [draft.dataset] : []);
  return draft.suite === OWN_CELLS ? ownSuite(draft.ownCells) : findSuite(draft.suite);
}

/** A plan for each model, all with the same samples. Throws an `InputError` for a box that is filled wrongly. */
export function planDraft(models: Model[], cells: SizedCell[], device: Device): ModelPlan[] {
  const suite = draftSuite();
  const modes = MODE_CHOICES[draft.modes];
  if (draft.seed !== null) checkWhole('The seed', draft.seed, 0);
  if (draft.count !== null) suite.count = checkWhole('The number of samples', draft.count, 1);
  const requests = models.map((model, place) => ({
    model,
    setup: draftSetup(model, place === 0),
    pace: paceOf(model, device),
    suite,
    cells,
    modes,
    budget: draftBudget(model, modes),
  }));
  for (const { setup } of requests)
    checkSetup({ ...setup, thinkingSampling: defaultThinkingSampling(setup.model) }, modes);
  const [slowest] = requests.toSorted((a, b) => planRun(b).seconds - planRun(a).seconds);
  const fitted =
    slowest && draft.minutes !== null
      ? fitToTime(slowest, (60 * checkWhole('The time', draft.minutes, 1)) / models.length)
      : {};
  return requests.map((request) => {
    const { model, setup, budget } = request;
    return { model, setup, budget, outline: cells[0]?.outline, ...planRun({ ...request, ...fitted }) };
  });
}

export function runsFor(plans: ModelPlan[], { device, sources }: Workspace): Run[] {
  return plans.map(({ setup, suite, budget, outline }) =>
    newRun({
      ...setup,
      suite,
      modes: MODE_CHOICES[draft.modes],
      budget,
      seed: draft.seed ?? 0,
      sources: sources.list
        .filter(({ id }) => suite.cells.some((cell) => sourceIdsOf(cell).includes(id)))
        .map(({ id, name }) => ({ id, name, ...(outline && { outline }) })),
      device,
    }),
  );
}

/** A box that the form hides for this engine does not count. */
export function draftSetup(model: Model, isChosen: boolean): Setup {
  const { label, kvCache, extraBody, quantization, ...shared } = draft.setup;
  const byEngine = { gguf: { kvCache }, endpoint: { extraBody, quantization }, webllm: {} };
  return { ...readSetup({ ...shared, ...(isChosen && { label, ...byEngine[model.engine] }) }), model };
}

function draftBudget(model: Model, modes: Mode[]): number {
  const isGiven = draft.budget.trim() !== '' && modes.includes('reasoning');
  return isGiven ? parseTokens(draft.budget) : defaultBudget(model, modes);
}

function checkWhole(name: string, value: number | null, least: number): number {
  if (value !== null && Number.isSafeInteger(value) && value >= least) return value;
  throw new InputError(`${name} must be a whole number, ${least} or more.`);
}
