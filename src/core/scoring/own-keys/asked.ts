import { plainWithDollars, type Token, tokensOf } from './tokens.ts';

export const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

const ARTICLES = words('the a an');
const BE = words('is are was were be');
/** They lead to a value, and leave it what it is. */
const LINKS = words(
  "is are was were it's that's has have had costs cost lasts takes equals totals exactly in on at : =",
);
/** They lead to it only where the question starts or ends with them: "by March" is not "March". */
const PREPOSITIONS = words('by to for from with under');
const FILLERS = words(
  'the a an it he she they there that this of to total located statement according based document documents text passage context provided',
);
const BEFORE_A_UNIT = words('many in of what (');
/** Taken from the question, they would still make a list, a comparison or a condition. */
const NEVER_NEUTRAL = words('and or but if than ?');

const CODE_NOUN =
  'clause|section|subsection|article|paragraph|chapter|item|rule|version|release|build|code|id|identifier|isbn|sku|symbol|abbreviation|extension';
const ASKS_FOR_CODE = new RegExp(
  String.raw`\b(?:which|what)(?: (?!is\b|was\b|does\b|did\b)[\w-]+){0,2} (?:${CODE_NOUN})\b|` +
    String.raw`\bwhat(?:'s| is| was)(?: (?!of\b|in\b|under\b|for\b|per\b)[\w'-]+){1,3} (?:${CODE_NOUN})(?: number)?(?: ?\?|$| (?:of|for|in|on|that)\b)|` +
    String.raw`\b(?:phone|telephone|fax|account|serial|invoice|order|part|reference|case|policy|registration) number\b`,
  'i',
);

/** Whether digits in the answer name something, as in clause 4.10, and do not measure it. */
export function asksForCode(question: string): boolean {
  return ASKS_FOR_CODE.test(question) && !/\bhow (?:much|many|long)\b/i.test(question);
}

const stem = (word: string): string => word.replace(/(?<=\p{L}{3})(?:e?s|e?d|e)$/u, '');

/** A question, and what a reply may say around its answer without changing it: little but the question's words. */
export class Asked {
  readonly text: string;
  readonly #words: readonly string[];
  readonly #stems: ReadonlySet<string>;

  constructor(question = '') {
    this.text = plainWithDollars(question);
    this.#words = tokensOf(this.text).map(({ text }) => text);
    this.#stems = new Set(this.#words.map(stem));
  }

  has(word: string): boolean {
    return this.#stems.has(stem(word)) && !NEVER_NEUTRAL.has(word);
  }

  /** The words that may name the answer's unit, as in "how many years" and "in metres". */
  get unitWords(): string[] {
    return this.#words.filter((_, at) => BEFORE_A_UNIT.has(this.#words[at - 1] ?? ''));
  }

  /** Whether these tokens say nothing of their own. */
  isNeutral(tokens: readonly Token[]): boolean {
    // Where the question offers alternatives, its words are answers too.
    const offersChoice = this.#words.includes('or');
    return tokens.every(
      ({ text }) => FILLERS.has(text) || LINKS.has(text) || (!offersChoice && this.has(text)),
    );
  }

  /** As "It was signed by the" does, and "The vice" and "Less than" do not. */
  leadsTo(before: readonly Token[], value: Token): boolean {
    const lead = before.slice(0, before.findLastIndex(({ text }) => !ARTICLES.has(text)) + 1);
    const last = lead.at(-1)?.text;
    if (last === undefined) return true;
    const isLink =
      LINKS.has(last) ||
      (PREPOSITIONS.has(last) &&
        [this.#words[0], this.#words.findLast((word) => word !== '?')].includes(last)) ||
      (last === 'by' && this.#verb !== undefined) ||
      (/^\d/.test(value.text) && asksForCode(this.text) && asksForCode(`which ${last}`) && this.has(last));
    return isLink && this.isNeutral(lead.slice(0, -1));
  }

  /** Whether the reply is the key, alone or in a sentence that only repeats the question. */
  isAnsweredBy(reply: readonly Token[], key: readonly Token[]): boolean {
    return placesOf(key, reply).some(
      ({ before, first, after }) => this.leadsTo(before, first) && this.#follows(after),
    );
  }

  #follows(after: readonly Token[]): boolean {
    const next = after[0]?.text;
    if (next === undefined) return true;
    const isVerb = BE.has(next) ? this.#words.some((word) => BE.has(word)) : next === this.#verb;
    return (isVerb || next === 'according') && after.length > Number(BE.has(next)) && this.isNeutral(after);
  }

  /** Of a question that asks for its subject: "signed", in "Who signed it?". */
  get #verb(): string | undefined {
    const [first, second = ''] = this.#words;
    return first === 'who' && !/^(?:did|does|do|is|are|was|were|will)$/.test(second) ? second : undefined;
  }
}

interface Place {
  before: readonly Token[];
  first: Token;
  after: readonly Token[];
}

/** Wherever the reply has the key's tokens in a row, with or without its article. */
export function placesOf(key: readonly Token[], reply: readonly Token[]): Place[] {
  // In "A 12" the letter is no article.
  const hasArticle = ARTICLES.has(key[0]?.text ?? '') && /^\p{L}{2}/u.test(key[1]?.text ?? '');
  const wanted = key.slice(Number(hasArticle));
  return reply.flatMap((first, start) =>
    wanted.length > 0 && wanted.every(({ text }, at) => reply[start + at]?.text === text)
      ? { before: reply.slice(0, start), first, after: reply.slice(start + wanted.length) }
      : [],
  );
}
