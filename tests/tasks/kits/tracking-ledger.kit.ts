import type { Kit } from '../kit.ts';
import { trackingKit } from './tracking-parts.ts';
import { applyRules, leniently, questionOf, rulesFor, type Replay } from './tracking-reader.ts';

const rule = rulesFor({ sum: String.raw`\d+`, other: String.raw`[a-z]+-[a-z]+-\d+` });

const askedIn = (prompt: string) => /balance of (\S+) now/.exec(questionOf(prompt))![1]!;

export const replayLedger: Replay = (prompt, check, skipped) => {
  const accounts = new Map<string, number | undefined>();
  const balanceOf = (account: string) => (check(accounts.get(account)), accounts.get(account) ?? 0);
  function add(account: string, sum: number) {
    accounts.set(account, balanceOf(account) + sum);
    check(balanceOf(account) > 0);
  }
  function close({ a, b }: Record<string, string>) {
    if (b) add(b, balanceOf(a!));
    else balanceOf(a!);
    accounts.set(a!, undefined);
  }

  const kinds = applyRules(
    prompt,
    [
      ...rule('open', ['(?:Opened|New account|Set up) {a}[a-z, ]+.{sum}'], ({ a, sum }) => {
        check(!accounts.has(a!));
        accounts.set(a!, Number(sum));
      }),
      ...rule(
        'transfer',
        [
          '(?:Transferred|Moved) .{sum} (?:from|out of) {a} (?:to|into) {b}',
          'Paid .{sum} to {b} from {a}',
          'Credited {b} with .{sum} from {a}',
        ],
        ({ a, b, sum }) => {
          add(a!, -Number(sum));
          add(b!, Number(sum));
        },
      ),
      ...rule('merge', ['Merged {a} into {b}', 'Consolidated accounts: {a} merged into {b}'], close),
      ...rule('close', ['Closed {a}[a-z; ]+ to {b}', 'Closed {a} and (?:paid out|refunded)'], close),
    ],
    check,
    skipped,
  );
  return { answer: String(balanceOf(askedIn(prompt))), kinds };
};

const mentions = (text: string) => text.match(/(?<=\$)\d+/g) ?? [];

/** Reads all else rightly, but takes a transfer's direction from `isReceipt` and not from its words. */
const directing = (isReceipt: (place: number) => boolean) => (prompt: string) => {
  const followed = new Set([askedIn(prompt)]);
  let balance = 0;
  for (const line of prompt.split('\n').slice(1, -1).reverse()) {
    const accounts = line.match(/[a-z]+-[a-z]+-\d+/g) ?? [];
    const place = accounts.findIndex((account) => followed.has(account));
    const [sum] = mentions(line);
    if (place < 0) continue;
    if (sum === undefined) followed.add(accounts[0]!);
    else balance += Number(sum) * (accounts.length === 1 || isReceipt(place) ? 1 : -1);
  }
  return String(balance);
};

export default {
  ...trackingKit('tracking/ledger', replayLedger, ['transfer'], {
    'adds every amount': directing(() => true),
    'subtracts every transfer': directing(() => false),
    'takes the first name for the payer': directing((place) => place === 1),
    'takes the last name for the payer': directing((place) => place === 0),
    'ignores each merger and closure': (prompt) =>
      leniently(replayLedger, prompt.replace(/^(?:Merged|Consolidated|Closed) .*\n/gm, '')).answer,
  }),
  variants: [{ events: 1 }, { events: 2 }, { events: 3 }, { events: 24 }],
  mentions,
  startingValue: (prompt) => mentions(prompt.split('\n').find((line) => line.includes(askedIn(prompt)))!)[0],
} satisfies Kit;
