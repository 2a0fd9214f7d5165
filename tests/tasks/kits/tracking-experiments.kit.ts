import type { Kit } from '../kit.ts';
import { trackingKit } from './tracking-parts.ts';
import { applyRules, leniently, questionOf, rulesFor, type Replay } from './tracking-reader.ts';

const RUN = String.raw`(?:[a-z]+-)+\d+(?:v\d+)?`;
const rule = rulesFor({ settings: String.raw`\w+=.*`, key: '[a-z]+', other: RUN });

const parse = (settings: string) => Object.fromEntries(settings.split(', ').map((pair) => pair.split('=')));
const askedIn = (prompt: string) =>
  /Which (\w+) does run (\S+) use/.exec(questionOf(prompt))!.slice(1) as [string, string];

export const replayExperiments: Replay = (prompt, check, skipped) => {
  const runs = new Map<string, Record<string, string> | undefined>();
  const configOf = (run: string) => (check(runs.get(run)), runs.get(run));
  const start = (run: string, config: Record<string, string>) => (
    check(!runs.has(run)),
    runs.set(run, config)
  );

  const kinds = applyRules(
    prompt,
    [
      ...rule(
        'launch',
        ['(?:Launched|New baseline|Started) {a}(?::| with| from scratch with) {settings}'],
        ({ a, settings }) => start(a!, parse(settings!)),
      ),
      ...rule(
        'fork',
        [
          '(?:Forked|Started|Queued) {a} (?:from|as a fork of|.fork of) {b}.? with {settings}',
          '(?:Forked|New fork of) {b}(?: as|:) {a} with {settings}',
        ],
        ({ a, b, settings }) => start(a!, { ...configOf(b!), ...parse(settings!) }),
      ),
      ...rule('change', ['(?:Restarted|Edited the config of) {a}(?::| with) {settings}'], ({ a, settings }) =>
        runs.set(a!, { ...configOf(a!), ...parse(settings!) }),
      ),
      ...rule(
        'copy',
        ['Restarted {a} with the {key} of {b}', 'Copied the {key} of {b} to {a}'],
        ({ a, b, key }) => runs.set(a!, { ...configOf(a!), [key!]: configOf(b!)?.[key!] as string }),
      ),
      ...rule('delete', ['Deleted {a}'], ({ a }) => (configOf(a!), runs.set(a!, undefined))),
      ...rule('other', ['(?:Evaluated|Saved a checkpoint of) {a}'], ({ a }) => configOf(a!)),
    ],
    check,
    skipped,
  );
  const [key, run] = askedIn(prompt);
  return { answer: configOf(run)?.[key], kinds };
};

const linesOf = (prompt: string) =>
  prompt
    .split('\n')
    .slice(1, -1)
    .map((line) => ({
      line,
      runs: line.match(new RegExp(RUN, 'g')) ?? ([] as string[]),
    }));

/** The asked setting's value that comes `count` above the asked run's first or last line, that line included. */
const valueAbove = (find: 'findIndex' | 'findLastIndex', count: number) => (prompt: string) => {
  const [key, asked] = askedIn(prompt);
  const lines = linesOf(prompt);
  const above = lines.slice(0, lines[find](({ runs }) => runs.includes(asked)) + 1);
  return above.flatMap(({ line }) => new RegExp(`${key}=(\\w+)`).exec(line)?.[1] ?? []).at(-count);
};

/** A fork has what its parent has at the end, or at the time of a copy. */
function inheritingLate(prompt: string) {
  const [key, asked] = askedIn(prompt);
  const own = new Map<string, string | undefined>();
  const parents = new Map<string, string>();
  const valueOf = (run?: string): string | undefined => run && (own.get(run) ?? valueOf(parents.get(run)));
  for (const { line, runs } of linesOf(prompt)) {
    const [run, other] = /^(?:Copied|New fork|Forked \S+ as)/.test(line) ? runs.toReversed() : runs;
    if (/fork/i.test(line)) parents.set(run!, other!);
    if (line.includes(`the ${key} of`)) own.set(run!, valueOf(other));
    const value = new RegExp(`${key}=(\\w+)`).exec(line)?.[1];
    if (value) own.set(run!, value);
  }
  return valueOf(asked);
}

export default {
  ...trackingKit('tracking/experiments', replayExperiments, ['fork', 'copy'], {
    'nearest value above its first line': valueAbove('findIndex', 1),
    'second value above its first line': valueAbove('findIndex', 2),
    'third value above its first line': valueAbove('findIndex', 3),
    'nearest value above its last line': valueAbove('findLastIndex', 1),
    'second value above its last line': valueAbove('findLastIndex', 2),
    'lets later changes reach a fork': inheritingLate,
    'ignores each override': (prompt) =>
      leniently(replayExperiments, prompt.replace(/^(.*[Ff]ork.* with )\w+=/gm, '$1other=')).answer,
  }),
  /** The value at the launch of the asked run's first ancestor. */
  startingValue(prompt) {
    const [key, asked] = askedIn(prompt);
    const lines = prompt.split('\n');
    for (let run = asked; ;) {
      const line = lines.find((candidate) => new RegExp(`\\b${run}\\b`).test(candidate))!;
      const parent = line.match(new RegExp(RUN, 'g'))!.find((other) => other !== run);
      if (!parent) return new RegExp(`${key}=(\\w+)`).exec(line)![1];
      run = parent;
    }
  },
} satisfies Kit;
