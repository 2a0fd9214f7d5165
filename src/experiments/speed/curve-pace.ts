import { distinct, sumOf } from '../../core/lists.ts';
import { type Pace, passSeconds } from '../suite/pace.ts';
import { fitLine } from './estimate.ts';
import { MEASURES } from './passes.ts';
import type { Pass, SpeedRecord } from './record.ts';
import { collapsedAt } from './summary.ts';

const STEEPEST_GROWTH = 1 / 64;
/** In shorter prompts the scatter is larger than what depth adds. */
const SHAPE_DEPTH = 1024;

/** The curve through a measurement's passes, or undefined if it has none to go by. */
export function curvePace(record: SpeedRecord): Pace | undefined {
  const sound = record.passes.filter(
    ({ stage, depth, hidden }) => stage !== 'sustained' && depth !== collapsedAt(record) && !hidden,
  );
  const warm = sound.filter(({ stage }) => stage !== 'warm-up');
  const passes = warm.length >= record.settings.depths.length ? warm : sound;
  const depths = distinct(passes.map(({ depth }) => depth));
  const hasShape = depths.length > 1 && Math.max(...depths) >= SHAPE_DEPTH;
  const [prefill, decode] = (['prefill', 'decode'] as const).map((measure) =>
    costOf(passes, measure, hasShape),
  );
  if (!prefill || !decode) return undefined;
  const pace = { prefillMs: prefill.ms, decodeMs: decode.ms, measured: true };
  if (hasShape) return { ...pace, growth: { prefill: prefill.growth, decode: decode.growth } };
  // The usual shape is put through the middle of the passes.
  const depth = sumOf(depths, (own) => own) / depths.length;
  const usualSeconds = passSeconds(depth, 0, record.model, { ...pace, prefillMs: 1 });
  return { ...pace, prefillMs: (prefill.ms * depth) / 1000 / usualSeconds };
}

/** A token's cost as a straight line in the depth, which neither falls nor starts near nothing. */
function costOf(
  passes: readonly Pass[],
  measure: 'prefill' | 'decode',
  hasShape: boolean,
): { ms: number; growth: number } | null {
  const points = passes.flatMap((pass) => {
    const speed = MEASURES[measure](pass);
    return speed === null ? [] : { x: pass.depth, y: 1000 / speed };
  });
  if (points.length === 0) return null;
  const { intercept, slope } = fitLine(points);
  const growth = Math.min(
    (hasShape ? Math.max(slope, 0) : 0) / Math.max(intercept, Number.MIN_VALUE),
    STEEPEST_GROWTH,
  );
  return { ms: sumOf(points, ({ y }) => y) / sumOf(points, ({ x }) => 1 + x * growth), growth };
}
