import { axisY, dot, gridX, type PlotOptions, ruleY, text, tickX } from '@observablehq/plot';
import { rankInWords, type Standing } from '../core/analysis/compare/leaderboard.ts';
import { figure, percent, range } from './format.ts';
import { buildLabel } from './labels.ts';

const ROW_HEIGHT = 40;
const AXIS_HEIGHT = 24;

/** A row a model, best first: its accuracy, its interval and what the best shortcut gets. */
export function leaderboardPlot(standings: readonly Standing[]): PlotOptions {
  const ticks = [0, 0.25, 0.5, 0.75, 1];
  const y = standings.map((_, place) => place);
  const names = standings.map(
    (one) => `${rankInWords(one, standings)}. ${one.name}\n${buildLabel(one.model)}`,
  );
  const figures = standings.map((one) => `${figure(one.accuracy, one)}\n(${range(one.low, one.high)})`);
  const colour = 'var(--series-1)';
  return {
    height: AXIS_HEIGHT + standings.length * ROW_HEIGHT,
    marginTop: 0,
    marginBottom: AXIS_HEIGHT,
    marginLeft: 220,
    marginRight: 130,
    x: { domain: [0, 1], ticks, tickFormat: percent, tickSize: 0, label: null },
    y: { type: 'band', label: null },
    marks: [
      gridX(ticks, { stroke: 'var(--line)', strokeOpacity: 1 }),
      axisY({ tickSize: 0, lineWidth: 18, lineHeight: 1.1, text: (place: number) => names[place] }),
      tickX(standings, { y, x: 'shortcut', stroke: 'var(--line-strong)', strokeDasharray: '4 4' }),
      ruleY(standings, { y, x1: 'low', x2: 'high', stroke: colour, strokeOpacity: 0.35, strokeWidth: 7 }),
      ruleY(standings, { y, x1: 'least', x2: 'most', stroke: colour, strokeWidth: 7 }),
      dot(standings, { y, x: 'accuracy', r: 5, fill: colour }),
      text(standings, { y, x: 1, dx: 14, textAnchor: 'start', fill: 'var(--ink)', text: figures }),
    ],
  };
}
