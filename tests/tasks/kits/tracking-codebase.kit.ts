import type { Kit } from '../kit.ts';
import { followers } from './tracking-followers.ts';
import { trackingKit } from './tracking-parts.ts';
import { applyRules, questionOf, rulesFor, type Replay } from './tracking-reader.ts';

const FILE = String.raw`\w+/\w+\.py`;
const rule = rulesFor(
  { fn: String.raw`\w+(?=\(\))`, undone: '[0-9a-f]{5,7}', other: FILE },
  '^(?<id>[0-9a-f]{5,7}) ',
);

/** Keeps every file's functions, and for each commit what its files held before and after it. */
export const replayCodebase: Replay = (prompt, check, skipped) => {
  const files = new Map<string, string[] | undefined>();
  const commits = new Map<string, { file: string; before?: string[]; after?: string[] }[]>();
  const homes = new Map<string, string>();

  function put(file: string, functions?: string[]) {
    for (const fn of files.get(file) ?? []) if (homes.get(fn) === file) homes.delete(fn);
    for (const fn of functions ?? []) homes.set(fn, file);
    files.set(file, functions);
  }
  function commit(id: string, changes: Record<string, string[] | undefined>) {
    check(!commits.has(id));
    commits.set(
      id,
      Object.entries(changes).map(([file, after]) => ({ file, before: files.get(file), after })),
    );
    for (const [file, after] of Object.entries(changes)) put(file, after);
  }
  const held = (file: string) => (check(files.get(file)), files.get(file) ?? []);
  const fresh = (file: string) => (check(!files.has(file)), file);
  const without = (file: string, fn: string) => (
    check(homes.get(fn) === file),
    held(file).filter((name) => name !== fn)
  );

  const kinds = applyRules(
    prompt,
    [
      ...rule(
        'add',
        [
          'Add {fn}.. in a new file, {a}',
          '(?:Create|Start) {a} with {fn}',
          '(?:Start|Add) {a}, defining {fn}',
        ],
        ({ id, a, fn }) => {
          check(!homes.has(fn!));
          commit(id!, { [fresh(a!)]: [fn!] });
        },
      ),
      ...rule(
        'add',
        ['Add {fn}.. to {a}', 'Implement {fn}.. in {a}', 'Define a helper, {fn}.., in {a}'],
        ({ id, a, fn }) => commit(id!, { [a!]: [...held(a!), fn!] }),
      ),
      ...rule(
        'move',
        ['Move {fn}.. (?:from {a} )?to {b}', 'Extract {fn}.. into {b}', 'Pull {fn}.. into {b} from {a}'],
        ({ id, fn, a = homes.get(fn!), b }) =>
          commit(id!, { [a!]: without(a!, fn!), [b!]: [...(files.has(b!) ? held(b!) : []), fn!] }),
      ),
      ...rule(
        'split',
        [
          'Move everything but {fn}.. from {a} to {b}',
          'Split {a}: keep {fn}.., move the rest to {b}',
          'Split {b} off {a}, which keeps only {fn}',
        ],
        ({ id, a, b, fn }) => commit(id!, { [fresh(b!)]: without(a!, fn!), [a!]: [fn!] }),
      ),
      ...rule(
        'rename',
        [
          '(?:Rename|Move the file) {a} (?:to|->) {b}',
          '(?:Use|Make) {b} (?:as )?the new (?:name|path) of {a}',
        ],
        ({ id, a, b }) => commit(id!, { [fresh(b!)]: held(a!), [a!]: undefined }),
      ),
      ...rule('merge', ['(?:Merge|Fold all of) {a} into {b}', 'Let {b} absorb {a}'], ({ id, a, b }) =>
        commit(id!, { [b!]: [...held(a!), ...held(b!)], [a!]: undefined }),
      ),
      ...rule(
        'merge',
        ['(?:Merge|Combine) {a} and {b} (?:into|as) {c}', 'Form {c} by merging {a} and {b}'],
        ({ id, a, b, c }) =>
          commit(id!, { [fresh(c!)]: [...held(a!), ...held(b!)], [a!]: undefined, [b!]: undefined }),
      ),
      ...rule(
        'delete',
        ['(?:Delete|Remove obsolete) {a}'],
        ({ id, a }) => (held(a!), commit(id!, { [a!]: undefined })),
      ),
      ...rule('delete', ['(?:Delete|Remove unused) {fn}'], ({ id, fn, a = homes.get(fn!) }) =>
        commit(id!, { [a!]: without(a!, fn!) }),
      ),
      ...rule('revert', ['Revert (?:commit )?{undone}'], ({ id, undone }) => {
        const changes = commits.get(undone!);
        check(changes?.every(({ file, after }) => files.get(file) === after));
        commit(id!, Object.fromEntries((changes ?? []).map(({ file, before }) => [file, before])));
      }),
      ...rule('other', ['(?:Fix|Add type|Sort|Silence|Handle|Update) [a-z ]+ {a}$'], ({ a }) => held(a!)),
    ],
    check,
    skipped,
  );
  return { answer: homes.get(askedIn(prompt)) ?? 'deleted', kinds };
};

const askedIn = (prompt: string) => /(\w+)\(\)/.exec(questionOf(prompt))![1]!;
const mentions = (text: string) => text.match(new RegExp(FILE, 'g')) ?? [];

export default {
  ...trackingKit(
    'tracking/codebase',
    replayCodebase,
    ['move', 'rename', 'merge', 'split', 'revert'],
    followers({ askedIn, mentions, ending: /^\w+ (?:Delete|Remove) /, gone: 'deleted' }),
  ),
  mentions,
  startingValue: (prompt) =>
    mentions(prompt.split('\n').find((line) => line.includes(`${askedIn(prompt)}()`))!)[0],
} satisfies Kit;
