import { barX, gridX, type PlotOptions, ruleY, text } from '@observablehq/plot';
import type { DiagnosisShare } from '../core/analysis/diagnoses.ts';
import { percent } from './format.ts';
import { inWords } from './labels.ts';
import type { Legend } from './legend.ts';

export const LUCK_LEGEND: Legend = { labels: ['This model'], dashed: 'By luck' };

const ROW_HEIGHT = 30;
const AXIS_HEIGHT = 36;

/** A bar for each diagnosis, with its interval, and an outline for the share that luck would give. */
export function diagnosisPlot(kinds: readonly DiagnosisShare[]): PlotOptions {
  const ticks = [0, 0.25, 0.5, 0.75, 1];
  const y = 'kind';
  return {
    height: AXIS_HEIGHT + kinds.length * ROW_HEIGHT,
    marginTop: 0,
    marginBottom: AXIS_HEIGHT,
    marginLeft: 130,
    marginRight: 48,
    x: {
      domain: [0, 1],
      ticks,
      tickFormat: percent,
      tickSize: 0,
      label: 'Share of wrong answers',
      labelAnchor: 'center',
      labelArrow: 'none',
    },
    y: { type: 'band', domain: kinds.map(({ kind }) => kind), tickFormat: inWords, tickSize: 0, label: null },
    marks: [
      gridX(ticks, { stroke: 'var(--line)', strokeOpacity: 1 }),
      barX(kinds, { y, x: 'share', insetTop: 6, insetBottom: 6, fill: 'var(--series-1)' }),
      barX(
        kinds.filter(({ luck }) => luck !== null),
        { y, x: 'luck', insetTop: 2, insetBottom: 2, stroke: 'var(--muted)', strokeDasharray: '3 3' },
      ),
      ruleY(kinds, { y, x1: 'low', x2: 'high', stroke: 'var(--ink)' }),
      text(kinds, { y, x: 1, dx: 40, textAnchor: 'end', text: kinds.map(({ share }) => percent(share)) }),
    ],
  };
}
