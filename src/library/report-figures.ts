import { type Accuracy, accuracyOf } from '../core/analysis/accuracy.ts';
import { caveatsOf } from '../core/analysis/caveats.ts';
import { type CellSummary, summarizeCells } from '../core/analysis/cells.ts';
import { type DatasetSummary, type Group, summarizeDatasets } from '../core/analysis/dataset-groups.ts';
import { type EffectiveLength, variantLengths } from '../core/analysis/effective-length.ts';
import type { Possible } from '../core/analysis/missing.ts';
import { buildsOf, type Pool, poolBySetup } from '../core/analysis/pool.ts';
import { sentInWords } from '../core/analysis/setup-words.ts';
import { type Skill, skillOf } from '../core/analysis/skill.ts';
import { confounds, unpooledWarning } from '../core/analysis/warnings.ts';
import { type WhyMissing, whyMissing } from '../core/analysis/why-missing.ts';
import { distinct } from '../core/lists.ts';
import { datasetOf, type RunRecord, type RunSource } from '../core/records/run.ts';
import { quantizationOf, type Setup, setupSchema } from '../core/records/setup.ts';
import type { Mode, Settings } from '../core/tasks/task.ts';
import { type LimitRow, limitRow, limitsOf } from '../experiments/limits/limits.ts';

interface Variant {
  model: string;
  task: string;
  version: number;
  /** Those that differ from the task's defaults. */
  settings: Settings;
  mode: Mode;
  /** Only for a dataset: its name. */
  dataset?: string;
}

export interface ReportCell extends Variant, Possible, WhyMissing {
  tokens: number | null;
  scored: number;
  correct: number;
  /** All that have no score: those of `WhyMissing`, and `notRun`. */
  missing: number;
  notRun: number;
  accuracy: number | null;
  low: number | null;
  high: number | null;
  chance: number | null;
  shortcut: number | null;
  /** Only where the task asks for a probability. */
  skill?: Skill;
}

export type ReportLength = Variant &
  Pick<EffectiveLength, 'status' | 'tokens' | 'low' | 'high' | 'longest' | 'missing'> & {
    /** Only where it is of one group of a dataset's questions. */
    group?: Group;
  };

/** The questions of a dataset that share a length, which is then in `tokens`, or the value of a column. */
export type ReportGroup = Variant & Group & Omit<Accuracy, 'shortcut'> & { tokens: number | null };

export interface ReportSetup extends Omit<Setup, 'model'> {
  /** As in the rows. */
  model: string;
  modelId: string;
  engine: string;
  quantization: string;
  /** Null without `reasoning` mode. */
  budget: number | null;
  builds: string[];
  /** How the replies were really drawn. */
  sent: string;
  runs: string[];
}

/** What `report --json` prints, so no field may be renamed or removed. */
export interface Report {
  cells: ReportCell[];
  groups: ReportGroup[];
  effectiveLengths: ReportLength[];
  /** Of the runs that are searches, which have no `effectiveLengths`. */
  limits: (LimitRow & { model: string })[];
  setups: ReportSetup[];
  /** What a reader should know, a sentence or two each. */
  caveats: string[];
}

/** The runs of one set-up pool, and a sample that was run twice counts once. */
export function reportOf(records: readonly RunRecord[]): Report {
  const pools = poolBySetup(records);
  const models = pools.map(({ name, runs, trials }) => ({
    name,
    sources: runs.flatMap(({ sources = [] }) => sources),
    cells: summarizeCells(trials, runs),
    datasets: summarizeDatasets(trials, runs),
    isSearch: runs[0].search !== undefined,
  }));
  return {
    cells: models.flatMap(({ name, cells, sources }) => cells.map((cell) => cellRow(name, cell, sources))),
    groups: models.flatMap(({ name, datasets }) => datasets.flatMap((one) => groupRows(name, one))),
    effectiveLengths: models.flatMap(({ name, cells, datasets, isSearch }) => [
      ...variantLengths(isSearch ? [] : cells).map((one) => ({
        model: name,
        ...one.variant,
        mode: one.mode,
        ...lengthFigures(one),
      })),
      ...datasets.flatMap((one) =>
        one.curves.flatMap(({ group, effective }) =>
          effective ? { ...datasetVariant(name, one), group, ...lengthFigures(effective) } : [],
        ),
      ),
    ]),
    limits: pools
      .filter(({ runs }) => runs[0].search)
      .flatMap((pool) => limitsOf(pool).map((limit) => ({ model: pool.name, ...limitRow(limit) }))),
    setups: pools.map(setupRow),
    caveats: caveatsOn(pools, records.length),
  };
}

function caveatsOn(pools: readonly Pool[], runs: number): string[] {
  const named = (pool: Pool): string[] =>
    caveatsOf(pool).map((caveat) => (pools.length > 1 ? `${pool.name}: ${caveat}` : caveat));
  return [...pools.flatMap(named), ...unpooledWarning(pools), ...(runs > 1 ? confounds(pools) : [])];
}

function setupRow({ name, model, runs, trials }: Pool): ReportSetup {
  const reasoning = runs.find(({ modes }) => modes.includes('reasoning'));
  return {
    ...setupSchema.parse(reasoning ?? runs[0]),
    model: name,
    modelId: model.id,
    engine: model.engine,
    quantization: quantizationOf(runs[0]),
    budget: reasoning?.budget ?? null,
    builds: buildsOf({ trials }),
    sent: sentInWords(trials),
    runs: distinct(runs.map(({ id }) => id)),
  };
}

function lengthFigures({
  status,
  tokens,
  low,
  high,
  longest,
  missing,
}: EffectiveLength): Omit<ReportLength, keyof Variant> {
  return { status, tokens, low, high, longest, missing };
}

function datasetVariant(
  model: string,
  { name, cell: { task, version, settings }, mode }: DatasetSummary,
): Variant {
  return { model, task, version, settings, mode, dataset: name };
}

function groupRows(model: string, dataset: DatasetSummary): ReportGroup[] {
  return dataset.groups.map(({ column, value, tokens, figures }) => {
    const { scored, correct, missing, accuracy, least, most, low, high, chance } = figures;
    const counts = { scored, correct, missing, accuracy, least, most, low, high, chance };
    return { ...datasetVariant(model, dataset), column, value, tokens, ...counts };
  });
}

function cellRow(model: string, summary: CellSummary, sources: readonly RunSource[]): ReportCell {
  const { cell, mode, trials, scored, correct, missing, notRun } = summary;
  const { task, version, settings, tokens } = cell;
  const counts = { scored, correct, missing, notRun, ...whyMissing(trials) };
  const isSkill = summary.measure === 'skill';
  const { accuracy, least, most, low, high, chance, shortcut } = isSkill ? accuracyOf(trials) : summary;
  const row = {
    model,
    task,
    version,
    settings,
    mode,
    dataset: datasetOf(cell, sources)?.name,
    tokens,
    ...counts,
    accuracy,
    least,
    most,
    low,
    high,
    chance,
    shortcut,
  };
  return isSkill ? { ...row, skill: skillOf(trials) } : row;
}
