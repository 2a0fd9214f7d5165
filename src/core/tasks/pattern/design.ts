import type { Random, Streams } from '../random.ts';
import type { Page } from '../text/page.ts';
import type { Rates } from './rates.ts';
import type { Asking, Scene } from './scene.ts';
import type { Observation } from './tally.ts';

export interface PatternShape {
  /** How many situations can be asked about, and how many outcomes there are. */
  size: number;
  /** The situation of each question. */
  situations: readonly number[];
  wantsProbability: boolean;
  changes: boolean;
}

export interface Pattern {
  now: Rates;
  before?: Rates;
  /** For each question, the outcome whose probability it would ask. */
  outcomes: readonly number[];
}

export interface LogPlan extends Pattern {
  page: Page;
  tokens: number | null;
  scene: Scene;
  asked: number;
  random: Streams;
}

/** The entries of one period, before they are written. */
export interface Draft {
  /** Of those that must fit. */
  cost: number;
  /** Adds entries until `keep` tokens are left. */
  write(add: (seen: Observation, wording: Random) => void, keep: number): void;
}

/** Where a log stops, and the situation that is asked about. */
export interface LogEnd {
  scene: Scene;
  asked: number;
  length: number;
}

/** What differs between versions: the pattern, how a log shows it, and what can be had without reading it. */
export interface Design {
  version: number;
  draw(shape: PatternShape, random: Random): Pattern;
  /** `name` tells the streams of the two periods apart. */
  draft(plan: LogPlan, rates: Rates, name: string): Draft;
  /** The least and most of the log, in percent, that follows the note of a change. */
  afterNote: readonly [least: number, most: number];
  /** The words before the scene's question. */
  lead(changes: boolean): string;
  /** What follows the context in `likelihood` mode. */
  continuation(end: LogEnd, asking: Asking, random: Random): string;
  likeliestChance(size: number): number;
  probability(hits: number, cases: number, size: number): { chance: number; prior: number; ideal: number };
}
