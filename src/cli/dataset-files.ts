import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { Option } from 'commander';
import { InputError, messageOf, quote } from '../core/input-error.ts';
import type { Run } from '../core/records/run.ts';
import { sourceIdsOf, type Sources } from '../core/tasks/source.ts';
import { ANSWER_READINGS, type AnswerReading, UnclearAnswers } from '../formats/datasets/answer-reading.ts';
import { blobFile, checkSize, type InputFile, isClutter } from '../formats/datasets/files/input-file.ts';
import type { LeftOut } from '../formats/datasets/questions.ts';
import { type Dataset, readDataset } from '../formats/datasets/read-dataset.ts';
import { protectInput, refuseIfInput } from './inputs.ts';
import { warn } from './streams.ts';

const REMEDIES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder. Check the path',
  EACCES: 'permission is denied. Make it readable',
};

export interface DatasetFlags {
  documents?: string;
  answers?: AnswerReading;
}

export const documentsOption = (): Option =>
  new Option(
    '--documents <DIR_OR_ZIP>',
    "the text, PDF, Word, Excel or HTML files that the dataset's questions are about",
  );

export const answersOption = (): Option =>
  new Option('--answers <AS>', "how the dataset's answers are meant, where that is unclear").choices(
    Object.keys(ANSWER_READINGS),
  );

/** Without a dataset, its flags would do nothing. */
export function checkDatasetFlags(flags: DatasetFlags & { dataset?: string }): void {
  const stray = (['documents', 'answers'] as const).find((name) => flags[name] !== undefined);
  if (stray && flags.dataset === undefined)
    throw new InputError(`--${stray} belongs to a dataset. Give --dataset too.`);
}

/**
 * Reads a dataset as the page does, and prints its notices and the questions left out on standard error.
 * Either path may be a file, a folder or a zip; `file` may be `-`. `out` must be none of the files.
 * If `run` was made when these files were read otherwise, they are read in that way.
 */
export async function loadDataset(
  file: string,
  { documents, answers }: DatasetFlags = {},
  { out, run }: { out?: string; run?: Run } = {},
): Promise<Dataset> {
  const files = await filesAt(file);
  // The table may lie in the folder of its documents.
  const others = documents === undefined ? [] : await filesAt(documents, new Set([await realOrSame(file)]));
  if (out !== undefined) await refuseIfInput(out);
  const options = { documents: others, characterMaps, answers };
  let reading = await readDataset(files, options).catch(nameTheFlag);
  if (run && !isRunOf(run, reading.source)) {
    const earlier = await readDataset(files, { ...options, asFirstRelease: true }).catch(() => undefined);
    if (earlier && isRunOf(run, earlier.source)) {
      reading = earlier;
      warn(
        'The dataset is read as when this run began: markup, system messages and citations may be part of its prompts.',
      );
    }
  }
  const { source, notices, leftOut } = reading;
  for (const question of leftOut) warn(describe(question));
  if (leftOut.length > 0) {
    warn(
      `Questions left out for missing or unreadable documents: ${leftOut.length} of ${leftOut.length + source.questions.length}.`,
    );
  }
  for (const notice of notices) warn(notice);
  return source;
}

const isRunOf = ({ suite }: Run, { id }: Dataset): boolean => suite.cells.flatMap(sourceIdsOf).includes(id);

/** As `loadDataset`, but any other dataset than the run's is refused. */
export async function loadDatasetOf(
  run: Run,
  file: string,
  flags: DatasetFlags,
  out?: string,
): Promise<Sources> {
  const dataset = await loadDataset(file, flags, { out, run });
  if (isRunOf(run, dataset)) return new Map([[dataset.id, dataset]]);
  throw new InputError(
    'This run is not of that dataset. Give the file and documents that it was run on. If an earlier release ran it, add --answers values.',
  );
}

function nameTheFlag(thrown: unknown): never {
  if (!(thrown instanceof UnclearAnswers)) throw thrown;
  const flags = thrown.readings.map((reading) => `--answers ${reading} (${ANSWER_READINGS[reading]})`);
  throw new InputError(`${thrown.message} Give ${flags.join(' or ')}.`);
}

function describe({ place, question, missing, cause }: LeftOut): string {
  if (cause) return `${place}, ${quote(question)}, is left out. ${cause}`;
  const names = missing.map((name) => JSON.stringify(name)).join(', ');
  return `${place}, ${quote(question)}, is left out: ${names ? `missing ${names}` : 'it has no context'}.`;
}

export function characterMaps(filename: string): Promise<Uint8Array> {
  return readFile(createRequire(import.meta.url).resolve(`pdfjs-dist/cmaps/${basename(filename)}`));
}

const realOrSame = (path: string): Promise<string> => realpath(path).catch(() => path);

class Unreadable extends InputError {}

/** `seen` holds real paths to pass over, which also ends a loop of links. */
async function filesAt(
  location: string,
  seen = new Set<string>(),
  path = basename(resolve(location)),
): Promise<InputFile[]> {
  const refuse = (thrown: NodeJS.ErrnoException): never => {
    throw new Unreadable(
      `Cannot read ${JSON.stringify(location)}: ${REMEDIES[thrown.code ?? ''] ?? messageOf(thrown)}.`,
    );
  };
  await protectInput(location);
  if (location === '-') return [await standardInput()];
  const entry = await stat(location).catch(refuse);
  const real = await realOrSame(location);
  if (seen.has(real)) return [];
  if (!entry.isDirectory())
    return [{ path, size: entry.size, bytes: () => readFile(location).catch(refuse) }];
  seen.add(real);
  const found: InputFile[][] = [];
  for (const name of await readdir(location).catch(refuse)) {
    // A folder that the user named counts even if it is hidden.
    const inside = `${path.replace(/^\.+/, '')}/${name}`;
    if (isClutter(name)) continue;
    // A broken link, say, is a fault only for the questions that need it.
    const unreadable = (thrown: unknown): InputFile[] => {
      if (!(thrown instanceof Unreadable)) throw thrown;
      return [{ path: inside, size: 0, bytes: () => Promise.reject(thrown) }];
    };
    found.push(await filesAt(join(location, name), seen, inside).catch(unreadable));
  }
  return found.flat();
}

async function standardInput(): Promise<InputFile> {
  const chunks: Buffer<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer<ArrayBuffer>>) {
    checkSize([{ size: (size += chunk.length) }], 'The input');
    chunks.push(chunk);
  }
  return blobFile('standard input', new Blob(chunks));
}
