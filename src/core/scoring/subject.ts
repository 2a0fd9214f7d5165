import { LINK, NOTHING_BEFORE, PAST } from './cues.ts';
import { plainText } from './markup.ts';
import { anyOf, isEnglishWord, mentionsOf, whole, type Finder, type Mention } from './mention.ts';
import { type Given, givenValues, withoutGiven } from './question-values.ts';

const REACH = 40;
const CONDITION = /\b([a-z_]{3,30})(?: ?= ?| )(\d+(?:\.\d+)?)/gi;
const YEAR = /\b(?:19|20)\d\d\b/g;
/** `in 2019`, `2019 report`, `2 June 2019` or `June 2, 2019`. */
const DATE =
  /\b(?:(?:[Ii]n|[Ff]or|end of|\d\d? [A-Z][a-z]{2,8},?|[A-Z][a-z]{2,8} \d\d?,?) (\d{4})|(\d{4}) (?:annual |report|figure|total|count))/g;
const VARIABLE = /^[a-z]{1,2}\d{0,4}$/i;
const VARIABLE_STATED =
  /(?:^|[ ("{])(?!it|he|we|so)(?:[a-z]{1,2}\d{0,4}|te?mp)"?(?: ?=|(?<=\b[a-z]\d*"?)(?::| is| holds| has| becomes))(?: now)? ?$/i;

const PAST_TENSE = /\b(?:was|were|did|had)\b/i;
const ASKS_GIVER = /\bwho (?:gave|handed|passed|sold)\b/i;
const ASKS_TAKER = /\bwho (?:received|got|bought|has|holds|owns)\b/i;
const UNIT = /\bhow many ([a-z]{3,20}?)s?\b/i;

interface Known {
  question?: string;
  /** Finds the values that the question itself names. */
  find?: Finder;
  numerals?: boolean;
}

/** What the question is about, so far as the sample says. */
export class Subject {
  readonly known: boolean;
  /** What has changed since is then beside the point. */
  readonly isInPast: boolean;
  /** Which party to a handing over is asked for. */
  readonly party: 'giver' | 'taker' | undefined;
  readonly #pattern: RegExp;
  readonly #isVariable: boolean;
  /** The numbers that the question itself gives, such as `batch 32`. */
  readonly #conditions: Set<string>;
  readonly #years: Set<string>;
  readonly #given: Given;
  readonly #unit: string | undefined;

  constructor(asked: readonly string[] = [], { question = '', find, numerals = false }: Known = {}) {
    // A name that is a bare numeral is left out, unless the caller can tell it from a value.
    const names = asked.map(plainText).filter((name) => numerals || /\p{L}/u.test(name));
    this.known = names.length > 0;
    this.#conditions = new Set(
      [...question.toLowerCase().matchAll(CONDITION)].map(([, name, value]) => `${name} ${value}`),
    );
    this.#years = new Set(question.match(YEAR));
    this.#given = find ? givenValues(question, find) : new Map();
    for (const name of asked) this.#given.delete(name);
    this.#unit = UNIT.exec(question)?.[1]?.toLowerCase();
    this.isInPast = (PAST_TENSE.test(question) || PAST.test(question)) && !/\b(?:now|is)\b/.test(question);
    if (ASKS_GIVER.test(question)) this.party = 'giver';
    else if (ASKS_TAKER.test(question)) this.party = 'taker';
    this.#pattern = new RegExp(whole(anyOf(names)), 'gi');
    this.#isVariable = this.known && names.every((name) => VARIABLE.test(name));
  }

  find(text: string): Mention[] {
    if (!this.known) return [];
    return mentionsOf(text, this.#pattern, ([name], after) =>
      isEnglishWord(name, after) ? undefined : name,
    );
  }

  isNamedIn(text: string): boolean {
    return this.find(text).length > 0;
  }

  /** Whether a clause that does not name the subject gives its value to another variable, as `b = ` does. */
  isRivalledIn(clause: string): boolean {
    return this.#isVariable && VARIABLE_STATED.test(clause);
  }

  /** Whether the text after a number starts with what the question counts, as the minutes of "How many minutes". */
  isCountedIn(after: string): boolean {
    return this.#unit !== undefined && after.toLowerCase().startsWith(` ${this.#unit}`);
  }

  countsOtherThan(after: string): boolean {
    return this.#unit !== undefined && /^ [a-z]{2,20}s\b/.test(after) && !this.isCountedIn(after);
  }

  /** Whether the text ends with the subject's name. */
  ends(text: string): boolean {
    return this.find(text).at(-1)?.end === text.length;
  }

  /** The mentions that do not just repeat the question, as the 2 of "cup 2" or the first "rise" of "a rise follows a rise". */
  without(text: string, all: readonly Mention[]): readonly Mention[] {
    const mentions = withoutGiven(text, this.#withoutDates(text, all), this.#given);
    if (!this.known && this.#conditions.size === 0) return mentions;
    const names = this.find(text);

    const offered: Mention[] = [];
    const namesakes: Mention[] = [];
    let next = 0;
    for (const mention of mentions) {
      while ((names[next]?.end ?? Infinity) < mention.end) next++;
      const name = names[next];
      const before = text.slice(Math.max(0, mention.start - REACH), mention.start);
      const after = text.slice(mention.end, mention.end + REACH);
      if (!name || mention.start < name.start) {
        if (!this.#repeatsCondition(before, mention.value)) offered.push(mention);
      } else if (mention.start === name.start && mention.end === name.end) {
        const isPlaced = LINK.test(before) || NOTHING_BEFORE.test(before) || / or (?:an? )?$/.test(before);
        if (isPlaced && !/^ (?:is|was|has|will)\b/.test(after)) offered.push(mention);
        else if (!/^ (?:is|was|has been) (?:\w+ly )?\w+ed\b/.test(after)) namesakes.push(mention);
      }
    }
    return offered.length > 0 ? offered : namesakes;
  }

  /** The year of a report, and a date in the question's own year, say when, unless they are all that is offered. */
  #withoutDates(text: string, mentions: readonly Mention[]): readonly Mention[] {
    if (this.#years.size === 0) return mentions;
    const blanked = text.replace(DATE, (date, last?: string, first?: string) =>
      this.#years.has(last ?? first ?? '') || / (?:annual |report)$/.test(date)
        ? date.replace(/\d/g, ' ')
        : date,
    );
    const rest = mentions.filter(({ start }) => blanked[start] === text[start]);
    return rest.length > 0 ? rest : mentions;
  }

  #repeatsCondition(before: string, value: string | null): boolean {
    if (this.#conditions.size === 0) return false;
    const name = /([a-z_]{3,})(?: size)?(?: of | ?= ?| )$/i.exec(before)?.[1];
    return this.#conditions.has(`${name?.toLowerCase()} ${value}`);
  }
}
