import type { Random } from '../random.ts';
import type { Span } from '../task.ts';
import type { Design, Draft, LogPlan } from './design.ts';
import { PERCENT, type Rates } from './rates.ts';
import type { Scene } from './scene.ts';
import { Tally, type Observation } from './tally.ts';

export interface Sighting extends Observation {
  span: Span;
}

/** What the prompt shows of one pattern. */
export interface Period {
  rates: Rates;
  tally: Tally;
  /** The cases of the asked situation. */
  evidence: Span[];
  last?: Sighting;
  lastAsked?: Sighting;
}

export interface Log {
  /** The period that the question is about. */
  now: Period;
  change?: { before: Period; notice: Span };
  /** How many entries it has. */
  length: number;
}

/** Fills the page with observations. Throws an `InputError` unless those that each period needs fit. */
export function writeLog(design: Design, plan: LogPlan): Log {
  const { page, scene, asked, now, before, random } = plan;
  let position = 0;

  function writePeriod(rates: Rates, { write }: Draft, keep: number): Period {
    const tally = new Tally(scene.outcomes.length, scene.situations.length);
    const period: Period = { rates, tally, evidence: [] };
    let previous: Span | undefined;
    write((observation, wording) => {
      const line = page.add(lineFor(scene, position++, observation, wording));
      if (!scene.chained) record(period, observation, line, asked);
      else if (previous) record(period, observation, [previous[0], line[1]], asked);
      previous = line;
    }, keep);
    return period;
  }

  page.add(`${scene.intro}\n`);
  const current = design.draft(plan, now, 'current');
  if (!before) {
    page.require(current.cost);
    return { now: writePeriod(now, current, 0), length: position };
  }

  const earlier = design.draft(plan, before, 'earlier');
  const needed = page.cost(scene.notice) + current.cost;
  page.require(earlier.cost + needed);
  const shareAfter = random.named('change').int(...design.afterNote) / PERCENT;
  const old = writePeriod(before, earlier, Math.max(needed, page.room * shareAfter));
  const change = { before: old, notice: page.add(scene.notice) };
  return { now: writePeriod(now, current, 0), change, length: position };
}

export function lineFor(scene: Scene, position: number, seen: Observation, random: Random): string {
  const outcome = scene.outcomes[seen.outcome] as string;
  const [before, after] = scene.entry(position, scene.situations[seen.situation] as string, outcome, random);
  return `${before} ${outcome}${after}`;
}

function record(period: Period, observation: Observation, span: Span, asked: number): void {
  const { situation, outcome } = observation;
  period.tally.add(observation);
  period.last = { situation, outcome, span };
  if (situation !== asked) return;
  period.lastAsked = period.last;
  // Two steps of a chain share a line, and become one span.
  const latest = period.evidence.at(-1);
  if (latest && latest[1] > span[0]) period.evidence[period.evidence.length - 1] = [latest[0], span[1]];
  else period.evidence.push(span);
}
