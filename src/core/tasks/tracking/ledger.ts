import { inThisTurn, perQuestion, roomFor } from '../questions.ts';
import type { Problem, TaskRequest } from '../task.ts';
import { list, SURNAMES } from '../text/words.ts';
import { writeHistory } from './history.ts';
import { ledgerDiagnosis } from './ledger-diagnosis.ts';
import { LARGEST_TRANSFER, OPENINGS, tellLedger, tellLedgerInRounds, UNIT } from './ledger-story.ts';
import { freshNames } from './story.ts';
import type { Version } from './tasks.ts';

const INTRO =
  'Below is a ledger of accounts, oldest entry first. When an account is merged into another, its whole balance is ' +
  'added to that one, and it ceases to exist. There are no fees and no interest.';

const HOLDERS = SURNAMES.map((name) => name.toLowerCase());
const PURPOSES = list(`
  bills bonus building business capital cash charity checking college deposit escrow events family garden gifts
  grants health holiday household income insurance joint legal office payroll pension project rent repairs reserve
  sales savings school supplies tax training travel trust wages wedding
`);
const NUMBERS = Array.from({ length: 900 }, (_, i) => String(i + 100));

/** A transfer's amounts, in either direction. */
const POSSIBLE_TRANSFERS = (2 * LARGEST_TRANSFER) / UNIT;

/** Following one of these at random earns under a tenth. */
const LIKE_STORIES = 12;

export function generateLedger(request: TaskRequest, events: number, version: Version): Problem {
  // The opening counts as an event, so that the easiest setting needs no arithmetic.
  const steps = events - 1;
  const tell = version === 1 ? tellLedger : tellLedgerInRounds;
  const names = freshNames(
    [HOLDERS, PURPOSES, NUMBERS],
    (holder, purpose, number, round) => `${holder}-${purpose}-${round === 1 ? '' : round}${number}`,
  );
  const stories = perQuestion(request, () => tell(names, request.random.content, steps));
  const askings = stories.map(({ asked }) => ({
    question: `What is the balance of ${asked} now?`,
    answerForm: 'the amount in dollars',
  }));
  const history = writeHistory(request, {
    ...roomFor(askings),
    intro: INTRO,
    density: 1.11,
    stories,
    rivals: version === 1 ? undefined : { among: LIKE_STORIES, tell: (random) => tell(names, random, steps) },
    another: (random, count) => tell(names, random, count - 1),
  });
  const story = inThisTurn(request, stories);
  const target = Number(story.target);
  return {
    ...inThisTurn(request, askings),
    context: history.context,
    answerPrefix: `The balance of ${story.asked} is now $`,
    kind: 'number',
    target: story.target,
    // A guess at the opening balance, or at one transfer after it. With more steps, guesses earn less.
    chance: 1 / (steps === 0 ? OPENINGS.length : POSSIBLE_TRANSFERS),
    evidence: history.evidence,
    facts: { asked: [story.asked], depth: steps, sensitivity: story.sensitivity },
    diagnose: (answer) => ledgerDiagnosis(story, history, answer),
    guesses: () =>
      guessesUpTo(Math.max(1000, target + LARGEST_TRANSFER)).filter((guess) => guess !== story.target),
  };
}

/** Round amounts, as the ledger's are. */
function guessesUpTo(largest: number): string[] {
  return Array.from({ length: largest / UNIT }, (_, i) => String(UNIT * (i + 1)));
}
