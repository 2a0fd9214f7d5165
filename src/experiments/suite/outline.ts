import { distinct } from '../../core/lists.ts';
import type { Outline } from '../../core/records/run.ts';
import type { Question } from '../../core/tasks/source.ts';

/** Below this, prompts differ by their wording and not by how much there is to read. */
const SHORTEST_BAND = 200;
const FEWEST_IN_BAND = 5;
const MOST_BANDS = 20;
/** A step of this size from one prompt to the next longer is where the file's author went to another length. */
const GAP = 1.25;

/** What a run keeps of a dataset, so that its reports need no file. */
export function outlineOf(questions: readonly Question[]): Outline {
  const columns = distinct(questions.flatMap(({ groups = {} }) => Object.keys(groups)));
  const stated = questions.flatMap(({ length }) => length ?? []);
  const lengths = stated.length === questions.length ? stated : bands(questions.map(({ tokens }) => tokens));
  return {
    ...(questions.some(({ name }, index) => name !== String(index + 1)) && {
      ids: questions.map(({ name }) => name),
    }),
    ...(distinct(lengths).length > 1 && { lengths, isBanded: lengths !== stated }),
    ...(columns.length > 0 && {
      groups: columns.map((column) => ({
        column,
        values: questions.map(({ groups }) => groups?.[column] ?? ''),
      })),
    }),
  };
}

/** Each length as the middle one of its band. A band that has enough questions ends at a gap, or once it has doubled. */
function bands(lengths: readonly number[]): number[] {
  const fewest = Math.max(FEWEST_IN_BAND, lengths.length / MOST_BANDS);
  const all: number[][] = [];
  for (const length of lengths.toSorted((a, b) => a - b)) {
    const band = all.at(-1);
    const [first = 0, last = 0] = [band?.[0], band?.at(-1)];
    const isApart = length > last && length >= Math.max(SHORTEST_BAND, Math.min(2 * first, GAP * last));
    if (!band || (isApart && band.length >= fewest)) all.push([length]);
    else band.push(length);
  }
  const middles = new Map(
    all.flatMap((band) => {
      const middle = rounded(band[Math.floor((band.length - 1) / 2)] ?? 1);
      return distinct(band).map((length) => [length, middle] as const);
    }),
  );
  return lengths.map((length) => middles.get(length) ?? length);
}

/** To a power of two where it is that near, which is the estimate's own error, and else to two digits. */
function rounded(length: number): number {
  const power = 2 ** Math.round(Math.log2(length));
  return Math.abs(length / power - 1) < 0.05 ? power : Number(length.toPrecision(2));
}
