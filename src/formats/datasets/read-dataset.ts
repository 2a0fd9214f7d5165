import { InputError, quote, within } from '../../core/input-error.ts';
import type { Source } from '../../core/tasks/source.ts';
import type { AnswerReading } from './answer-reading.ts';
import { unzipAll } from './files/content.ts';
import { Documents } from './files/documents.ts';
import { baseName, type InputFile, withoutExtension } from './files/input-file.ts';
import type { CharacterMaps } from './files/pdf.ts';
import { findGrouping } from './grouping.ts';
import { aaLcr } from './layouts/aa-lcr.ts';
import { babilong } from './layouts/babilong.ts';
import type { RowReader, Surroundings } from './layouts/layout.ts';
import { longBench } from './layouts/longbench.ts';
import { ownTable } from './layouts/own-table.ts';
import { ruler } from './layouts/ruler.ts';
import { samples } from './layouts/samples.ts';
import { ticker, type Watch } from './progress.ts';
import { type LeftOut, readQuestions } from './questions.ts';
import { pickTable, readTable } from './tables/read-table.ts';
import type { Table } from './tables/table.ts';

export type Dataset = Extract<Source, { kind: 'dataset' }>;

export interface ReadOptions extends Watch {
  /** Files that are known to be documents, or zips of them. */
  documents?: readonly InputFile[];
  characterMaps?: CharacterMaps;
  /** Without it, answers that could be read in two ways throw `UnclearAnswers`. */
  answers?: AnswerReading;
  /** Gives the id that release 0.1 gave: web pages keep their markup, and system messages and citations join the prompt. */
  asFirstRelease?: boolean;
}

export interface DatasetReading {
  source: Dataset;
  /** Such as `RULER`. */
  format: string;
  /** Such as `JSON lines`. */
  container: string;
  /** Every heading, with what its column was taken for. One that was not used has no role. */
  columns: { heading: string; role?: string }[];
  notices: string[];
  leftOut: LeftOut[];
}

/** The first that fits is taken, so the most particular come first. */
const LAYOUTS = [aaLcr, longBench, ruler, babilong, samples, ownTable];

/**
 * Reads one table of questions, and the documents that it needs, from files and zips in any order.
 * Throws an `InputError` that names the file, the row and the cause.
 */
export async function readDataset(
  files: readonly InputFile[],
  options: ReadOptions = {},
): Promise<DatasetReading> {
  const { answers, characterMaps, asFirstRelease } = options;
  const tick = ticker(options);
  const notices = new Set<string>();
  await tick('Opening the files');
  const unzipped = await unzipAll(files, notices);
  const tableFile = await pickTable(unzipped, tick);
  const others = [...unzipped, ...(await unzipAll(options.documents ?? [], notices))].filter(
    (file) => file !== tableFile,
  );
  const documents = new Documents(others, { tick, notices, characterMaps, asFirstRelease });
  const name = baseName(tableFile.path);
  const bytes = await tableFile.bytes();

  return within(quote(name), async () => {
    await tick('Reading the file');
    const table = await readTable(bytes, tick, (notice) => notices.add(`${quote(name)} ${notice}`));
    if (table.rows.length === 0) throw new InputError('It holds no questions. Add a row for each.');
    const reader = await readerFor({ table, documents, notices, answers, asFirstRelease });
    const grouping = findGrouping(table, reader, notices);
    const { id, questions, leftOut } = await readQuestions(table.rows, reader, tick, grouping.of);
    if (leftOut[0] && questions.length === 0) throw nothingLeft(leftOut[0], reader, notices);

    const unused = others.length - documents.used;
    if (unused > 0) notices.add(`Files that no question uses: ${unused} of ${others.length}.`);
    const freeForm = questions.filter((question) => question.freeForm).length;
    if (freeForm > 0) {
      notices.add(
        `Free-form answers: ${freeForm} of ${questions.length}. A reply to one that no rule accepts counts as missing until it is judged.`,
      );
    }
    return {
      source: { id, name: withoutExtension(name) || name, kind: 'dataset', questions },
      format: reader.format,
      container: table.container,
      columns: describeColumns(table, { ...reader.columns, ...grouping.columns }),
      notices: [...notices],
      leftOut,
    };
  });
}

async function readerFor(surroundings: Surroundings): Promise<RowReader> {
  for (const layout of LAYOUTS) {
    const reader = await layout(surroundings);
    if (reader) return reader;
  }
  const found = quote([...surroundings.table.headings.values()].join(', '));
  throw new InputError(
    `Its fields are ${found}. A dataset needs "question" and "answer", or "input" and "target".`,
  );
}

function nothingLeft(
  { place, missing: [name], cause }: LeftOut,
  { columns }: RowReader,
  notices: ReadonlySet<string>,
): InputError {
  if (cause) return new InputError(`${place}: ${cause}`);
  const example = name === undefined ? 'has no context' : `needs ${quote(name)}`;
  const hint = String(columns.documents).startsWith('source')
    ? ['If the "source" column only cites them, rename it "citation".']
    : [];
  const lack = `No question has all its documents: ${place.toLowerCase()} ${example}.`;
  return new InputError([lack, 'Add them as files, a folder or a zip.', ...hint, ...notices].join(' '));
}

function describeColumns({ headings }: Table, columns: RowReader['columns']): DatasetReading['columns'] {
  return [...headings].map(([key, heading]) => ({
    heading,
    role: Object.keys(columns).find((role) => [columns[role]].flat().includes(key)),
  }));
}
