/** Situations and outcomes are positions in the scene's lists. */
export interface Observation {
  situation: number;
  outcome: number;
}

/** How often each outcome has come in each situation. */
export class Tally {
  /** How many outcomes there are. */
  readonly size: number;
  readonly situations: number;
  readonly #counts: Int32Array;

  constructor(size: number, situations = size) {
    this.size = size;
    this.situations = situations;
    this.#counts = new Int32Array(situations * size);
  }

  add({ situation, outcome }: Observation, times = 1): void {
    this.#counts[situation * this.size + outcome] = this.count(situation, outcome) + times;
  }

  clear(): void {
    this.#counts.fill(0);
  }

  count(situation: number, outcome: number): number {
    return this.#counts[situation * this.size + outcome] as number;
  }

  ofSituation(situation: number): number {
    let total = 0;
    for (let outcome = 0; outcome < this.size; outcome++) total += this.count(situation, outcome);
    return total;
  }

  ofOutcome(outcome: number): number {
    let total = 0;
    for (let situation = 0; situation < this.situations; situation++) total += this.count(situation, outcome);
    return total;
  }

  /** By how many cases an outcome is ahead of every other in this situation. */
  lead(situation: number, outcome: number): number {
    let best = 0;
    for (let rival = 0; rival < this.size; rival++) {
      if (rival !== outcome) best = Math.max(best, this.count(situation, rival));
    }
    return this.count(situation, outcome) - best;
  }
}
