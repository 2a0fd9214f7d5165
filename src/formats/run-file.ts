import type { z } from 'zod';
import { InputError, quote } from '../core/input-error.ts';
import { MAXIMUMS } from '../core/maximums.ts';
import { datasetName, plannedTrials, type Run, type RunRecord, runSchema } from '../core/records/run.ts';
import { nameOf } from '../core/records/setup.ts';
import { type Trial, trialKey, trialSchema } from '../core/records/trial.ts';
import { oldSearchSchema, runOfSearch } from '../core/records/version-1-search.ts';
import { datedName } from './file-names.ts';
import { faultOf } from './run-file-checks.ts';
import { decodeText } from './text.ts';

const FORMAT = 'longtrack-run';
/** Version 2 only adds optional fields, but a release that dropped them would misname what was tested. */
const VERSION = 2;
const CHOOSE = 'Choose a file that Longtrack exported, ending in .longtrack.jsonl.';
const REPAIR = 'Export the run again, or repair that line.';

export interface ReadRun {
  record: RunRecord;
  /** What was dropped, a sentence each. */
  notices: string[];
}

/** The file's lines, each with its newline. */
export function* writeRunFile({ run, trials }: RunRecord): Iterable<string> {
  yield `${JSON.stringify({ format: FORMAT, version: VERSION, ...run })}\n`;
  for (const trial of trials) yield `${JSON.stringify(trial)}\n`;
}

/** Such as `2026-01-02-030405-smollm2-135m-quick.longtrack.jsonl`, for the extension `longtrack.jsonl`. */
export function runFileName(run: Run, extension: string): string {
  return datedName(run.createdAt, [nameOf(run), datasetName(run) ?? run.suite.name], extension);
}

/** Throws an `InputError` that names the line and the field at fault. */
export function readRunFile(bytes: Uint8Array): ReadRun {
  const lines = linesOf(bytes);
  const first = lines.findIndex(hasText);
  const last = lines.findLastIndex(hasText);
  const opening = parseJson(lines[first] ?? '');
  if (fieldsOf(opening).format === 'longtrack-search') {
    return { record: runOfSearch(checked(oldSearchSchema, opening, first + 1), undefined), notices: [] };
  }
  const run = readHeader(lines[first], first + 1);
  checkTrials(plannedTrials(run));
  const trials = new Map<string, Trial>();
  const notices: string[] = [];

  for (let index = first + 1; index <= last; index++) {
    const line = lines[index] ?? '';
    if (!hasText(line)) continue;
    const value = parseJson(line);
    if (value === undefined && index === last && isTorn(line, index < lines.length - 1)) {
      notices.push(`The last line (${index + 1}) was cut short, so its trial was dropped.`);
      break;
    }
    const trial = readTrial(value, index + 1);
    trials.set(trialKey(trial), trial);
    checkTrials(trials.size);
  }
  return { record: { run, trials: [...trials.values()] }, notices };
}

function checkTrials(count: number): void {
  if (count <= MAXIMUMS.runTrials) return;
  throw new InputError(
    `The file is past the limit of ${MAXIMUMS.runTrials} trials in a run. Split the suite.`,
  );
}

function linesOf(bytes: Uint8Array): string[] {
  if (bytes.length > MAXIMUMS.importBytes) {
    throw new InputError(
      `The file is past the limit of ${MAXIMUMS.importBytes / 2 ** 20} MiB for an import.`,
    );
  }
  const magic = String.fromCharCode(...bytes.subarray(0, 4));
  if (magic === 'PK\x03\x04' || magic.startsWith('\x1f\x8b')) {
    throw new InputError(`This is an archive or a spreadsheet, not a run file. ${CHOOSE}`);
  }
  if (magic === 'GGUF') throw new InputError(`This is a model, not a run file. ${CHOOSE}`);
  // A whole line ends in ASCII. Anything after that is torn, perhaps inside a character.
  const end = bytes.findLastIndex((byte) => byte < 0x80) + 1;
  return decodeText(bytes.subarray(0, end)).split(/\r\n|\n|\r/);
}

function hasText(line: string): boolean {
  return /\S/.test(line);
}

/** A line with its closing brace and its newline was written whole, and so was damaged later. */
function isTorn(line: string, hasNewline: boolean): boolean {
  // After a crash, a file system can leave zeros where the last write should be.
  return /^\s*[{\0]/.test(line) && !(hasNewline && /},?$/.test(line.trimEnd()));
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

function readHeader(line: string | undefined, number: number): Run {
  if (line === undefined) throw new InputError(`The file is empty. ${CHOOSE}`);
  const header = fieldsOf(parseJson(line));
  if (header.format !== FORMAT) throw new InputError(notAHeader(line, header, number));
  const { version, release } = header;
  if (typeof version === 'number' && version > VERSION) {
    const writer = typeof release === 'string' ? `, from Longtrack ${quote(release)}` : '';
    throw new InputError(
      `This run file is version ${version}${writer}, and this release reads version ${VERSION}. Update Longtrack.`,
    );
  }
  if (version !== 1 && version !== VERSION) throw lineError(number, 'version', 'expected the number 1 or 2');
  return checked(runSchema, header, number);
}

function notAHeader(line: string, fields: Record<string, unknown>, number: number): string {
  if (line.includes(FORMAT) && !('format' in fields)) {
    return `Line ${number}, the header, is cut short or is not one JSON object. ${REPAIR}`;
  }
  if ('outcome' in fields && 'mode' in fields) {
    return `Line ${number} is a trial: the header that should come before it is missing. Export the run again.`;
  }
  if ('input' in fields && 'target' in fields) return `This file holds samples, not a run. ${CHOOSE}`;
  if (/^\s*[[{]\s*$/.test(line)) {
    return `This is indented JSON, but a run file has one object on each line. ${CHOOSE}`;
  }
  if (/^[^[{].*[,;\t]"?outcome\b/.test(line)) {
    return `This is a CSV export, which holds too little to rebuild a run. ${CHOOSE}`;
  }
  return `This is not a Longtrack run file. ${CHOOSE}`;
}

function readTrial(value: unknown, number: number): Trial {
  if (value === undefined) throw new InputError(`Line ${number} is not valid JSON. ${REPAIR}`);
  if (fieldsOf(value).format === FORMAT) {
    throw new InputError(`Line ${number} starts a second run. Keep each run in a file of its own.`);
  }
  const trial = checked(trialSchema, value, number);
  const fault = faultOf(trial);
  if (fault) throw lineError(number, fault.field, fault.problem);
  return trial;
}

function checked<T>(schema: z.ZodType<T>, value: unknown, number: number): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path = [], message = '' } = result.error.issues[0] ?? {};
  if (path.length === 0) throw new InputError(`Line ${number} is not a JSON object. ${REPAIR}`);
  const absent = path.reduce((parent, key) => fieldsOf(parent)[String(key)], value) === undefined;
  throw lineError(number, path.join('.'), absent ? 'it is missing' : message.replace(/^Invalid \w+: /, ''));
}

function lineError(number: number, field: string, problem: string): InputError {
  return new InputError(`Line ${number}, field ${quote(field)}: ${problem}. ${REPAIR}`);
}
