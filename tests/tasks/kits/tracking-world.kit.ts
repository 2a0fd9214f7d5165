import type { Kit } from '../kit.ts';
import { followers } from './tracking-followers.ts';
import { trackingKit } from './tracking-parts.ts';
import { applyRules, questionOf, rulesFor, type Replay } from './tracking-reader.ts';

const rule = rulesFor({ site: String.raw`[A-Z][a-z]+ [A-Z][a-z]+ [a-z]+`, other: '[A-Z][A-Za-z-]+' });

export const replayWorld: Replay = (prompt, check, skipped) => {
  /** A firm that has ceased to exist stays, with nothing in place of its assets. */
  const firms = new Map<string, string[] | undefined>();
  const owners = new Map<string, string>();

  const assetsOf = (firm: string) => (check(firms.get(firm)), firms.get(firm) ?? []);
  function give(firm: string, sites: string[]) {
    firms.set(firm, [...assetsOf(firm), ...sites]);
    for (const site of sites) owners.set(site, firm);
  }
  function start(firm: string, sites: string[]) {
    check(!firms.has(firm));
    firms.set(firm, []);
    give(firm, sites);
  }
  function end(firm: string) {
    const sites = assetsOf(firm);
    firms.set(firm, undefined);
    for (const site of sites) owners.delete(site);
    return sites;
  }
  function take(site: string, firm = owners.get(site)!) {
    check(assetsOf(firm).includes(site));
    firms.set(
      firm,
      assetsOf(firm).filter((other) => other !== site),
    );
    owners.delete(site);
    return [site];
  }
  const built = (site: string) => (check(!owners.has(site)), [site]);

  const kinds = applyRules(
    prompt,
    [
      ...rule(
        'found',
        [
          '{a}, a new firm, opens the {site}',
          'Newcomer {a} .* site, the {site}',
          'Investors set up {a}, .* owns the {site}',
        ],
        ({ a, site }) => start(a!, built(site!)),
      ),
      ...rule(
        'build',
        ['{a} (?:opens the|adds the newly built|expands with a new site, the) {site}'],
        ({ a, site }) => give(a!, built(site!)),
      ),
      ...rule(
        'sell',
        [
          '{a} sells the {site} to {b}',
          '{b} buys the {site} from {a}',
          'The {site} is sold (?:by {a} )?to {b}',
          '{b} takes over from {a} as owner of the {site}',
          '{b} becomes the new owner of the {site}',
        ],
        ({ a, b, site }) => (firms.has(b!) ? give : start)(b!, take(site!, a)),
      ),
      ...rule('demolish', ['(?:The|After a fire, the) {site} is demolished'], ({ site }) => take(site!)),
      ...rule(
        'rename',
        ['{a} (?:changes its name to|is renamed|rebrands as) {b}', '{b} is the new name of {a}'],
        ({ a, b }) => start(b!, end(a!)),
      ),
      ...rule(
        'buy',
        ['{b} (?:buys|completes its takeover of) {a}', '{a} is bought by its rival {b}'],
        ({ a, b }) => give(b!, end(a!)),
      ),
      ...rule(
        'merge',
        ['{a} and {b} merge to form {c}', '{c} is born from the merger of {a} and {b}'],
        ({ a, b, c }) => start(c!, [...end(a!), ...end(b!)]),
      ),
      ...rule(
        'split',
        [
          '{a} splits in two: {b} takes the {site}, and {c} everything',
          '{a} is split up: {c} gets all but the {site}, which goes to {b}',
        ],
        ({ a, b, c, site }) => {
          start(b!, take(site!, a));
          start(c!, end(a!));
        },
      ),
      ...rule('close', ['{a} (?:runs out of money and )?closes down'], ({ a }) => end(a!)),
      ...rule('other', ['(?:Staff at|Shares in) {a}', '{a} (?:names|reports|denies|wins) '], ({ a }) =>
        assetsOf(a!),
      ),
    ],
    check,
    skipped,
  );
  return { answer: owners.get(askedIn(prompt)) ?? 'nobody', kinds };
};

const askedIn = (prompt: string) => /owns the (.+) now\?/.exec(questionOf(prompt))![1]!;

/** Capitalised words that are neither a town nor the opening of a sentence. */
const mentions = (text: string) =>
  text.match(
    /(?<!(?:[Tt]he|built) (?:[A-Z]\w+ )?)\b(?!Below|What|Newcomer|Investors|After|Staff|Shares)[A-Z][a-z]{4,}/g,
  ) ?? [];

export default {
  ...trackingKit(
    'tracking/world',
    replayWorld,
    ['sell', 'rename', 'buy', 'merge', 'split'],
    followers({ askedIn, mentions, ending: /closes down|demolished/, gone: 'nobody' }),
  ),
  mentions,
  startingValue: (prompt) => mentions(prompt.split('\n').find((line) => line.includes(askedIn(prompt)))!)[0],
} satisfies Kit;
