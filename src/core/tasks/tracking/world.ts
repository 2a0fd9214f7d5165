import type { Problem, TaskRequest } from '../task.ts';
import { compoundNames } from '../text/names.ts';
import { SURNAMES } from '../text/words.ts';
import { generateCustody } from './custody.ts';
import type { NameSupply, Phrasebook } from './custody-story.ts';
import { freshNames } from './story.ts';
import type { Version } from './tasks.ts';
import {
  FIRM_ENDINGS,
  FIRM_MIDDLES,
  FIRM_OPENINGS,
  SITES,
  TOWN_ENDINGS,
  TOWN_OPENINGS,
} from './world-words.ts';

const INTRO =
  'Below are business news briefs, oldest first. A firm that is bought, merged or split ceases to exist, and what ' +
  'it owned passes on. What is demolished, or left by a firm that closes down, belongs to nobody.';

const FIRST_BOOK: Phrasebook = {
  gone: 'nobody',
  found: [
    (firm, site) => `${firm}, a new firm, opens the ${site}.`,
    (firm, site) => `Newcomer ${firm} starts trading at its own site, the ${site}.`,
    (firm, site) => `Investors set up ${firm}, which builds and owns the ${site}.`,
  ],
  add: [
    (firm, site) => `${firm} opens the ${site}.`,
    (firm, site) => `${firm} adds the newly built ${site} to its holdings.`,
    (firm, site) => `${firm} expands with a new site, the ${site}.`,
  ],
  move: [
    (site, from, to) => `${from} sells the ${site} to ${to}.`,
    (site, from, to) => `${to} buys the ${site} from ${from}.`,
    (site, _, to) => `${to} becomes the new owner of the ${site}.`,
    (site, _, to) => `The ${site} is sold to ${to} for an undisclosed sum.`,
  ],
  remove: [(site) => `The ${site} is demolished.`, (site) => `After a fire, the ${site} is demolished.`],
  rename: [
    (from, to) => `${from} changes its name to ${to}.`,
    (from, to) => `${from} is renamed ${to} after a shareholder vote.`,
    (from, to) => `${from} rebrands as ${to}.`,
    (from, to) => `${to} is the new name of ${from}.`,
  ],
  absorb: [
    (bought, buyer) => `${buyer} buys ${bought} outright.`,
    (bought, buyer) => `${bought} is bought by its rival ${buyer}.`,
    (bought, buyer) => `${buyer} completes its takeover of ${bought}.`,
  ],
  combine: [
    (first, second, result) => `${first} and ${second} merge to form ${result}.`,
    (first, second, result) => `${result} is born from the merger of ${first} and ${second}.`,
  ],
  split: [
    (firm, site, keeper, heir) =>
      `${firm} splits in two: ${keeper} takes the ${site}, and ${heir} everything else.`,
    (firm, site, keeper, heir) =>
      `${firm} is split up: ${heir} gets all but the ${site}, which goes to ${keeper}.`,
  ],
  survivesSplit: false,
  drop: [
    (firm) => `${firm} closes down, abandoning all that it owns.`,
    (firm) => `${firm} runs out of money and closes down.`,
  ],
  mention: [
    (firm) => `${firm} names a new chief executive.`,
    (firm) => `${firm} reports higher profits for the quarter.`,
    (firm) => `${firm} denies that it is for sale.`,
    (firm) => `Staff at ${firm} accept a pay offer.`,
    (firm) => `Shares in ${firm} fall on weak orders.`,
    (firm) => `${firm} wins an export contract.`,
  ],
};

/** A sale always names both firms. */
const BOOK: Phrasebook = {
  ...FIRST_BOOK,
  move: [
    ...FIRST_BOOK.move.slice(0, 2),
    (site, from, to) => `${to} takes over from ${from} as owner of the ${site}.`,
    (site, from, to) => `The ${site} is sold by ${from} to ${to}.`,
  ],
};

const STEM = `(?:${FIRM_OPENINGS.join('|')})(?:${FIRM_MIDDLES.join('|')})`;

/** A misspelt name counts too, where it is all of a reply's first sentence. Elsewhere it could be a plain word. */
const FIRM_PATTERN = new RegExp(
  String.raw`\b${STEM}(?:${FIRM_ENDINGS.join('|')})(?:-[A-Z][a-z]+)*\b|(?<=^ ?)${STEM}[a-z]+(?=\.|$)`,
  'g',
);

const partner = compoundNames(SURNAMES, '-');

function nameSupply(): NameSupply {
  return {
    holder: freshNames([FIRM_OPENINGS, FIRM_MIDDLES, FIRM_ENDINGS], (opening, middle, ending, round) =>
      round === 1 ? opening + middle + ending : `${opening}${middle}${ending}-${partner(round - 2)}`,
    ),
    item: freshNames([TOWN_OPENINGS, TOWN_ENDINGS, SITES], (opening, ending, site, round) =>
      round === 1 ? `${opening}${ending} ${site}` : `No. ${round} ${opening}${ending} ${site}`,
    ),
  };
}

export function generateWorld(request: TaskRequest, events: number, version: Version): Problem {
  return generateCustody(request, events, {
    version,
    intro: INTRO,
    book: version === 1 ? FIRST_BOOK : BOOK,
    names: nameSupply(),
    holderPattern: FIRM_PATTERN,
    goneOneIn: 6,
    density: 1.23,
    ask: (site) => ({
      question: `Who owns the ${site} now?`,
      answerForm: `the firm's current name or "nobody"`,
      answerPrefix: `The ${site} is now owned by`,
    }),
  });
}
