import { Custody } from './custody-story.ts';
import type { Story } from './story.ts';

type Change = 'rename' | 'split' | 'absorb' | 'combine' | 'merge' | 'end';
/** A line that looks like a change, and leaves the item where it is. */
type Feint = 'companion' | 'revert' | 'takeIn';
/** A line about a wrong holder. */
type Aside = 'asideRename' | 'asideEnd';
type Event = Change | Feint | Aside;

interface Round {
  changes: readonly Change[];
  feints: readonly Feint[];
}

/** With a revert, a round has room for only one of the two sorts of merger. */
const WITH_REVERTS: Round = { changes: ['rename', 'split', 'merge'], feints: ['companion', 'revert'] };
const WITHOUT: Round = { changes: ['rename', 'split', 'absorb', 'combine'], feints: ['companion', 'takeIn'] };

/** A holder that the item will join, and the item that it has. */
type Partner = readonly [holder: string, item: string];

/** An aside is about one of the latest wrong holders. */
const RECENT = 3;

/**
 * In tenths, how often each feint, and an aside, comes after the last change. With these, neither where a holder
 * is first named nor how often marks the last one, even in a history of a dozen lines.
 */
const AFTER = { companion: 3, revert: 4, takeIn: 2, aside: 7 };

/**
 * The plot of version 2. After one move by name, the steps come in rounds that hold every kind of change once,
 * mixed with feints. A reader who skips a rule, or follows names without their verbs, goes off to a holder that
 * never meets the item again.
 */
export class BranchingCustody extends Custody {
  /** The holder's other items. */
  readonly #companions: string[] = [];
  /** The holders, still in being, that a misreading leads to. */
  readonly #wrong: string[] = [];
  /** Where the item would stay without each revert. */
  readonly #undone: string[] = [];
  /** Founded early, so that the last holder need not be a new name. */
  #waiting: Partner[] = [];

  override tell(steps: number, endsGone: boolean): Story {
    if (steps <= 1) return this.#tellPlainly(steps, endsGone);
    const { int, pick, shuffle, some } = this.random;
    const first = this.holder;
    this.write(pick(this.book.found)(first, this.item), first);
    const { changes, feints } = this.book.revert ? WITH_REVERTS : WITHOUT;
    this.#waiting = shuffle(changes.slice(0, steps).map(() => this.#foundPartner()));
    const host = this.#takePartner();
    this.step(pick(this.book.move)(this.item, first, host), host);
    this.#wrong.push(first);
    // With one merger a round, a partner is left over. It is named again later, as the one that is used will be.
    if (this.book.revert && steps > 2) this.#wrong.push((this.#waiting.pop() as Partner)[0]);

    let left = steps - 1 - Number(endsGone);
    while (left > changes.length) {
      // A part of a round comes first, since a whole one hides its last change better.
      const count = left % changes.length || changes.length;
      const aside = int(0, 2) === 0 ? 'asideEnd' : 'asideRename';
      for (const event of shuffle<Event>([...some(changes, count), ...feints.slice(0, count), aside]))
        this.#play(event);
      left -= count;
    }

    const before: Event[] = some(changes, left);
    const last = endsGone ? 'end' : (before.pop() as Event);
    const after: Event[] = [];
    for (const feint of feints.slice(0, left))
      (!endsGone && int(0, 9) < AFTER[feint] ? after : before).push(feint);
    // Half of the other stories end some holder, so that an ending is no clue.
    for (const aside of ['asideRename', !endsGone && int(0, 1) === 0 ? 'asideEnd' : 'asideRename'] as const) {
      (int(0, 9) < AFTER.aside ? after : before).push(aside);
    }
    for (const event of [...shuffle(before), last, ...shuffle(after)]) this.#play(event);

    const target = this.holder;
    const sensitivity = steps + this.#undone.filter((holder) => holder !== target).length;
    return { asked: this.item, target, entries: this.entries, sensitivity };
  }

  /** The easiest settings have no feints. */
  #tellPlainly(steps: number, endsGone: boolean): Story {
    const first = this.holder;
    const story = super.tell(steps, endsGone);
    // The first holder may merge into the second, which would have had the item even without the move.
    const isMoot = story.entries.some(({ lure }) => lure === first);
    return { ...story, sensitivity: isMoot ? 0 : Math.max(steps, Number(endsGone)) };
  }

  #play(event: Event): void {
    switch (event) {
      case 'rename':
        return this.rename();
      case 'split':
        return this.#splitOff();
      case 'absorb':
        return this.#join(false);
      case 'combine':
        return this.#join(true);
      case 'merge':
        return this.#join(this.random.int(0, 2) === 0);
      case 'end':
        return this.end(false);
      case 'companion':
        return this.#companionLeaves();
      case 'revert':
        return this.#undo();
      case 'takeIn':
        return this.#takeIn();
      default:
        return this.#changeWrongHolder(event === 'asideEnd');
    }
  }

  #undo(): void {
    this.bystander = this.#wrong.at(-1);
    this.falseStart(this.book.revert ?? [], this.random.int(1, 3));
    this.#undone.push(this.entries.at(-2)?.value as string);
  }

  #foundPartner(): Partner {
    const [partner, item] = [this.newHolder(), this.names.item(this.random)];
    this.write(this.random.pick(this.book.found)(partner, item));
    return [partner, item];
  }

  #takePartner(): string {
    const [partner, item] = this.#waiting.pop() ?? this.#foundPartner();
    this.#companions.push(item);
    return partner;
  }

  #takeCompanion(): string {
    return this.#companions.pop() ?? this.addCompanion();
  }

  #join(makesNewHolder: boolean): void {
    this.bystander = this.#takePartner();
    this.merge(makesNewHolder);
  }

  #splitOff(): void {
    this.companion = this.#takeCompanion();
    this.split();
    this.#wrong.push(this.bystander as string);
  }

  #companionLeaves(): void {
    const [companion, to] = [this.#takeCompanion(), this.newHolder()];
    this.write(this.random.pick(this.book.move)(companion, this.holder, to), undefined, to);
    this.#wrong.push(to);
  }

  /** A merger that the holder survives. */
  #takeIn(): void {
    const other = this.#takePartner();
    this.write(this.random.pick(this.book.absorb)(other, this.holder), undefined, other);
  }

  #changeWrongHolder(ends: boolean): void {
    const { int, pick } = this.random;
    const { drop, rename, gone } = this.book;
    const count = this.#wrong.length;
    if (count === 0) return;
    const [holder] = this.#wrong.splice(int(Math.max(0, count - RECENT), count - 1), 1) as [string];
    if (ends) return this.write(pick(drop)(holder), undefined, gone);
    const renamed = this.newHolder();
    this.write(pick(rename)(holder, renamed), undefined, renamed);
    this.#wrong.push(renamed);
  }
}
