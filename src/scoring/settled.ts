import type { Problem } from '../tasks/task.ts';
import { keyOf } from './grade.ts';
import { optionLetters } from './options.ts';
import { type AnswerKey, scoreReply } from './score.ts';
import { formatState, parseState } from './state.ts';

/** The last word may yet grow into a value. */
const OPEN_WORD = /[\p{L}\p{N}][^\s:]*$/u;

/** The key without the context, which is large. Undefined where the whole reply must be heard. */
export function settlingKey(problem: Problem): AnswerKey | undefined {
  const { imported, furtherChoices } = problem;
  // A judge reads all of a reply that no rule settles, and the other two are not scored by one key alone.
  if (imported?.freeForm || imported?.isOwn || (imported?.targets.length ?? 1) > 1 || furtherChoices)
    return undefined;
  return { ...keyOf(problem), context: undefined };
}

/**
 * Where a direct reply that is still being written may end: the first line break after its answer, once no
 * way of going on would give the scorer another. The scorer itself is asked, so the two cannot drift apart.
 */
export function settledEnd(key: AnswerKey, prompt: string, reply: string): number | undefined {
  const breaks = [...reply.matchAll(/(?<=\S)[^\S\n]*\n/g)].map(({ index }) => index);
  const lastBreak = breaks.at(-1);
  if (lastBreak === undefined) return undefined;
  const answerOf = (text: string): string | null =>
    scoreReply(key, { text, mode: 'direct', finish: 'stop' }).answer;
  const answer = answerOf(reply.slice(0, lastBreak));
  if (answer === null) return undefined;

  const known = reply.replace(OPEN_WORD, '');
  if (mayGrowIntoChoice(known, key)) return undefined;
  const rivals = valuesOf(key).filter((value) => answerOf(value) !== answer);
  if (sequels(rivals).some((sequel) => answerOf(known + sequel) !== answer)) return undefined;
  const end = breaks.find((at) => answerOf(reply.slice(0, at)) === answer) ?? lastBreak;
  return mayBeEcho(reply.slice(0, end), prompt) ? undefined : end;
}

/** The target first, and then enough others to make a list of guesses. */
function valuesOf({ kind, target, choices = [] }: AnswerKey): string[] {
  const names = [...(parseState(target)?.keys() ?? [])];
  const others = {
    number: ['9001', '9002'],
    probability: ['0.013', '0.987'],
    label: choices.slice(0, 3),
    option: optionLetters(choices).slice(0, 3),
    text: [`${target}x`, `${target}y`],
    state: ['9001', '9002'].map((value) => formatState(new Map(names.map((name) => [name, value])))),
  };
  return [...new Set([target, ...others[kind]])];
}

/** What can overturn an answer: a second guess, a list that it turns out to head, or a later conclusion. */
function sequels([first = '', second = first]: readonly string[]): string[] {
  const openings = ['', ` ${first}\n${second}`, `\n${first}\n${second}`, `- ${first}`, `2. ${first}`];
  return [` or ${first}`, ...openings.map((opening) => `${opening}\nAnswer: ${first}`)];
}

/** As "dark" may become "dark red". */
function mayGrowIntoChoice(text: string, { choices = [] }: AnswerKey): boolean {
  const word = /\S+ $/.exec(text)?.[0].toLowerCase();
  return word !== undefined && choices.some((choice) => ` ${choice.toLowerCase()}`.includes(` ${word}`));
}

/** Lines that are copied from the prompt stop counting once enough of them have been written. */
function mayBeEcho(said: string, prompt: string): boolean {
  const isCopied = (line: string): boolean => line.trim() !== '' && prompt.includes(`\n${line}\n`);
  return prompt.startsWith(said.trimStart()) || said.split('\n').some(isCopied);
}
