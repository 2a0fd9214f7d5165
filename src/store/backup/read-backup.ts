import { InputError, quote } from '../../core/input-error.ts';
import { MAXIMUMS } from '../../core/maximums.ts';
import { type Trial, trialKey } from '../../core/records/trial.ts';
import type { Source } from '../../core/tasks/source.ts';
import { sourceHasher } from '../../formats/datasets/source-id.ts';
import { faultOf } from '../../formats/run-file-checks.ts';
import { FORMAT, type Item, type Line, lineSchema, VERSION } from './backup.ts';
import { encodingOf, numberedLines } from './lines.ts';

const CHOOSE = 'Choose a file from the Storage page, ending in .longtrack-backup.jsonl.';
const REMEDY = 'Use another copy of the backup, or make a new one.';
const HEAD_BYTES = 4096;

const ELSEWHERE: Record<string, string> = {
  'longtrack-run': 'This is one run, not a backup. Import it on the Results page.',
  'longtrack-speed': 'This is a speed result, not a backup. Import it on the Hardware page.',
  'longtrack-talk': 'This is a talk, not a backup. Import it on the Demo page.',
};

const damaged = (cause: string): InputError => new InputError(`${cause}. ${REMEDY}`);

/** Gives one item at a time. It throws an `InputError` at the first fault, which may be on the last line. */
export async function* readBackup(file: Blob, onRead?: (bytes: number) => void): AsyncGenerator<Item> {
  await requireBackup(file);
  let open: Item | undefined;
  let count = -1;
  let hasEnded = false;
  for await (const [text, number] of numberedLines(file, onRead)) {
    if (hasEnded) throw damaged(`Line ${number} comes after the end of the backup`);
    if (count++ < 0) {
      checkHeader(text);
      continue;
    }
    const line = readLine(text, number);
    if (line.kind === 'trial' || line.kind === 'question') {
      addTo(open, line, number);
      continue;
    }
    if (open) yield await completed(open);
    if (line.kind !== 'end') open = itemOf(line);
    else if (line.value === count - 1) hasEnded = true;
    else throw damaged(`The backup should have ${line.value} records, and has ${count - 1}`);
  }
  if (!hasEnded) throw damaged('The backup is cut short: its last line is missing');
}

/** From its first bytes, because a model chosen by mistake may run for gigabytes without a line's end. */
async function requireBackup(file: Blob): Promise<void> {
  const bytes = await file.slice(0, HEAD_BYTES).arrayBuffer();
  const head = new TextDecoder(await encodingOf(file)).decode(bytes);
  if (file.size <= HEAD_BYTES && head.trim() === '') throw new InputError(`The file is empty. ${CHOOSE}`);
  if (head.startsWith('PK'))
    throw new InputError('This is an archive. Unpack it, and choose the backup in it.');
  const format = /"format"\s*:\s*"(longtrack-\w+)"/.exec(head)?.[1] ?? '';
  if (format !== FORMAT)
    throw new InputError(ELSEWHERE[format] ?? `This is not a Longtrack backup. ${CHOOSE}`);
}

function parsed(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged(`${what} is cut short, or is not one JSON object`);
  }
}

function checkHeader(text: string): void {
  const { format, version } = (parsed(text, 'The first line') ?? {}) as Record<string, unknown>;
  if (typeof version === 'number' && version > VERSION) {
    throw new InputError(
      `This backup is version ${version}, and this release reads version ${VERSION}. Update Longtrack.`,
    );
  }
  if (format !== FORMAT || (version !== 1 && version !== VERSION))
    throw damaged('The first line is not the header of a backup');
}

function readLine(text: string, number: number): Line {
  const { data, error } = lineSchema.safeParse(parsed(text, `Line ${number}`));
  const at = (field: string, problem: string): InputError =>
    damaged(`Line ${number}${field && `, field ${quote(field)}`}: ${problem}`);
  if (!data) {
    const { path = [], message = '' } = error.issues[0] ?? {};
    throw at(path.join('.'), message.replace(/^Invalid \w+: /, ''));
  }
  const fault = data.kind === 'trial' && faultOf(data.value);
  if (fault) throw at(`value.${fault.field}`, fault.problem);
  return data;
}

function itemOf(line: Exclude<Line, { kind: 'trial' | 'question' | 'end' }>): Item {
  if (line.kind === 'run') return { kind: 'run', value: { run: line.value, trials: [] } };
  if (line.kind !== 'text' && line.kind !== 'dataset') return line;
  const { id, name, addedAt } = line.value;
  const value: Source =
    line.kind === 'text'
      ? { id, name, kind: 'text', text: line.value.text }
      : { id, name, kind: 'dataset', questions: [] };
  return { kind: 'source', value, addedAt };
}

function addTo(open: Item | undefined, line: Line, number: number): void {
  let size: number;
  if (line.kind === 'trial' && open?.kind === 'run') size = open.value.trials.push(line.value);
  else if (line.kind === 'question' && open?.kind === 'source' && open.value.kind === 'dataset') {
    size = open.value.questions.push(line.value);
  } else throw damaged(`Line ${number} is a ${line.kind} out of its place`);
  if (size > MAXIMUMS.runTrials) throw damaged(`Line ${number} is past the limit of 1,000,000 ${line.kind}s`);
}

async function completed(item: Item): Promise<Item> {
  if (item.kind === 'run') {
    const trials = new Map<string, Trial>(item.value.trials.map((trial) => [trialKey(trial), trial]));
    return { kind: 'run', value: { run: item.value.run, trials: [...trials.values()] } };
  }
  if (item.kind !== 'source') return item;
  // Runs name a source by its content, so other content under that id would change their samples.
  const source = item.value;
  const hasher = await sourceHasher();
  if (source.kind === 'text') hasher.addText(source.text);
  else source.questions.forEach(hasher.addQuestion);
  const isEmpty = source.kind === 'dataset' && source.questions.length === 0;
  if (isEmpty || hasher.id() !== source.id) {
    throw damaged(`The ${source.kind} ${quote(source.name)} has been changed since it was backed up`);
  }
  return item;
}
