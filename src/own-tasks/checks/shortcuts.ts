import { range } from '../../core/lists.ts';
import type { Task } from '../../core/tasks/task.ts';
import { readingOf } from './candidates.ts';
import { featuresOf, type UsualRates, usualRates } from './features.ts';
import type { Kit } from './kit.ts';
import { type Example, learnerScore } from './learner.ts';
import type { Drawn } from './samples.ts';

export interface ShortcutScores {
  chance: number;
  /** The accuracy of each way of answering without doing the task. Those that are the task itself are left out. */
  scores: Record<string, number>;
}

function commonest(values: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** All that is kept of a sample, which may be long. */
interface Glance extends Pick<Drawn, 'target' | 'chance'> {
  answers: Record<string, string | undefined>;
  blind: Example;
  sighted: Example;
}

function glanceAt(sample: Drawn, kit: Kit, task: Task, usual: UsualRates): Glance {
  const { prompt, context, target, chance } = sample;
  const reading = readingOf(sample, kit);
  const { candidates, mentions } = reading;
  const features = candidates.length > 0 ? featuresOf(reading, usual) : undefined;
  const matched = features?.bestMatched.flatMap((place) => candidates[place] ?? []) ?? [];
  const own = Object.entries(kit.readers?.[task.id] ?? {});
  const answers: Record<string, string | undefined> = {
    'first value': mentions[0],
    'last value': mentions.at(-1),
    'most mentioned': commonest(mentions),
    'starting value': kit.startingValue?.(prompt),
    'value in the question': reading.inQuestion,
    'first tenth': readPart(sample, kit, 0, context.length * 0.1),
    'last tenth': readPart(sample, kit, context.length * 0.9, Infinity),
    'word match': matched.find((_, place) => place === prompt.length % matched.length)?.answer,
    ...Object.fromEntries(own.map(([name, read]) => [name, read(prompt)])),
  };
  const right = candidates.findIndex(({ answer }) => answer === target);
  const example = (rows: Example['rows'] = []): Example => ({ rows, right });
  return {
    target,
    chance,
    answers,
    blind: example(features?.blind),
    sighted: example(features?.withQuestion),
  };
}

/** `sampleAt` is asked for one sample at a time, since a thousand long ones would not fit in memory. */
export function scoreShortcuts(
  task: Task,
  kit: Kit,
  count: number,
  sampleAt: (index: number) => Drawn,
): ShortcutScores {
  const usual = usualRates(range(20).map((place) => sampleAt(Math.floor((place * count) / 20)).context));
  const seen = range(count).map((index) => glanceAt(sampleAt(index), kit, task, usual));
  const mean = (of: (one: Glance) => number | boolean): number =>
    seen.reduce((sum, one) => sum + Number(of(one)), 0) / seen.length;
  // A reader that never answers has nothing to go on in this task.
  const tried = Object.keys(seen[0]?.answers ?? {}).filter((name) =>
    seen.some(({ answers }) => answers[name] !== undefined),
  );
  const favourite = commonest(seen.map(({ target }) => target));
  const scores = [
    ['commonest target', mean(({ target }) => target === favourite)] as const,
    ...tried.map((name) => [name, mean(({ answers, target }) => answers[name] === target)] as const),
    ['question unseen', learnerScore(seen.map(({ blind }) => blind))] as const,
    ['learner', learnerScore(seen.map(({ sighted }) => sighted))] as const,
  ];
  return {
    chance: mean(({ chance }) => chance),
    scores: Object.fromEntries(scores.filter(([name]) => !kit.exempt?.[task.id]?.[name])),
  };
}

/** A perfect reader of the opening line, the question, and the whole lines between two offsets of the context. */
export function readPart(
  { prompt, context }: Pick<Drawn, 'prompt' | 'context'>,
  kit: Kit,
  from: number,
  to: number,
): string | undefined {
  const opening = context.indexOf('\n') + 1;
  const start = from <= opening ? opening : context.indexOf('\n', from - 1) + 1 || context.length;
  const end = to >= context.length ? context.length : Math.max(start, context.lastIndexOf('\n', to));
  const part = context.slice(0, opening) + context.slice(start, end) + prompt.slice(context.length);
  try {
    return (kit.solveTail ?? kit.solve)?.(part);
  } catch {
    return undefined;
  }
}
