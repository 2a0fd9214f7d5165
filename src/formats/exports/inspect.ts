import { sha256 } from 'hash-wasm';
import { caveatsOf } from '../../core/analysis/caveats.ts';
import { summarizeCells } from '../../core/analysis/cells.ts';
import { taskOf } from '../../core/analysis/identity.ts';
import { withGaps } from '../../core/analysis/not-run.ts';
import { wasNotRun } from '../../core/analysis/why-missing.ts';
import { InputError } from '../../core/input-error.ts';
import { groupBy, sumOf } from '../../core/lists.ts';
import { plannedTrials, type Run, type RunRecord } from '../../core/records/run.ts';
import type { Trial } from '../../core/records/trial.ts';
import { parseId } from '../../core/tasks/sample-id.ts';
import { counted } from '../../core/words.ts';
import { shorten } from '../../display/format.ts';
import type { ExportFile } from './file.ts';
import { inspectHeader } from './inspect-header.ts';
import { inspectSample } from './inspect-sample.ts';
import { type Prompts, targetsOf } from './prompts.ts';

/** Inspect's viewer slows past 50 MB. */
const LOG_BYTES = 45e6;
/** Kept for each sample's prompt, so that even the fullest log shows its question. */
const LEAST_PROMPT_BYTES = 1500;

/** A log a task. Long prompts lose their middles to keep it viewable, and very many trials make it several parts. */
export async function inspectFiles(
  { run, trials }: RunRecord,
  prompts: Prompts,
  notify: (notice: string) => void,
  logBytes = LOG_BYTES,
): Promise<Iterable<ExportFile>> {
  if (trials.length === 0)
    throw new InputError('This run has no trials, so it has no logs. Resume it first.');
  const runId = (await sha256(run.id)).slice(0, 12);
  const time = run.createdAt.slice(0, 19).replaceAll(':', '-');
  let shortened = 0;

  /** Shortest first, so that what those leave of their share goes to the longer ones. */
  function* samplesOf(part: readonly Trial[]): Iterable<string> {
    let room = logBytes - sumOf(part, (trial) => bareBytes(run, trial));
    const lengths = new Map(part.map((trial) => [trial, parseId(trial.id).cell.tokens ?? 0]));
    const sorted = part.toSorted((a, b) => (lengths.get(a) ?? 0) - (lengths.get(b) ?? 0));
    for (const [place, trial] of sorted.entries()) {
      const prompt = prompts.of(trial);
      // A sample holds its prompt twice: as its input, and as its first message.
      const input = fitted(prompt.text, Math.max(room / (part.length - place), LEAST_PROMPT_BYTES) / 2);
      room -= 2 * jsonBytes(input);
      if (input !== prompt.text) shortened++;
      const sample = inspectSample(
        run,
        trial,
        input,
        targetsOf(trial, prompt),
        prompt.problem?.imported?.system,
      );
      yield `${place > 0 ? ',' : ''}\n${JSON.stringify(sample)}`;
    }
  }

  const caveats = caveatsOf({ runs: [run], trials });
  const isFinished = trials.length >= plannedTrials(run);
  const gapsByTask = groupBy(withGaps({ run, trials }).filter(wasNotRun), ({ id }) => taskOf(id));

  function* logOf(part: Trial[], title: string, logId: string, gaps: Trial[]): Iterable<string> {
    const header = inspectHeader({ run, trials: part }, title, logId, { isFinished, caveats, gaps });
    // Inspect's reader of headers stops at `samples`, so that comes last.
    yield `${JSON.stringify(header).slice(0, -1)},"samples":[`;
    yield* samplesOf(part);
    yield '\n]}\n';
  }

  function* files(): Iterable<ExportFile> {
    let logs = 0;
    for (const [task, cells] of groupBy(summarizeCells(trials), ({ cell }) => cell.task)) {
      const own = cells.flatMap((cell) => cell.trials);
      const parts = partsOf(run, own, logBytes);
      if (parts.length > 1)
        notify(`${task} is too large to view as one log, so it is in ${parts.length} parts.`);
      for (const [place, part] of parts.entries()) {
        const title = parts.length > 1 ? `${task} (part ${place + 1} of ${parts.length})` : task;
        const logId = `${runId}-${++logs}`;
        const suffix = parts.length > 1 ? `-part-${place + 1}` : '';
        const name = `${time}_${task.replaceAll('/', '-').slice(0, 100)}${suffix}_${runId}.json`;
        const gaps = place === parts.length - 1 ? gapsByTask.get(task) : undefined;
        yield { name, content: logOf(part, title, logId, gaps ?? []) };
      }
    }
    if (shortened > 0) {
      notify(`To keep the logs viewable, the middle of ${counted(shortened, 'long prompt')} is left out.`);
    }
  }
  return files();
}

function partsOf(run: Run, trials: readonly Trial[], logBytes: number): Trial[][] {
  const parts: Trial[][] = [];
  let size = Infinity;
  for (const trial of trials) {
    const bytes = bareBytes(run, trial) + LEAST_PROMPT_BYTES;
    if ((size += bytes) > logBytes) {
      parts.push([]);
      size = bytes;
    }
    parts.at(-1)?.push(trial);
  }
  return parts;
}

function fitted(text: string, bytes: number): string {
  let kept = text;
  for (let keep = text.length, size = jsonBytes(text); size > bytes && keep > 0; size = jsonBytes(kept)) {
    keep = Math.floor(keep * (bytes / size) * 0.98);
    kept = shorten(text, keep);
  }
  return kept;
}

function bareBytes(run: Run, trial: Trial): number {
  return jsonBytes(inspectSample(run, trial, '', [trial.sample?.target ?? '']));
}

const encoder = new TextEncoder();
const jsonBytes = (value: unknown): number => encoder.encode(JSON.stringify(value)).length;
