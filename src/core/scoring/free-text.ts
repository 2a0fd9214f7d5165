import { LINK, MARKER, PLEASANTRY, REFUSAL } from './cues.ts';
import { plainText } from './markup.ts';
import { anyOf, mentionsOf, mergeMentions, whole, type Finder } from './mention.ts';
import type { Statement } from './statements.ts';

/** Capitalised for their place in the sentence, or as titles: they do not make a name another name. */
const NOT_A_NAME =
  /^(?:the|an?|in|at|on|to|by|from|near|it|its|is|i|so|then|now|and|but|or|not|no|yes|sure|maybe|perhaps|probably|definitely|either|answer|final|mr|mrs|ms|dr)$/i;
const NAME = String.raw`\p{Lu}[\p{L}\d-]{0,40}`;
const NAME_BEFORE = new RegExp(String.raw`(?<![\p{L}\d])(${NAME}) $`, 'u');
const NAME_AFTER = new RegExp(`^ (${NAME})`, 'u');
const ANY_WORD = String.raw`[\p{L}-]{1,40}`;
const LONGEST_ANSWER = 200;

/** Without its case, its article, and the quotes or full stop around it. */
export function normalText(text: string): string {
  return plainText(text.slice(0, 10_000))
    .toLowerCase()
    .replace(/^["'([ ]{1,9}|["')\].!, ]{1,9}$/g, '')
    .replace(/^(?:the|an?) /, '');
}

/** Finds the target, and whatever stands where the target should and is written like it. */
export function textFinder(target: string): Finder {
  const value = normalText(target) || plainText(target);
  const like = shapeOf(plainText(target));
  const pattern = new RegExp(whole(anyOf([value])), 'gi');
  const rivals = new RegExp(whole(like), 'gu');
  const guessBefore = new RegExp(
    `(?:[\\p{L}\\d]["']?,? [oO]r (?:the |in |maybe )?|${like}, ${like}, )["']?$`,
    'u',
  );
  const guessAfter = new RegExp(
    `^["']?(?:,? or (?!so\\b|rather\\b)|(?:, ${like}){2}|, ${like},? (?:or|and) )`,
    'u',
  );
  const isName = /^\p{Lu}/u.test(target);
  const pairedAfter = new RegExp(`^ and ${like}[.\\n]?$`, 'u');
  const pairedBefore = new RegExp(`^${like} and $`, 'u');
  return (text) => {
    const targets = mentionsOf(text, pattern, ([found], after, before) => {
      if (guessBefore.test(before) || guessAfter.test(after)) return null;
      if (pairedBefore.test(before) || pairedAfter.test(after)) return null;
      const [ahead, behind] = [NAME_BEFORE.exec(before)?.[1], NAME_AFTER.exec(after)?.[1]].map((word) =>
        isName && word && !NOT_A_NAME.test(word) ? word : '',
      );
      return ahead || behind ? normalText(`${ahead} ${found} ${behind}`) : value;
    });
    const others = mentionsOf(text, rivals, ([found], after, before) => {
      const isStated =
        like === ANY_WORD ? /\bit is $/i.test(before) && /^[.\n]|^$/.test(after) : LINK.test(before);
      if (!isStated || NOT_A_NAME.test(found) || (found + after).toLowerCase().startsWith(value))
        return undefined;
      return guessAfter.test(after) ? null : normalText(found);
    });
    return mergeMentions(targets, others);
  };
}

function shapeOf(target: string): string {
  if (/^\p{Lu}/u.test(target)) return `${NAME}(?: ${NAME}){0,5}`;
  return /\d/.test(target) ? String.raw`[\w./-]{0,40}\d(?:[\w./-]{0,40}\w)?` : ANY_WORD;
}

/** What a reply that commits to no known value offers instead: any text can be a wrong answer. */
export function offeredText(
  statements: readonly Statement[],
  { reasons, cutOff }: { reasons: boolean; cutOff: boolean },
): string | null {
  const said = statements.filter(({ text }) => /^yes\W*$/i.test(text) || !PLEASANTRY.test(text));
  const statement = said.at(reasons ? -1 : 0);
  if (!statement || statement.mentions.length > 0 || (cutOff && !statement.closed)) return null;
  if (REFUSAL.test(statement.text) || / or /.test(statement.text)) return null;
  return normalText((statement.text.split(MARKER).at(-1) ?? '').slice(0, LONGEST_ANSWER)) || null;
}
