import { groupBy } from '../../core/lists.ts';
import { type Estimate, typical } from './estimate.ts';
import { type SpeedFlag, speedFlags } from './flags.ts';
import { type Measure, passesIn, roundScores, throughput, valuesOf } from './passes.ts';
import { DEFAULT_SPEED_SETTINGS, HEADLINE, type Pass, PROTOCOL, type SpeedRecord } from './record.ts';

export interface DepthPoint extends Record<Measure, Estimate | null> {
  depth: number;
  passes: number;
}

export interface Sustained {
  depth: number;
  points: { seconds: number; speed: number }[];
  /** Throughput in the first fifth of the passes and in the last. */
  start: number;
  end: number;
}

export interface SpeedSummary {
  /** Whether the score is the headline: the pinned build and engine, at the protocol's token counts. */
  isHeadline: boolean;
  /** Tokens read and written a second, over a pass at each depth. Null without one whole repeat. */
  score: Estimate | null;
  repeats: number;
  /** The repeats, then the climb. */
  curve: DepthPoint[];
  /** The deepest prompt that ran soundly. Without a climb, deeper ones were not tried. */
  longest: number | null;
  sustained: Sustained | null;
  flags: SpeedFlag[];
}

export function summarizeSpeed(record: SpeedRecord): SpeedSummary {
  const scores = roundScores(record);
  const passes = [...passesIn(record, 'repeat'), ...passesIn(record, 'climb')];
  const curve = [...groupBy(passes, ({ depth }) => depth)]
    .map(([depth, own]) => ({
      depth,
      passes: own.length,
      prefill: typical(valuesOf(own, 'prefill')),
      decode: typical(valuesOf(own, 'decode')),
      firstTokenMs: typical(valuesOf(own, 'firstTokenMs'), 'times'),
    }))
    .sort((a, b) => a.depth - b.depth);
  return {
    isHeadline: isHeadline(record),
    score: typical(scores),
    repeats: scores.length,
    curve,
    longest: curve.findLast(({ depth }) => depth !== collapsedAt(record))?.depth ?? null,
    sustained: sustainedOf(passesIn(record, 'sustained')),
    flags: speedFlags(record),
  };
}

export function collapsedAt({ climbEnd }: SpeedRecord): number | null {
  return climbEnd?.reason === 'collapse' ? climbEnd.depth : null;
}

export function isHeadline({ protocol, engine, settings }: SpeedRecord): boolean {
  return (
    protocol === PROTOCOL &&
    engine.build === HEADLINE.build &&
    engine.version === HEADLINE.engine &&
    settings.depths.join() === DEFAULT_SPEED_SETTINGS.depths.join() &&
    settings.replyTokens === DEFAULT_SPEED_SETTINGS.replyTokens
  );
}

function sustainedOf(passes: readonly Pass[]): Sustained | null {
  const fifth = Math.ceil(passes.length / 5);
  const [start, end] = [throughput(passes.slice(0, fifth)), throughput(passes.slice(-fifth))];
  const [first, second] = passes;
  if (!first || !second || start === null || end === null) return null;
  const points = passes.flatMap((pass) => {
    const speed = throughput([pass]);
    return speed === null ? [] : { seconds: (pass.startMs + pass.wallMs - first.startMs) / 1000, speed };
  });
  return { depth: first.depth, points, start, end };
}
