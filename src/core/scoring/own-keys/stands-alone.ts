import { placesOf, words } from './asked.ts';
import { plainWithDollars, tokensIn, tokensOf } from './tokens.ts';

const BEFORE_A_VALUE = words(
  "is are was were be it's that's in on at by to from near say with probably definitely likely so then : = ( > — -",
);
const CLAUSE_END = /(?<!\b[A-Z][a-z]{0,2})[.!?] |\n|, (?=\p{Ll})/u;
const LONGEST_CLAUSE = 2000;

/** For a key whose question is not known: whether the reply has it whole, with no word that makes it another. */
export function standsAlone(target: string, reply: string): boolean {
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
