import { InputError } from '../../core/input-error.ts';
import type { Run } from '../../core/records/run.ts';
import { makeCell } from '../../core/tasks/cell.ts';
import { parseCount } from '../../core/tasks/settings.ts';
import type { Device } from '../../engines/device/device.ts';
import type { Model } from '../../engines/model.ts';
import { planLimits } from '../../experiments/limits/plan.ts';
import { newRun } from '../../experiments/suite/new-run.ts';
import { defaultBudget } from '../../session/setup-defaults.ts';
import { draftSetup } from '../run/draft-plan.ts';
import { samplesWorker } from '../state/workers.ts';
import { limitsDraft } from './limits-draft.svelte.ts';

/** The search that the form describes. Throws an `InputError` that names the box at fault. */
export async function limitsRun(model: Model, device: Device): Promise<Run> {
  const { minutes, task, mode } = limitsDraft;
  if (minutes === null || !(minutes > 0)) throw new InputError('Give the minutes as a number above 0.');
  const typed = Object.entries(limitsDraft.settings).filter(([, value]) => value.trim() !== '');
  const settings = Object.fromEntries(typed.map(([name, value]) => [name, value.trim()]));
  const modes = [mode];
  const budget =
    (mode === 'reasoning' && countIn('Tokens a reply', limitsDraft.budget, 1)) || defaultBudget(model, modes);
  const asked = { model, modes, budget, device };
  const search = await planLimits(
    {
      ...asked,
      minutes,
      ...(task && { cells: [makeCell(task, { settings })], overDifficulty: limitsDraft.overDifficulty }),
      from: countIn('From', limitsDraft.from, 1),
      to: countIn('Up to', limitsDraft.to, 1),
    },
    samplesWorker(),
  );
  return newRun({
    ...draftSetup(model, true),
    ...asked,
    ...search,
    seed: countIn('Seed', limitsDraft.seed, 0) ?? 0,
  });
}

function countIn(box: string, text: string, least: number): number | undefined {
  if (text.trim() === '') return undefined;
  const count = parseCount(text);
  if (count !== undefined && count >= least) return count;
  throw new InputError(`"${box}" must be a whole number of at least ${least}, such as 12 or 8k.`);
}
