import type { Random } from '../random.ts';
import type { Entry, NameSource, Phrasings, Story } from './story.ts';

const OPEN: Phrasings<[account: string, amount: number]> = [
  (account, amount) => `Opened ${account} with $${amount}.`,
  (account, amount) => `New account ${account}, opening balance $${amount}.`,
  (account, amount) => `Set up ${account} with a first deposit of $${amount}.`,
];
type Transfer = (from: string, to: string, amount: number) => string;
const transferred: Transfer = (from, to, amount) => `Transferred $${amount} from ${from} to ${to}.`;
const paid: Transfer = (from, to, amount) => `Paid $${amount} to ${to} from ${from}.`;
const moved: Transfer = (from, to, amount) => `Moved $${amount} out of ${from} into ${to}.`;
const credited: Transfer = (from, to, amount) => `Credited ${to} with $${amount} from ${from}.`;
const TRANSFER = [transferred, paid, moved];
const PAYER_FIRST = [transferred, moved];
const PAYEE_FIRST = [paid, credited];
const MERGE: Phrasings<[from: string, to: string]> = [
  (from, to) => `Merged ${from} into ${to}.`,
  (from, to) => `Consolidated accounts: ${from} merged into ${to}.`,
];
const CLOSE: Phrasings<[from: string, to: string]> = [
  (from, to) => `Closed ${from} and sent its balance to ${to}.`,
  (from, to) => `Closed ${from}; the remaining funds went to ${to}.`,
];
const CASH_OUT: Phrasings<[account: string]> = [
  (account) => `Closed ${account} and paid out its balance in cash.`,
  (account) => `Closed ${account} and refunded the holder by cheque.`,
];

export interface LedgerEntry extends Entry {
  /** What a transfer adds to the followed money. */
  change?: number;
  /** What a merger or a closure brings to the account that survives. */
  brought?: number;
}

export interface LedgerStory extends Story {
  entries: LedgerEntry[];
}

interface Account {
  name: string;
  balance: number;
}

/** Amounts are round, so that the task is to follow the money and not to carry digits. */
export const UNIT = 10;
export const LARGEST_TRANSFER = 150;
export const OPENINGS = [200, 300, 400, 500, 600, 700, 800, 900];

/** Above this, a payment is large, so that the sums stay small however many accounts are merged. */
const LARGE_BALANCE = 2000;

/** The entries of one story, and the balances that they leave. */
class Books {
  readonly entries: LedgerEntry[] = [];
  readonly #names: NameSource;
  readonly #random: Random;

  constructor(names: NameSource, random: Random) {
    this.#names = names;
    this.#random = random;
  }

  open(role: 'start' | 'heir' | 'partner'): Account {
    const { pick } = this.#random;
    const account = { name: this.#names(this.#random), balance: pick(OPENINGS) };
    this.entries.push({
      text: pick(OPEN)(account.name, account.balance),
      value: role === 'start' ? String(account.balance) : undefined,
      supports: role === 'heir',
    });
    return account;
  }

  drawAmount(): number {
    return UNIT * this.#random.int(1, LARGEST_TRANSFER / UNIT);
  }

  /** `change` is what `account` gains. */
  transfer(account: Account, other: Account, change: number, phrasings = TRANSFER): void {
    account.balance += change;
    other.balance -= change;
    const [from, to] = change < 0 ? [account, other] : [other, account];
    const text = this.#random.pick(phrasings)(from.name, to.name, Math.abs(change));
    this.entries.push({ text, value: String(account.balance), change });
  }

  /** Ends the account, and gives the new one that has its money. */
  fold(account: Account): Account {
    const { int, pick } = this.#random;
    const heir = this.open('heir');
    heir.balance += account.balance;
    const text = pick(int(0, 1) === 0 ? MERGE : CLOSE)(account.name, heir.name);
    this.entries.push({ text, value: String(heir.balance), brought: account.balance });
    return heir;
  }

  cashOut({ name }: Account): void {
    this.entries.push({ text: this.#random.pick(CASH_OUT)(name) });
  }

  storyOf({ name, balance }: Account): LedgerStory {
    return { asked: name, target: String(balance), entries: this.entries };
  }
}

/**
 * Follows one sum of money through transfers, mergers and closures, to the account that is asked about. Past one
 * step it changes accounts at least once, so the lines that name that account are not enough. No account is ever
 * emptied or overdrawn.
 */
export function tellLedger(names: NameSource, random: Random, steps: number): LedgerStory {
  const { int } = random;
  const books = new Books(names, random);
  let partner = int(0, 1) === 0 ? books.open('partner') : undefined;
  let account = books.open('start');
  const sureFold = steps > 1 ? int(2, steps) : 0;
  for (let step = 1; step <= steps; step++) {
    if (step === sureFold || (steps > 1 && step % 2 === 1 && int(0, 3) === 0)) {
      account = books.fold(account);
      continue;
    }
    partner ??= books.open('partner');
    const amount = books.drawAmount();
    const pays = partner.balance <= amount || (account.balance > amount && int(0, 1) === 0);
    books.transfer(account, partner, pays ? -amount : amount);
  }
  if (partner && int(0, 2) === 0) books.cashOut(partner);
  return books.storyOf(account);
}

const ROUND = 3;

/**
 * The plot of version 2: rounds of a payment, a receipt and a change of account. One of a round's transfers names
 * the payer first and the other the payee, so neither a fixed direction nor the order of the names gives the sum.
 */
export function tellLedgerInRounds(names: NameSource, random: Random, steps: number): LedgerStory {
  if (steps < ROUND) return { ...tellLedger(names, random, steps), sensitivity: steps };
  const { int, shuffle } = random;
  const books = new Books(names, random);
  let partner = int(0, 1) === 0 ? books.open('partner') : undefined;
  let account = books.open('start');
  for (let left = steps; left > 0; left -= ROUND) {
    const wordings = shuffle([PAYER_FIRST, PAYEE_FIRST]);
    const round = shuffle(['pay', 'receive']);
    round.splice(int(1, 2), 0, 'fold');
    for (const kind of round.slice(0, left)) {
      if (kind === 'fold') {
        account = books.fold(account);
        continue;
      }
      partner ??= books.open('partner');
      const isLarge = kind === 'pay' && account.balance > LARGE_BALANCE;
      const amount = books.drawAmount() * (isLarge ? UNIT : 1);
      books.transfer(account, partner, kind === 'pay' ? -amount : amount, wordings.pop());
    }
    if (partner && (partner.balance <= LARGEST_TRANSFER || int(0, 2) === 0)) {
      books.cashOut(partner);
      partner = undefined;
    }
  }
  return { ...books.storyOf(account), sensitivity: steps };
}
