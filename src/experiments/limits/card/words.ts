import type { Accuracy } from '../../../core/analysis/accuracy.ts';
import { questionOf } from '../../../core/analysis/identity.ts';
import type { Mistake } from '../../../core/analysis/mistake.ts';
import { needsItsLength } from '../../../core/analysis/shortcut-line.ts';
import { distinct } from '../../../core/lists.ts';
import type { RunSource } from '../../../core/records/run.ts';
import { DATASET_TASK } from '../../../core/tasks/imported.ts';
import { counted, listed, whole } from '../../../core/words.ts';
import { figure, length, percent, range } from '../../../display/format.ts';
import { CAPABILITY_LABELS, cellSettings, inWords, sampleLabel, taskTitle } from '../../../display/labels.ts';
import type { Limit } from '../limits.ts';
import { LENGTH_AXIS } from '../search.ts';
import type { Card } from './content.ts';

const ENDS = {
  window: 'the most that fits the window that it was run with',
  memory: "the most that this machine's memory takes",
  length: 'the most that this length holds',
};

const MISTAKES: Record<string, string> = {
  no_answer: 'a reply with no answer in it',
  out_of_budget: 'a reply that ran out of tokens',
  wrong: 'a wrong answer',
  unexplained: 'a wrong answer of no known kind',
  stale: 'a value that was out of date',
  from_padding: 'a value from an unrelated part of the input',
  not_found: 'the value of some other item',
};

/** A length between two that were tried keeps two digits. */
function figureAt(x: number, { axis }: Pick<Limit, 'axis'>): string {
  if (axis !== LENGTH_AXIS) return whole(x);
  const step = 10 ** (String(x).length - 2);
  return x % 128 === 0 ? length(x) : whole(Math.round(x / step) * step);
}

export function amount(x: number, limit: Pick<Limit, 'axis'>): string {
  return `${figureAt(x, limit)} ${x === 1 ? limit.axis.replace(/s$/, '') : limit.axis}`;
}

/** They must also read well inside a sentence. */
const TITLES = new Map(Object.entries({ ...CAPABILITY_LABELS, documents: 'Document questions' }));

export const limitTitle = (name: string): string => TITLES.get(name) ?? taskTitle(name);

/** Each with just enough added to tell it from the others. */
export function titlesOf(limits: readonly Limit[]): string[] {
  const hasModes = distinct(limits.map(({ mode }) => mode)).length > 1;
  return limits.map(({ name, cells, mode }) => {
    const capability = TITLES.has(name);
    const [cell] = cells;
    if (cell?.task === DATASET_TASK) return `The ${name} dataset${hasModes ? ` (${mode})` : ''}`;
    const settings = cell && !capability && cellSettings({ ...cell, tokens: null });
    const notes = [
      capability && cells.some((one) => one.settings.events === 'fill') && 'changes that grow',
      settings !== 'defaults' && limits[0]?.axis === LENGTH_AXIS && settings,
      hasModes && mode,
    ].filter(Boolean);
    const title = limitTitle(name);
    return notes.length > 0 ? `${title} (${notes.join(', ')})` : title;
  });
}

const inSentence = (title: string): string =>
  title.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());

const namesOf = (
  limits: readonly Limit[],
  titles: readonly string[],
  keeps: (limit: Limit) => boolean,
): string => listed(titles.filter((_, place) => limits[place] && keeps(limits[place])).map(inSentence));

const isUseless = ({ failsFrom, first }: Limit): boolean => failsFrom === first;
const isCutShort = ({ trials }: Limit): boolean => {
  const count = (...outcomes: string[]): number =>
    trials.filter(({ outcome }) => outcomes.includes(outcome)).length;
  return count('out_of_budget') > 0 && count('out_of_budget') >= count('wrong', 'no_answer');
};

/** A search's overall score would only tell where it looked, so it has none. */
export function headlineOf(
  limits: readonly Limit[],
  titles: readonly string[],
  overall: Accuracy,
  isSearch: boolean,
): { headline: string; score?: string } {
  const lasts = (limit: Limit): boolean => limit.status !== 'measured' && (limit.low ?? 0) > limit.first;
  const starts = (limit: Limit): boolean => limit.status !== 'measured' && limit.low === limit.first;
  const [any] = limits;
  const least = Math.min(...limits.filter(lasts).map(({ low }) => low ?? 0));
  const breaks = limits.flatMap((limit, place) =>
    limit.status === 'measured'
      ? `${inSentence(titles[place] ?? '')} after about ${amount(limit.tokens ?? 0, limit)}`
      : [],
  );
  const clauses = [
    any && limits.some(lasts) && `holds ${namesOf(limits, titles, lasts)} to at least ${amount(least, any)}`,
    breaks.length > 0 && `loses ${listed(breaks)}`,
    limits.some(starts) && `beats guessing at ${namesOf(limits, titles, starts)} on the shortest inputs`,
    limits.some(isUseless) && `fails ${namesOf(limits, titles, isUseless)} from the start`,
  ].filter((clause) => typeof clause === 'string');
  const budget = limits.some((limit) => limit.failsFrom !== null && isCutShort(limit))
    ? ', at this reply budget'
    : '';
  const { scored, accuracy, low, high, chance } = overall;
  const got = `gets ${figure(accuracy, overall)} right`;
  const guess = chance ? `, where guessing gets ${percent(chance)}` : '';
  const hasScore = !isSearch && scored > 0;
  if (clauses.length === 0 && !hasScore)
    return {
      headline: scored > 0 ? 'is not yet shown to do much better than guessing' : 'has no scored answer yet',
    };
  const score = `Over all ${counted(scored, 'scored answer')} it ${got} (95% interval ${range(low, high)})${guess}.`;
  const headline = clauses.length > 0 ? clauses.join('; ') + budget : got + guess;
  return hasScore ? { headline, score } : { headline };
}

export function limitSentence(limit: Limit): string {
  const { status, tokens, low, high, first, longest, failsFrom, start, bound, cells } = limit;
  if (longest === null) return 'Not tested.';
  const guess = start.chance ? `, where guessing gets ${percent(start.chance)}` : '';
  const atStart = `At ${amount(first, limit)} it got ${whole(start.correct)} of ${whole(start.scored)} right${guess}.`;
  const cut = isCutShort(limit)
    ? ' Most of its failures ran out of tokens, so a larger budget may take it further.'
    : '';
  const surely = amount(low ?? first, limit);
  const ended = bound ? `, ${ENDS[bound]}` : '';
  let verdict: string;
  if (isUseless(limit)) verdict = 'Little or no better than guessing.';
  else if (limit.axis === LENGTH_AXIS && !cells.every(needsItsLength))
    verdict = 'This task does not need its length.';
  // A search needs more than a small lead to follow, so the model may well beat guessing and still be here.
  else if (tokens === null || low === null || high === null)
    verdict = 'Not yet shown to do much better than guessing.';
  else if (first === longest) verdict = 'Beats guessing, and was not tested further.';
  else if (status === 'measured') {
    const interval = `${figureAt(low, limit)} to ${figureAt(failsFrom ?? high, limit)}`;
    verdict = `Gives way after about ${amount(tokens, limit)} (95% interval ${interval}).`;
  } else if (low === longest) verdict = `Holds to ${surely}${ended || ', the most that was tested'}.`;
  else {
    const rest = failsFrom
      ? `fails by ${amount(failsFrom, limit)}`
      : `is open up to ${amount(longest, limit)}`;
    verdict = `${low > first ? `Holds to at least ${surely}` : 'Beats guessing'}, and ${rest}.`;
  }
  return `${verdict} ${atStart}${cut}`;
}

export function nextSentence(
  limits: readonly Limit[],
  titles: readonly string[],
  isSearch: boolean,
): string | undefined {
  const measurable = (limit: Limit): boolean =>
    limit.axis !== LENGTH_AXIS || limit.cells.every(needsItsLength);
  const unproven = (limit: Limit): boolean => limit.low === null && !isUseless(limit) && measurable(limit);
  const open = ({ low, status }: Limit): boolean => low !== null && status === 'uncertain';
  const unreached = ({ status, bound }: Limit): boolean => status === 'at_least' && !bound;
  const questions = [
    limits.some(unproven) &&
      `whether it does much better than guessing at ${namesOf(limits, titles, unproven)}`,
    limits.some(open) && `where it loses ${namesOf(limits, titles, open)}`,
  ].filter(Boolean);
  if (questions.length > 0)
    return `More ${isSearch ? 'time' : 'samples'} would settle ${questions.join(', and ')}.`;
  if (limits.length === 0)
    return 'This run has no series of lengths, so it does not say how long an input can be.';
  if (isSearch)
    return limits.some(({ status }) => status === 'measured')
      ? 'More time would narrow the intervals.'
      : undefined;
  return limits.some(unreached)
    ? `Longer inputs would show where it loses ${namesOf(limits, titles, unreached)}.`
    : undefined;
}

export function mistakeSentence(
  { kind, count, failures, couldBeLuck, example }: Mistake,
  sources: readonly RunSource[] = [],
): NonNullable<Card['mistake']> {
  const words = MISTAKES[kind] ?? `of the kind "${inWords(kind).toLowerCase()}"`;
  const luck = couldBeLuck ? ', which random wrong answers could match' : '';
  const { id, mode } = example;
  const question = questionOf(id, sources);
  const name = question && `question ${sampleLabel(id, sources)} of ${question.dataset}`;
  return {
    sentence: `Its commonest mistake is ${words}: ${whole(count)} of ${counted(failures, 'failure')}${luck}.`,
    example: { id, mode, name },
  };
}
