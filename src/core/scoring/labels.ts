import { plainText } from './markup.ts';
import { anyOf, isEnglishWord, mentionsOf, mergeMentions, whole, type Finder } from './mention.ts';
import { findNumbers } from './numbers.ts';

const NOT = String.raw`(?:(?:is|was|are|does|do|did) not|(?:is|was|are|does|do|did)n't|not|never)`;

/** Ways to say that there is nothing to name. Where one choice says it, all of its row mean that choice. */
const SYNONYMS = [
  String.raw`${NOT} (?:\w{1,12}ly )?(?:mention(?:ed)?|stated?|specif(?:y|ied)|say|given|reported|provided|found|in the (?:text|news|context))|no (?:mention|information)|no (?:\w{1,20} ){1,3}(?:is|was) (?:mentioned|reported|stated)|(?:no|none of the) (?:news )?(?:item|report|article)s? (?:mention|say|report|state)s?|unknown|unspecified`,
  String.raw`${NOT} exists?|no longer exists?|non-?existent|nowhere|deleted|removed`,
  String.raw`nobody|no[ -]one`,
];
/** "No lions are dolphins" does not answer no. */
const NO_OF_SOMETHING =
  /^no (?:one|longer|doubt|other|such|(?!(?:it|he|she|they|there|that|this)\b)[a-z]{2,20} (?:is|are|was|were|has|have|can))\b/i;

/** Finds `choices`, and gives each as it is spelt there. A longer choice hides one inside it. */
export function labelFinder(choices: readonly string[]): Finder {
  const spellings = spellingsOf(choices);
  const loose = new Map([...spellings].map(([spelling, choice]) => [looseForm(spelling), choice]));
  const pattern = new RegExp(whole(anyOf([...spellings.keys()])), 'gi');
  const findSpelt: Finder = (text) =>
    mentionsOf(text, pattern, ([found], after) =>
      isEnglishWord(found, after) || (found.length === 2 && NO_OF_SOMETHING.test(found + after))
        ? undefined
        : (spellings.get(found) ?? loose.get(looseForm(found))),
    );
  const finders = [findSpelt, ...synonymFinders(choices), ...numeralFinders(choices)];
  return (text) => finders.map((find) => find(text)).reduce(mergeMentions);
}

/** Each choice; its plural; itself without article or full stop; its file name, if no other path has that. */
function spellingsOf(choices: readonly string[]): Map<string, string> {
  const names = choices.map((choice) => /\/([^/ ]+\.\w+)$/.exec(choice)?.[1] ?? choice);
  const shortened = choices.flatMap((choice, index) => {
    const name = names[index] ?? choice;
    return name !== choice && names.indexOf(name) === names.lastIndexOf(name)
      ? [[name, choice] as const]
      : [];
  });
  const bare = choices.map(
    (choice) => [plainText(choice).replace(/^(?:the|an?) |\.$/gi, ''), choice] as const,
  );
  const distinct = new Set(bare.map(([spelling]) => spelling)).size === choices.length;
  const exact = choices.map((choice) => [plainText(choice), choice] as const);
  const plurals = choices
    .filter((choice) => /^[a-z]{3,}$/.test(choice) && choice !== 'one')
    .map((choice) => [pluralOf(choice), choice] as const);
  return new Map([...plurals, ...shortened, ...(distinct ? bare : []), ...exact]);
}

function pluralOf(word: string): string {
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(?:[sxo]|[cs]h)$/.test(word) ? `${word}es` : `${word}s`;
}

function looseForm(text: string): string {
  return text.toLowerCase().replace(' & ', ' and ').replace(/[ _-]/g, '');
}

function synonymFinders(choices: readonly string[]): Finder[] {
  return SYNONYMS.flatMap((source) => {
    const says = new RegExp(`^(?:it )?(?:${source})$`, 'i');
    const [choice, rival] = choices.filter((candidate) => says.test(candidate));
    if (choice === undefined || rival !== undefined) return [];
    const pattern = new RegExp(String.raw`\b(?:${source})\b`, 'gi');
    // "Removed from a.py" and "does not exist in a.py" speak of one place, not of all.
    const isLocal = (after: string): boolean => /^ (?:from|in) \S*\w[./]\w/.test(after);
    return [(text: string) => mentionsOf(text, pattern, (_, after) => (isLocal(after) ? undefined : choice))];
  });
}

/** Where the choices are numerals, "seven" and "7.0" name the choice 7. */
function numeralFinders(choices: readonly string[]): Finder[] {
  if (!choices.every((choice) => /^-?\d+$/.test(choice))) return [];
  return [(text) => findNumbers(text).filter(({ value }) => value !== null && choices.includes(value))];
}
