import type { Format } from '../../core/tasks/ladder/formats/format.ts';
import type { Move } from './board.ts';

/** A statement as it was read. Whether a `set` creates its variable depends on the lines before it. */
export interface Statement {
  move: Move;
  /** The format's wording that it matched, if it was not shorthand. */
  wording?: unknown;
}

interface Pattern {
  kind: Move['kind'];
  pattern: RegExp;
  wording?: unknown;
}

const NAME = String.raw`\p{L}[\p{L}\p{N}_-]{0,39}`;
/** Stand-ins, which a wording is called with to learn where its parts go. */
const [FIRST, SECOND, NUMBER] = ['\ue000', '\ue001', 987_654_321];
const PARTS: [standIn: string, group: string, source: string][] = [
  [FIRST, 'name', NAME],
  [SECOND, 'other', NAME],
  [String(NUMBER), 'value', String.raw`\d{1,9}`],
];

const SHORTHAND: [Move['kind'], string][] = [
  ['swap', `swap (?:cups? )?${FIRST}(?: and | with |, | )(?:cup )?${SECOND}`],
  ['swap', `${FIRST} ?<-> ?${SECOND}`],
  ['swap', `${FIRST}, ?${SECOND} ?= ?${SECOND}, ?${FIRST}`],
  ['set', `${FIRST} ?= ?${NUMBER}`],
  ['set', `set ${FIRST} to ${NUMBER}`],
  ['add', `${FIRST} ?\\+=? ?${NUMBER}`],
  ['add', `add ${NUMBER} to ${FIRST}`],
  ['drop', `remove ${FIRST}`],
];

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

function compile(source: string): RegExp {
  for (const [standIn, group, part] of PARTS) {
    source = source.replace(standIn, `(?<${group}>${part})`).replaceAll(standIn, `\\k<${group}>`);
  }
  return new RegExp(`^${source} ?(?:[.;](?!\\d) ?|$)`, 'iu');
}

/** Reads the statements of one line: the format's own, or shorthand. Undefined unless all of it can be read. */
export type ReadLine = (line: string) => Statement[] | undefined;

/** The patterns come from the format's wordings, so that whatever it can write can be read. */
export function lineReader(format: Format, values: number): ReadLine {
  const own = (kind: Move['kind'], wording: unknown, text: string): Pattern => ({
    kind,
    wording,
    pattern: compile(escaped(text.replace(/\.$/, '')).replaceAll('\n', ' ?; ?')),
  });
  const patterns: Pattern[] = [
    ...format.swap.map((say) => own('swap', say, say(FIRST, SECOND))),
    own('swap', undefined, format.swapWithItself(FIRST)),
    ...format.add.map((say) => own('add', say, say(FIRST, NUMBER, values))),
    ...[...format.holds, ...format.set, ...format.create].map((say) => own('set', say, say(FIRST, NUMBER))),
    ...format.drop.map((say) => own('drop', say, say(FIRST))),
    ...SHORTHAND.map(([kind, source]) => ({ kind, pattern: compile(source) })),
  ];

  return (line) => {
    const statements: Statement[] = [];
    for (let rest = line.trim().replace(/\s+/g, ' '); rest !== '';) {
      const found = patterns.find(({ pattern }) => pattern.test(rest));
      const match = found?.pattern.exec(rest);
      if (!found || !match) return undefined;
      const { kind, wording } = found;
      const { name = '', other = name, value } = match.groups ?? {};
      const move: Move =
        kind === 'swap'
          ? { kind, name, other }
          : kind === 'drop'
            ? { kind, name }
            : { kind, name, value: Number(value) };
      statements.push({ move, wording });
      rest = rest.slice(match[0].length);
    }
    return statements;
  };
}

/** The step inside a line that is marked as not counting. */
export function voidedStep(format: Format, line: string): string | undefined {
  for (const mark of format.voided) {
    const [before = '', after = ''] = mark(FIRST).split(FIRST);
    if (line.startsWith(before) && line.endsWith(after)) {
      return line.slice(before.length, line.length - after.length);
    }
  }
  return undefined;
}
