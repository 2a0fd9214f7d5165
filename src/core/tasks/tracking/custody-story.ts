import type { Random } from '../random.ts';
import type { Entry, NameSource, Phrasings, Story } from './story.ts';

/** The words for items that pass between holders: functions and files, or assets and firms. */
export interface Phrasebook {
  /** The answer for an item that no longer exists. */
  gone: string;
  found: Phrasings<[holder: string, item: string]>;
  add: Phrasings<[holder: string, item: string]>;
  move: Phrasings<[item: string, from: string, to: string]>;
  remove: Phrasings<[item: string]>;
  rename: Phrasings<[from: string, to: string]>;
  absorb: Phrasings<[absorbed: string, survivor: string]>;
  combine: Phrasings<[first: string, second: string, result: string]>;
  /** `keeper` gets the one item, and `heir` all the others. */
  split: Phrasings<[holder: string, item: string, keeper: string, heir: string]>;
  /** Whether the holder that is split lives on as the keeper. */
  survivesSplit: boolean;
  drop: Phrasings<[holder: string]>;
  /** News that changes nothing. */
  mention: Phrasings<[holder: string]>;
  /** Only where events can be undone. */
  revert?: Phrasings<[id: string]>;
}

/** Of one sample. */
export interface NameSupply {
  holder: NameSource;
  item: NameSource;
  /** Gives each line an id, by which a revert names it. */
  id?: () => string;
}

/** One item's story, and the events that it can hold. Its own plot is that of version 1. */
export class Custody {
  protected readonly book: Phrasebook;
  protected readonly names: NameSupply;
  protected readonly random: Random;
  protected readonly item: string;
  protected readonly entries: Entry[] = [];
  protected holder: string;
  /** Another item of the same holder. */
  protected companion: string | undefined;
  /** Another holder that still exists. */
  protected bystander: string | undefined;
  #lastId = '';
  /** How many more lines may be other than steps. The limit makes the default fit 512 tokens. */
  #spare = 0;

  constructor(book: Phrasebook, names: NameSupply, random: Random) {
    this.book = book;
    this.names = names;
    this.random = random;
    this.item = names.item(random);
    this.holder = names.holder(random);
  }

  /** Follows the item through `events` steps. Only the first step, or one that is undone, may name it. */
  tell(events: number, endsGone: boolean): Story {
    const { int, pick } = this.random;
    const { found, revert } = this.book;
    this.#spare = Math.ceil(events / 2);
    this.write(pick(found)(this.holder, this.item), this.holder);
    for (let left = events - Number(endsGone); left > 0; left--) {
      const isFirst = this.entries.length === 1;
      if (events === 1 || (isFirst && int(0, 1) === 0)) this.#move();
      else if (revert && left > 1 && int(0, 4) === 0) {
        this.falseStart(revert, int(0, 3));
        left--;
      } else this.#passOn();
      if (int(0, 3) === 0 && this.#spend()) this.#aside();
    }
    if (endsGone) this.end(events <= 1);
    this.#aside();
    return { asked: this.item, target: this.holder, entries: this.entries };
  }

  protected write(words: string, value?: string, lure?: string): void {
    this.#lastId = this.names.id?.() ?? '';
    this.entries.push({ text: this.#lastId ? `${this.#lastId} ${words}` : words, value, lure });
  }

  protected step(words: string, holder: string, lure?: string): void {
    this.holder = holder;
    this.write(words, holder, lure);
  }

  #spend(): boolean {
    return this.#spare-- > 0;
  }

  protected newHolder(): string {
    return this.names.holder(this.random);
  }

  #move(): void {
    const [from, to] = [this.holder, this.newHolder()];
    this.bystander = from;
    this.step(this.random.pick(this.book.move)(this.item, from, to), to);
  }

  protected end(byName: boolean): void {
    const { pick } = this.random;
    const { remove, drop, gone } = this.book;
    if (byName) this.bystander ??= this.holder;
    this.step(byName ? pick(remove)(this.item) : pick(drop)(this.holder), gone);
  }

  /** A step that takes the item along without naming it. */
  #passOn(): void {
    const kind = this.random.int(0, 3);
    if (kind <= 1 && (this.bystander ?? (this.#spend() && this.#foundBystander()))) this.merge(kind === 0);
    else if (kind === 2 && (this.companion ?? (this.#spend() && this.addCompanion()))) this.split();
    else this.rename();
  }

  protected rename(): void {
    const to = this.newHolder();
    this.step(this.random.pick(this.book.rename)(this.holder, to), to);
  }

  protected merge(makesNewHolder: boolean): void {
    const { pick, int } = this.random;
    const [holder, other] = [this.holder, this.bystander as string];
    this.bystander = undefined;
    if (!makesNewHolder) return this.step(pick(this.book.absorb)(holder, other), other);
    const result = this.newHolder();
    const [first, second] = int(0, 1) === 0 ? [holder, other] : [other, holder];
    this.step(pick(this.book.combine)(first, second, result), result, other);
  }

  protected split(): void {
    const { split, survivesSplit } = this.book;
    const [keeper, heir] = [survivesSplit ? this.holder : this.newHolder(), this.newHolder()];
    this.step(this.random.pick(split)(this.holder, this.companion as string, keeper, heir), heir, keeper);
    this.companion = undefined;
    this.bystander = keeper;
  }

  /**
   * Two steps: one, and its revert. No line of this story comes between them, so the revert is always clean.
   * By `kind`, the first removes the item (0), drops its holder (1), merges it (2) or renames it (3).
   */
  protected falseStart(revert: Phrasings<[id: string]>, kind: number): void {
    const [holder, bystander] = [this.holder, this.bystander];
    if (kind <= 1) this.end(kind === 0);
    else if (kind === 2 && bystander) this.merge(false);
    else this.rename();
    this.bystander = bystander;
    this.step(this.random.pick(revert)(this.#lastId), holder);
  }

  #foundBystander(): string {
    const holder = this.newHolder();
    this.write(this.random.pick(this.book.found)(holder, this.names.item(this.random)));
    return (this.bystander = holder);
  }

  protected addCompanion(): string {
    const item = this.names.item(this.random);
    this.write(this.random.pick(this.book.add)(this.holder, item));
    return (this.companion = item);
  }

  /** A line about the item's neighbours, which leaves the item where it is. */
  #aside(): void {
    const { pick, int } = this.random;
    const { rename, drop, absorb, move, mention, gone } = this.book;
    const [holder, bystander, companion] = [this.holder, this.bystander, this.companion];
    const kind = int(0, 5);
    if (bystander && kind <= 2) {
      this.bystander = this.newHolder();
      this.write(pick(rename)(bystander, this.bystander), undefined, this.bystander);
    } else if (bystander && kind === 3) {
      this.bystander = undefined;
      if (holder === gone || int(0, 1) === 0) this.write(pick(drop)(bystander), undefined, gone);
      else this.write(pick(absorb)(bystander, holder), undefined, bystander);
    } else if (holder === gone) this.#foundBystander();
    else if (companion) {
      [this.companion, this.bystander] = [undefined, this.newHolder()];
      this.write(pick(move)(companion, holder, this.bystander), undefined, this.bystander);
    } else if (kind % 2 === 0) this.write(pick(mention)(bystander ?? holder));
    else if (int(0, 1) === 0) this.addCompanion();
    else this.#foundBystander();
  }
}
