import type { Division } from '../core/analysis/compare/compare-parts.ts';
import { knownTask, questionOf } from '../core/analysis/identity.ts';
import { datasetName, datasetOf, plannedTrials, type Run, type RunSource } from '../core/records/run.ts';
import { quantizationOf, type Setup } from '../core/records/setup.ts';
import type { Outcome } from '../core/scoring/verdict.ts';
import { allTasks } from '../core/tasks/registry.ts';
import { type Cell, parseId } from '../core/tasks/sample-id.ts';
import type { Capability, Diagnosis } from '../core/tasks/task.ts';
import { whole } from '../core/words.ts';
import type { Model } from '../engines/model.ts';
import { length } from './format.ts';

export const OUTCOME_LABELS: Record<Outcome, string> = {
  correct: 'Correct',
  wrong: 'Wrong',
  no_answer: 'No answer',
  out_of_budget: 'Out of budget',
  too_long: 'Too long',
  error: 'Error',
  unjudged: 'Not judged',
};

export const CAPABILITY_LABELS: Record<Capability, string> = {
  recall: 'Recall',
  tracking: 'State tracking',
  pattern: 'Pattern learning',
  documents: 'Across documents',
};

export const curveLabel = ({
  capability,
  isGrowing,
}: {
  capability: Capability;
  isGrowing: boolean;
}): string => `${CAPABILITY_LABELS[capability]}${isGrowing ? ', with changes that grow' : ''}`;

/** An imported run can name a task that this release does not have. */
export const taskTitle = (id: string): string => allTasks().find((task) => task.id === id)?.title ?? id;

/** What the labels of a cell need to call a dataset, or a text of the user's, by its name. */
type Named = readonly RunSource[] | undefined;

/** A task's id, or a dataset's name. */
export const cellName = (cell: Pick<Cell, 'task' | 'settings'>, sources?: Named): string =>
  datasetOf(cell, sources)?.name ?? cell.task;

export const cellTitle = (cell: Cell, sources?: Named): string =>
  datasetOf(cell, sources)?.name ?? taskTitle(cell.task);

export function cellSettings(cell: Cell, sources?: Named): string {
  const { settings, tokens } = cell;
  if (datasetOf(cell, sources)) return 'dataset';
  // A module's hash is for telling runs apart, and says nothing to a reader.
  const parts = Object.entries(settings)
    .filter(([name]) => name !== 'module')
    .map(([name, value]) => `${name}=${sources?.find(({ id }) => id === value)?.name ?? value}`);
  return [...parts, ...(tokens === null ? [] : [`${length(tokens)} tokens`])].join(', ') || 'defaults';
}

/** With its difficulty even at the default, so that a list of cells reads 1, 4, 16 steps and not 1, 4, "defaults". */
export function cellInFull(cell: Cell, sources?: Named): string {
  const task = knownTask(cell);
  const usual = task?.settings[task.difficulty]?.default;
  if (!task || usual === undefined) return cellSettings(cell, sources);
  return cellSettings({ ...cell, settings: { [task.difficulty]: usual, ...cell.settings } }, sources);
}

export const cellLabel = (cell: Cell, sources?: Named): string =>
  `${cellName(cell, sources)} (${cellSettings(cell, sources)})`;

/** The user's own id for a dataset's question, or else the sample's index. */
export const sampleLabel = (id: string, sources?: Named): string =>
  questionOf(id, sources)?.id ?? `#${parseId(id).index}`;

/** As `cellInFull`, or for a dataset's question its length and groups. */
export function sampleDetails(id: string, sources?: Named): string {
  const { tokens, groups = {} } = questionOf(id, sources) ?? {};
  const parts = [...(tokens ? [`${length(tokens)} tokens`] : []), ...Object.values(groups).filter(Boolean)];
  return parts.join(', ') || cellInFull(parseId(id).cell, sources);
}

/** What a run asked: a search, a suite, or a dataset by its name. */
export function suiteLabel(run: Run): string {
  return run.search ? 'Limits' : (datasetName(run) ?? `The ${run.suite.name} suite`);
}

export const runInWords = (run: Run): string => `${suiteLabel(run)}, in ${run.modes.join(' and ')} mode`;

/** A search has no planned number. */
export const outOfPlanned = (count: number, run: Run): string =>
  run.search ? whole(count) : `${whole(count)} of ${whole(plannedTrials(run))}`;

/** An imported file can hold any text as an id. */
export function sampleTitle(id: string): string {
  try {
    const { cell, index } = parseId(id);
    return `${taskTitle(cell.task)} (${cellSettings(cell)}), sample ${index}`;
  } catch {
    return id;
  }
}

/** The build, and in a word each what was set around it. */
export function setupLabel(setup: Setup, build = buildLabel(setup.model)): string {
  const { model, kvCache, system, sampling, extraBody } = setup;
  const quantization = quantizationOf(setup);
  const notes = [
    model.engine === 'endpoint' && quantization !== 'unknown' && quantization,
    kvCache && `${kvCache} cache`,
    system !== undefined && 'system prompt',
    sampling && 'own sampling',
    extraBody && 'extra fields',
  ];
  return [build, ...notes.filter(Boolean)].join(', ');
}

export const buildLabel = ({ engine, quantization, source }: Model): string =>
  `${engine}, ${source.kind === 'endpoint' ? new URL(source.url).host : quantization}`;

/** `wrong_variable` reads "Wrong variable". */
export function inWords(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll(/[_-]/g, ' ');
}

const QUOTED_CHARACTERS = 160;

/** A prompt does not number its steps, so the one that a diagnosis names is quoted from it. */
export function diagnosisInWords({ detail, span }: Diagnosis, prompt: string | null | undefined): string {
  const line =
    span &&
    prompt
      ?.slice(...span)
      .trim()
      .replaceAll('\n', '; ')
      .replace(/\.$/, '');
  if (!line) return detail;
  const quoted = line.length > QUOTED_CHARACTERS ? `${line.slice(0, QUOTED_CHARACTERS)}…` : line;
  return detail.replace(/\b(a related line after )?step \d+/, () => `the line “${quoted}”`);
}

const GROUP_LABELS = new Map([...Object.entries(CAPABILITY_LABELS), ['ladder', 'The ladder']]);

/** A capability, the ladder, or `all`. */
export const groupLabel = (group: string): string => GROUP_LABELS.get(group) ?? inWords(group);

export function partLabel({ by, name, tokens }: Omit<Division, 'pairs'>): string {
  if (by === 'length') return tokens ? `${name} tokens` : 'Unpadded';
  return by === 'mode' ? `${inWords(name)} mode` : groupLabel(name);
}
