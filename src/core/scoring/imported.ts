import type { Problem } from '../tasks/task.ts';
import { normalTarget, type AnswerKey } from './answer-key.ts';
import { dropEcho } from './echo.ts';
import { plainText } from './markup.ts';
import { anyOf, whole } from './mention.ts';
import { placesOf, words } from './own-keys/asked.ts';
import { certainVerdict } from './own-keys/score-own-key.ts';
import { plainWithDollars, tokensIn, tokensOf } from './own-keys/tokens.ts';
import { scoreReply, type Reply } from './score.ts';
import { dropThinking } from './thinking.ts';
import type { Verdict } from './verdict.ts';

export type ImportedTargets = NonNullable<Problem['imported']>;

const LONGEST_ANSWER = 200;

/** What the model said aloud, on one line. Empty if it said nothing that a judge could rule on. */
export function spokenText(reply: string): string {
  const spoken = dropThinking(reply).replaceAll(/\s+/g, ' ').trim();
  return /[\p{L}\p{N}]/u.test(spoken) ? spoken : '';
}

/** What no rule can be certain of is left to a judge. A rule can accept a free-form answer, but never refuses one. */
export function scoreImported(key: AnswerKey, imported: ImportedTargets, reply: Reply): Verdict {
  const { targets, match, freeForm, isOwn } = imported;
  const verdict =
    match === 'all' && targets.length > 1 ? scoreAll(key, imported, reply) : scoreAny(key, targets, reply);
  const spoken = spokenText(dropThinking(reply.text, reply.finish === 'length'));
  const ranOutThinking = reply.mode === 'reasoning' && verdict.outcome === 'out_of_budget';
  if (spoken === '' || ranOutThinking) return verdict;
  const ruled = isOwn ? certainVerdict(key, imported, reply, verdict) : verdict;
  return ruled && (!freeForm || ruled.outcome === 'correct') ? ruled : unjudged(spoken);
}

/** For a key that comes without its sample. Text that is only part of what the reply says is not accepted. */
export function scoreBareKey(key: AnswerKey, list: ImportedTargets | undefined, reply: Reply): Verdict {
  const verdict = list ? scoreImported(key, list, reply) : scoreReply(key, reply);
  const isSought =
    key.kind === 'text' && !list?.isOwn && list?.match !== 'all' && reply.mode !== 'likelihood';
  if (!isSought || verdict.outcome !== 'correct') return verdict;
  const isWhole = (list?.targets ?? [key.target]).some((target) =>
    standsAlone(target, dropThinking(reply.text)),
  );
  return isWhole ? verdict : unjudged(spokenText(reply.text));
}

function unjudged(spoken: string): Verdict {
  return { outcome: 'unjudged', score: null, answer: spoken.slice(0, LONGEST_ANSWER) };
}

function scoreAny(key: AnswerKey, targets: readonly string[], reply: Reply): Verdict {
  const verdicts = targets.map((target) => scoreReply({ ...key, target }, reply));
  const best = verdicts.find(({ outcome }) => outcome === 'correct') ?? verdicts[0];
  if (!best) throw new RangeError('An imported question has no target.');
  return best;
}

/** As RULER scores a list: each target must be named, as a whole value, in any order. */
function scoreAll(
  key: AnswerKey,
  { targets, others = [] }: ImportedTargets,
  { text, mode, finish }: Reply,
): Verdict {
  const spoken = plainText(dropEcho(dropThinking(text, finish === 'length'), { question: key.question }));
  // Reasoning names many values on its way, so only what follows its last "Answer:" counts.
  const marker = mode === 'reasoning' ? [...spoken.matchAll(/\banswer\s*(?::|is\b)/gi)].at(-1) : undefined;
  const said = spoken.slice(marker ? marker.index + marker[0].length : 0).trim();
  const names = (target: string): boolean =>
    new RegExp(whole(anyOf([plainText(target), normalTarget({ kind: 'text', target })])), 'i').test(said);
  const isCommitted = finish === 'stop' || mode !== 'reasoning' || marker !== undefined;
  if (isCommitted && targets.every(names) && !others.some(names))
    return { outcome: 'correct', score: 1, answer: targets.join(', ') };
  if (finish === 'length') return { outcome: 'out_of_budget', score: 0, answer: null };
  return said === ''
    ? { outcome: 'no_answer', score: 0, answer: null }
    : { outcome: 'wrong', score: 0, answer: said.slice(0, LONGEST_ANSWER) };
}

const BEFORE_A_VALUE = words(
  "is are was were be it's that's in on at by to from near say with probably definitely likely so then : = ( > — -",
);
const CLAUSE_END = /(?<!\b[A-Z][a-z]{0,2})[.!?] |\n|, (?=\p{Ll})/u;
const LONGEST_CLAUSE = 2000;

/** For a key whose question is not known: whether the reply has it whole, with no word that makes it another. */
function standsAlone(target: string, reply: string): boolean {
  const key = tokensIn(target);
  const plain = plainWithDollars(reply);
  return [plain, ...plain.split(CLAUSE_END)].some((clause) =>
    placesOf(key, tokensOf(clause.slice(-LONGEST_CLAUSE))).some(({ before, after: [next, second] }) => {
      const last = before.findLast(({ text }) => !/^(?:the|an?)$/.test(text))?.text;
      const addsAmount = next?.amount ?? (next?.text === 'and' && second?.amount);
      return (last === undefined || BEFORE_A_VALUE.has(last)) && !addsAmount;
    }),
  );
}
