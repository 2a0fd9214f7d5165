import type { RunRecord } from '../records/run.ts';
import { quantizationOf, type Setup, setupSchema } from '../records/setup.ts';
import type { Mode, Settings } from '../tasks/task.ts';
import { accuracyOf } from './accuracy.ts';
import { caveatsOf } from './caveats.ts';
import { type CellSummary, summarizeCells } from './cells.ts';
import { type EffectiveLength, variantLengths } from './effective-length.ts';
import { type LimitRow, limitRow, limitsOf } from './limits/limits.ts';
import { distinct } from './lists.ts';
import type { Possible } from './missing.ts';
import { buildsOf, type Pool, poolBySetup } from './pool.ts';
import { sentInWords } from './setup-words.ts';
import { type Skill, skillOf } from './skill.ts';
import { confounds, unpooledWarning } from './warnings.ts';
import { type WhyMissing, whyMissing } from './why-missing.ts';

interface Variant {
  model: string;
  task: string;
  version: number;
  /** Those that differ from the task's defaults. */
  settings: Settings;
  mode: Mode;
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
  Pick<EffectiveLength, 'status' | 'tokens' | 'low' | 'high' | 'longest' | 'missing'>;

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
    cells: summarizeCells(trials, runs),
    isSearch: runs[0].search !== undefined,
  }));
  return {
    cells: models.flatMap(({ name, cells }) => cells.map((cell) => cellRow(name, cell))),
    effectiveLengths: models.flatMap(({ name, cells, isSearch }) =>
      variantLengths(isSearch ? [] : cells).map(
        ({ variant, mode, status, tokens, low, high, longest, missing }) => {
          return { model: name, ...variant, mode, status, tokens, low, high, longest, missing };
        },
      ),
    ),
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

function cellRow(model: string, summary: CellSummary): ReportCell {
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
