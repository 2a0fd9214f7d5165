import type { Kit } from '../kit.ts';

/** What a reader knows: a word of a question, and the words of a report that mean the same. */
const THESAURUS: Record<string, RegExp> = {
  bread: /bakery/,
  beer: /brewery/,
  medicine: /pharmacy|drugstore/,
  flowers: /florist/,
  films: /cinema|movie/,
  milk: /dairy|creamery/,
  boats: /shipyard/,
  planks: /sawmill|lumber/,
  travellers: /hotel|guest/,
  weights: /gym|fitness/,
  clothes: /laund/,
  grapes: /vineyard/,
  necklaces: /jewel/,
  glasses: /optician/,
  meat: /butcher/,
  lions: /zoo|safari/,
  hair: /barber/,
  books: /library/,
  teeth: /dental/,
  cars: /garage|auto /,
  leather: /tannery/,
  clay: /pottery|ceramic/,
  fire: /blaze|flames/,
  robbed: /burgle|thieves/,
  flooded: /swamped|under water/,
  money: /insolvent|bankrupt/,
  prize: /medal|trophy/,
  strike: /walkout|picket/,
  hire: /recruit|took on/,
  hundred: /centenary|century/,
  electricity: /blackout|outage/,
  address: /relocate|left its premises/,
  court: /\bsued|lawsuit/,
  name: /rebrand|new title/,
  royal: /\bking|queen/,
  rodents: /\brats|mice/,
  cause: /donat/,
  cyber: /hacker|ransomware/,
  expensive: /prices|higher rates/,
  sun: /solar/,
};

const townIn = (item: string): string | undefined => /(?<=\b[Ii]n )[A-Z]\w+|\w+(?='s)/.exec(item)?.[0];

/** Without the question: the item whose place and event are both rare. */
function rarestItem(prompt: string): string | undefined {
  const anyMeaning = Object.values(THESAURUS);
  const items = prompt
    .split('\n')
    .filter((line) => line.startsWith('- '))
    .map((line) => ({ line, meanings: anyMeaning.filter((meaning) => meaning.test(line)) }))
    .filter(({ meanings }) => meanings.length === 2);
  const counts = new Map<RegExp, number>();
  for (const meaning of items.flatMap(({ meanings }) => meanings))
    counts.set(meaning, (counts.get(meaning) ?? 0) + 1);
  const usualness = ({ meanings }: (typeof items)[number]) =>
    Math.max(...meanings.map((one) => counts.get(one)!));
  return townIn(items.reduce((a, b) => (usualness(b) < usualness(a) ? b : a)).line);
}

function solve(prompt: string): string | undefined {
  const lines = prompt.split('\n');
  const words = lines.pop()!.split('?')[0]!.split(' ');
  const meanings = words.flatMap((word) => THESAURUS[word] ?? []);
  if (meanings.length !== 2) throw new Error(`Not understood: ${words.join(' ')}`);
  const [item, rival] = lines.filter((line) => meanings.every((meaning) => meaning.test(line)));
  if (item === undefined) return 'not mentioned';
  return rival === undefined ? townIn(item) : undefined;
}

export default {
  tasks: ['recall/newswire'],
  shared: [{ questions: 8 }, { questions: 16, lookalikes: 1 }, { questions: 2, lookalikes: 7, absent: 50 }],
  variants: [
    { lookalikes: 1, position: 'start', absent: 0 },
    { lookalikes: 2, position: 'middle', absent: 50 },
    { lookalikes: 7, position: 'end' },
  ],
  solve,
  readers: { 'recall/newswire': { 'rarest item': rarestItem } },
} satisfies Kit;
