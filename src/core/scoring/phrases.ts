import { GONE, ONLY_LINK } from './cues.ts';
import type { Mention } from './mention.ts';

/** Neighbouring mentions that say one thing, such as `3 + 4 = 7` or `3 or 8`, with the words around them. */
export interface Phrase {
  /** Null for a list of guesses. */
  value: string | null;
  before: string;
  after: string;
}

/** How much of the text around a phrase is read. */
const REACH = 160;

const OPERATOR = String.raw`(?:[-+×÷/%^]|x|mod|modulo|plus|minus|times)`;
const BETWEEN_OPERANDS = new RegExp(String.raw`^(?:[ )]*${OPERATOR}| [a-z]{2,20} (?:[+×]|plus))[ (]*$`, 'i');
const OPERATOR_BEFORE = /(?:[\w)] ?[+×÷%^]|\b[a-z] -|\bmod(?:ulo)?) ?\(?$/i;
const OPERATOR_AFTER = /^ ?(?:[+×÷^]|% \D)/;
const ENDS_ASIDE = /^(?:["']?\)|,| or\b|$)/;
const YIELDS = /^(?:[ )]*(?:==?|≈|≡|→|->|=>|equals)| [a-z]{2,20} =)[ (]*$/i;
const LISTS =
  /^["') ]*(?:[,;/|、和とか]|或者?是?|还是|または|또는|,? ?(?:and|to|nor)|)[ "'(]*(?:the )?$|^[^;]{0,14}\bor\b(?! rather)[^,;]{0,24}$/i;
const AMONG = /^(?:(?:out )?of|among) $/i;
const CHANGES_FROM = /(?<!(?:rang|var)\w{1,4} |where |anything )\b(?:from|by) (?:the )?$/i;

const COUNTED =
  '(?:step|swap|line|operation|assignment|update|iteration|move|commit|observation|variable|turn|round|amendment|clause)';
const NUMBERED = new RegExp(String.raw`(?<!\bis |answer: )\b${COUNTED}s? #?$`, 'i');
const COUNT_OF = new RegExp(String.raw`^[ -](?:more )?${COUNTED}s?\b`, 'i');
const BEFORE_A_COUNT = /\b(?:after|all|the|these|those|through|over|following|in|of|last|first|are|were) $/i;

export function phrasesOf(text: string, mentions: readonly Mention[]): Phrase[] {
  const groups: Mention[][] = [];
  for (const mention of mentions) {
    if (isIncidental(text, mention)) continue;
    const group = groups.at(-1);
    const gap = text.slice(group?.at(-1)?.end, mention.start);
    const joins = gap.length < 50 && (BETWEEN_OPERANDS.test(gap) || YIELDS.test(gap) || LISTS.test(gap));
    if (group && joins && !standsApart(text, mention, gap, group)) group.push(mention);
    else groups.push([mention]);
  }
  return groups.flatMap((group, index) => {
    const start = group[0]?.start ?? 0;
    const end = group.at(-1)?.end ?? 0;
    const before = text.slice(Math.max(groups[index - 1]?.at(-1)?.end ?? 0, start - REACH), start);
    const after = text.slice(end, Math.min(groups[index + 1]?.[0]?.start ?? Infinity, end + REACH));
    const isName =
      index + 1 < groups.length &&
      /^\d/.test(group[0]?.value ?? '') &&
      !/^ ?=/.test(after) &&
      ONLY_LINK.test(after);
    return isName ? [] : (resolve(text, group, before, after) ?? []);
  });
}

/** No second guess: brackets that explain, as in "7 (3 vans and 4 cars)", or the subject of a new clause. */
function standsApart(text: string, { end, value }: Mention, gap: string, group: readonly Mention[]): boolean {
  const after = text.slice(end, end + 8);
  if (gap === ' (') return !ENDS_ASIDE.test(after) || GONE.test(value ?? '');
  return group.length === 1 && /^[,;] $/.test(gap) && /^ (?:is|was|has|had)\b/.test(after);
}

/** "Step 3" and "after 12 swaps" locate the answer, and are not it. */
function isIncidental(text: string, { start, end, value }: Mention): boolean {
  if (!/^\d/.test(value ?? '')) return false;
  const before = text.slice(Math.max(0, start - 24), start);
  return NUMBERED.test(before) || (COUNT_OF.test(text.slice(end, end + 24)) && BEFORE_A_COUNT.test(before));
}

/** What a chain comes to: its last link that is not arithmetic left undone. */
function resolve(text: string, group: readonly Mention[], before: string, after: string): Phrase | undefined {
  let link = { values: new Set<string | null>(), arithmetic: OPERATOR_BEFORE.test(before) };
  const links = [link];
  let lead = before;
  for (const [index, mention] of group.entries()) {
    const gap = index > 0 ? text.slice(group[index - 1]?.end, mention.start) : undefined;
    const changes = index === 1 && /^ to /.test(gap ?? '') && CHANGES_FROM.test(before);
    if (changes) lead = before.replace(CHANGES_FROM, '→ ');
    if (gap !== undefined && (changes || YIELDS.test(gap))) {
      if (link.arithmetic && links.length === 1) lead = `${before}= `;
      links.push((link = { values: new Set(), arithmetic: false }));
    } else if (gap !== undefined && BETWEEN_OPERANDS.test(gap)) link.arithmetic = true;
    link.values.add(mention.value);
  }
  link.arithmetic ||= OPERATOR_AFTER.test(after);
  const result = links.findLast(({ arithmetic }) => !arithmetic);
  if (!result) return undefined;
  // "Of A, B and C, B had the most" lists the candidates, and then picks one.
  const picked = group.at(-1)?.value ?? null;
  if (AMONG.test(before) && group.slice(0, -1).some(({ value }) => value === picked)) {
    return { value: picked, before: '', after };
  }
  const [value = null] = result.values;
  return { value: result.values.size === 1 ? value : null, before: lead, after };
}
