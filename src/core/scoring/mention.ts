/** A place where a reply names a value, whether or not it commits to it. */
export interface Mention {
  start: number;
  end: number;
  /** In normal form. Null for a list of guesses. */
  value: string | null;
}

/** Finds the mentions of one kind of answer in plain text, in order and without overlaps. */
export type Finder = (text: string) => Mention[];

/**
 * A character of a script that puts spaces between its words. These are ranges, and not Unicode properties,
 * because a pattern is built for each sample and properties make that ten times slower.
 */
export const WORD = String.raw`[\w\xc0-\xd6\xd8-\xf6\xf8-\u0dff\u1e00-\u1fff]`;

/** Matches `source` only as a whole value: not inside a word, a path, a decimal or a hyphenated name. */
export function whole(source: string): string {
  return `(?<!${WORD}[./-]?)(?:${source})(?![./-]?${WORD})`;
}

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** Matches any of the phrases, the longest first, with spaces, hyphens and underscores between words alike. */
export function anyOf(phrases: readonly string[]): string {
  const sources = phrases
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((phrase) =>
      escapeRegExp(phrase)
        .replace(/(?<=\p{L})[ _-](?=\p{L})/gu, '[ _-]')
        .replace(/(?<=\d) (?=\p{L})/gu, ' ?')
        .replace(' & ', ' (?:&|and) '),
    );
  return sources.length > 0 ? sources.join('|') : '(?!)';
}

/** The mentions that `read` finds among a pattern's matches. It returns undefined for a false one. */
export function mentionsOf(
  text: string,
  pattern: RegExp,
  read: (match: RegExpExecArray, after: string, before: string) => string | null | undefined,
): Mention[] {
  const mentions: Mention[] = [];
  for (const match of text.matchAll(pattern)) {
    const start = match.index;
    const end = start + match[0].length;
    const value = read(match, text.slice(end, end + 40), text.slice(Math.max(0, start - 40), start));
    if (value !== undefined) mentions.push({ start, end, value });
  }
  return mentions;
}

/** Joins two finders' mentions. Of two that overlap, the earlier stays, or else the longer. */
export function mergeMentions(first: readonly Mention[], second: readonly Mention[]): Mention[] {
  const merged: Mention[] = [];
  for (const mention of [...first, ...second].sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (mention.start >= (merged.at(-1)?.end ?? 0)) merged.push(mention);
  }
  return merged;
}

const AFTER_A_NAME =
  /^ (?:is|was|has|holds|had|and|or|nor|because|since|as|at|in|after|now|will|would|ends|equals|gets|becomes?|contains|remains|stays|should|must|seems|takes|still|then|finally)\b/i;

/** Whether "a" or "I", followed by this, is the English word and not a name. */
export function isEnglishWord(word: string, after: string): boolean {
  return (
    /^[aAI]$/.test(word) &&
    /^(?: (?:\d+[ -]?)?\p{L}|'(?:m|d|ll|ve)\b)/u.test(after) &&
    !AFTER_A_NAME.test(after)
  );
}
