import { quote } from '../../core/input-error.ts';
import { DATASET_TASK } from '../../core/tasks/imported.ts';
import type { Question } from '../../core/tasks/source.ts';
import type { RowReader } from './layouts/layout.ts';
import { columnKey, isRecord, metadataOf, type Row, type Table } from './tables/table.ts';

/** What a row says about its question, beside what is asked. None of it is part of the dataset's id. */
export type Structure = Pick<Question, 'groups' | 'length' | 'chance'>;

export interface Grouping {
  /** The keys of the table's columns that it reads, by what it takes them for. */
  columns: { length?: string; chance?: string; groups: string[] };
  of(row: Row): Structure;
}

type Column = Map<Row, string>;

const LENGTH_NAMES =
  'tokens length contextlength contexttokens contextlen ctxlen ctx contextsize inputtokens inputlength prompttokens promptlength numtokens ntokens tokencount lengthtokens targetlength maxlength seqlen len'.split(
    ' ',
  );
/** What a sample line says of its answer, or of its making. */
const NOT_GROUPS = new Set(
  'kind match freeForm answerPrefix name question context pair prior ideal sensitivity'.split(' '),
);
const MOST_GROUPS = 100;
const LONGEST_VALUE = 100;
const MOST_LENGTHS = 32;
/** Less than this counts something else, such as steps. */
const SHORTEST_LENGTH = 100;
/** Lengths that are closer than this were measured, and not chosen. */
const LEAST_STEP = 1.03;

/** Any column that the reader leaves, and any field of `metadata`, groups the questions if its values repeat. */
export function findGrouping(table: Table, reader: RowReader, notices: Set<string>): Grouping {
  const columns = spareColumns(table, reader);
  const named = (key: string): [string, Column] | undefined =>
    [...columns].find(([name]) => columnKey(name) === key);
  const [chanceName, chances] = named('chance') ?? [];
  const lengthColumns = LENGTH_NAMES.map(named).filter((found) => found !== undefined);
  const [lengthName, lengths] = lengthColumns.find(([, column]) => isGrid(column, table.rows)) ?? [];
  const measured = lengthColumns.filter(([, column]) => [...column.values()].every(tokensIn));
  for (const name of [chanceName, ...measured.map(([name]) => name)]) columns.delete(name ?? '');
  for (const [name, column] of lengthColumns) {
    const odd = table.rows.filter((row) => !tokensIn(column.get(row) ?? ''));
    if (!lengths && odd[0] && odd.length < table.rows.length / 2)
      notices.add(`${odd[0].place} has no length in ${quote(name)}, so lengths go by the prompts' own.`);
  }
  const groups = [...columns].filter(([, column]) => formsGroups(inOneCase(column), table.rows));

  const keyOf = (name: string | undefined): string | undefined => name && columnKey(name);
  return {
    columns: {
      length: keyOf(lengthName),
      chance: keyOf(chanceName),
      groups: groups.map(([name]) => columnKey(name)),
    },
    of(row) {
      const stated = chances?.get(row);
      const chance = shareIn(stated ?? '');
      if (stated && chance === undefined)
        notices.add(
          `${quote(chanceName ?? '')} is not always a share from 0 to 1. Where it is not, it is not used.`,
        );
      return {
        ...(groups.length > 0 && {
          groups: Object.fromEntries(groups.map(([name, column]) => [name, column.get(row) ?? ''])),
        }),
        ...(lengths && { length: tokensIn(lengths.get(row) ?? '') }),
        ...(chance !== undefined && { chance }),
      };
    },
  };
}

/** By heading. A column leaves out the rows where it is blank, or holds no single value. */
function spareColumns({ headings, rows }: Table, reader: RowReader): Map<string, Column> {
  const used = new Set([...Object.values(reader.columns).flat(), 'metadata']);
  const columns = new Map<string, Column>();
  for (const row of rows) {
    const spare = [...row.entries()].filter(([key]) => key && !used.has(key));
    const cells = spare.map(([key, value]) => [headings.get(key) ?? key, value] as const);
    for (const [name, value] of [...cells, ...fieldsOf(row)]) {
      const text = typeof value === 'object' || value === undefined ? '' : String(value).trim();
      if (text) columns.set(name, (columns.get(name) ?? new Map<Row, string>()).set(row, text));
    }
  }
  return columns;
}

function fieldsOf(row: Row): [string, unknown][] {
  const metadata = metadataOf(row);
  const { task, groups, length, chance, kind } = metadata;
  // As `longtrack dataset` prints them.
  if (task === DATASET_TASK) return Object.entries({ ...(isRecord(groups) && groups), length, chance });
  return Object.entries(metadata).filter(([name]) => !(kind && 'chance' in metadata && NOT_GROUPS.has(name)));
}

/** "Law" and "law" are one group, which is spelt as it first was. Changes the column. */
function inOneCase(column: Column): Column {
  const spellings = new Map<string, string>();
  for (const [row, value] of column) {
    const key = value
      .slice(0, LONGEST_VALUE + 1)
      .normalize('NFKC')
      .toLowerCase();
    if (!spellings.has(key)) spellings.set(key, value);
    column.set(row, spellings.get(key) ?? value);
  }
  return column;
}

function formsGroups(column: Column, rows: readonly Row[]): boolean {
  const values = new Set(column.values());
  const count = values.size + Number(column.size < rows.length);
  const isShort = [...values].every(({ length }) => length <= LONGEST_VALUE);
  return count > 1 && count <= MOST_GROUPS && column.size >= 1.5 * values.size && isShort;
}

/** Whether every question is at one of a few lengths that the file's author chose. */
function isGrid(column: Column, rows: readonly Row[]): boolean {
  const lengths = [...new Set([...column.values()].map((text) => tokensIn(text) ?? 0))].sort((a, b) => a - b);
  return (
    column.size === rows.length &&
    lengths.length > 1 &&
    lengths.length <= Math.min(MOST_LENGTHS, rows.length - 1) &&
    lengths.every((length, at) => length > LEAST_STEP * (lengths[at - 1] ?? 0))
  );
}

/** `4096`, `4,096`, `4.096`, `4k` or `4K tokens`. */
function tokensIn(text: string): number | undefined {
  const [, digits = '', unit = ''] = /^(\d[\d.,'’\s]{0,20}?) ?([km]?)(?: tokens)?$/i.exec(text) ?? [];
  const count = Number(digits.replace(/[.,'’\s](?=\d{3}(?!\d))/g, '').replace(',', '.'));
  const tokens = Math.round(count * 1024 ** ['', 'k', 'm'].indexOf(unit.toLowerCase()));
  return Number.isSafeInteger(tokens) && tokens >= SHORTEST_LENGTH ? tokens : undefined;
}

/** `0.25`, `0,25`, `25%` or `1/4`. */
function shareIn(text: string): number | undefined {
  const [, count, percent, among] = /^([\d.]+) ?(?:(%)|\/(\d+))?$/.exec(text.replace(',', '.')) ?? [];
  const share = Number(count) / (percent ? 100 : Number(among ?? 1));
  return share >= 0 && share <= 1 ? share : undefined;
}
