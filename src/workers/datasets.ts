import { expose } from 'comlink';
import { InputError } from '../core/input-error.ts';
import type { Source } from '../core/tasks/source.ts';
import { type AnswerReading, UnclearAnswers } from '../formats/datasets/answer-reading.ts';
import { AA_LCR, downloadAaLcr } from '../formats/datasets/download.ts';
import { blobFile } from '../formats/datasets/files/input-file.ts';
import { type Preview, previewDataset, previewText } from '../formats/datasets/preview.ts';
import type { ReadProgress } from '../formats/datasets/progress.ts';
import { readDataset } from '../formats/datasets/read-dataset.ts';
import { readOwnText } from '../formats/datasets/read-text.ts';
import { openStore } from '../store/open-store.ts';
import type { SavedSource } from '../store/store.ts';

export interface ChosenFile {
  path: string;
  file: File;
}

export type ReadRequest =
  { kind: Source['kind']; files: ChosenFile[]; answers?: AnswerReading } | { kind: 'aa-lcr'; hub: string };

/** Why the user must say how the answers are meant. An error would lose its fields on the way to the page. */
export interface AnswersQuestion {
  cause: string;
  readings: readonly AnswerReading[];
}

const CHARACTER_MAPS = import.meta.glob<string>('/node_modules/pdfjs-dist/cmaps/*.bcmap', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
  exhaustive: true,
});

async function characterMaps(filename: string): Promise<Uint8Array> {
  const url = CHARACTER_MAPS[`/node_modules/pdfjs-dist/cmaps/${filename}`];
  const response = url === undefined ? undefined : await fetch(url);
  if (!response?.ok) throw new Error(`No character map ${filename}.`);
  return new Uint8Array(await response.arrayBuffer());
}

const store = openStore();
let stopper = new AbortController();
/** What was read last. It stays here until it is stored, since it can be too large for the page's thread. */
let pending: Source | undefined;

function discard(): void {
  stopper.abort();
  pending = undefined;
}

function asQuestion(thrown: unknown): AnswersQuestion {
  if (!(thrown instanceof UnclearAnswers)) throw thrown;
  return { cause: thrown.message, readings: thrown.readings };
}

const api = {
  /** Also cancels a reading that is under way. */
  discard,

  async read(
    request: ReadRequest,
    onProgress: (progress: ReadProgress) => void,
  ): Promise<Preview | AnswersQuestion> {
    discard();
    const { signal } = (stopper = new AbortController());
    const options = { signal, onProgress, characterMaps };
    const files =
      request.kind === 'aa-lcr'
        ? await downloadAaLcr(request.hub, options)
        : request.files.map(({ path, file }) => blobFile(path, file));
    const answers = request.kind === 'dataset' ? request.answers : undefined;
    const reading = await (request.kind === 'text'
      ? readOwnText(files, options)
      : readDataset(files, { ...options, answers }).catch(asQuestion));
    if ('cause' in reading) return reading;
    signal.throwIfAborted();
    pending = reading.source;
    if (request.kind === 'aa-lcr') pending.name = AA_LCR.name;
    return 'leftOut' in reading ? previewDataset(reading) : previewText(reading);
  },

  async save(name: string): Promise<SavedSource> {
    if (!pending) throw new InputError('There is nothing to store. Choose the files again.');
    return (await store).sources.save(
      { ...pending, name: name.trim() || pending.name },
      new Date().toISOString(),
    );
  },

  remove: async (id: string) => (await store).sources.delete(id),
};

export type DatasetsWorker = typeof api;

expose(api);
