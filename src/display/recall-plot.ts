import { dot, type PlotOptions, ruleX, ruleY, text } from '@observablehq/plot';
import type { Accuracy } from '../core/analysis/accuracy.ts';
import { lookOf } from './curve.ts';
import { percent } from './format.ts';

export interface RecallPoint {
  name: string;
  recall: Accuracy;
  other: Accuracy | null;
}

const middleOf = ({ accuracy, least, most }: Accuracy): number =>
  accuracy ?? ((least ?? 0) + (most ?? 0)) / 2;

/** One point a model: recall across, another capability up, with the intervals of both as a cross. */
export function recallPlot(points: readonly RecallPoint[], otherName: string): PlotOptions {
  const axis = { domain: [0, 1], tickFormat: percent, ticks: 5, grid: true, tickSize: 0 };
  const guide = { stroke: 'var(--line-strong)', strokeDasharray: '4 4', strokeWidth: 1 };
  const marks = points.map(({ name, recall, other }, place) => {
    if (!other) return null;
    const { colour, symbol } = lookOf(place);
    const [x, y] = [middleOf(recall), middleOf(other)];
    const isOpen = recall.accuracy === null || other.accuracy === null;
    const faint = { stroke: colour, strokeOpacity: 0.5 };
    const onRight = x > 0.6;
    return [
      ruleX([x], { y1: other.low, y2: other.high, ...faint }),
      ruleY([y], { x1: recall.low, x2: recall.high, ...faint }),
      isOpen ? null : dot([[x, y]], { symbol, r: 5, fill: colour }),
      text([[x, y]], {
        text: () => (isOpen ? `${name}, with trials missing` : name),
        textAnchor: onRight ? 'end' : 'start',
        dx: onRight ? -8 : 8,
        dy: -10,
        fill: 'var(--ink)',
      }),
    ];
  });
  const [first] = points;
  return {
    height: 320,
    marginTop: 28,
    marginBottom: 36,
    x: { ...axis, label: 'Recall', labelArrow: 'none' },
    y: { ...axis, label: otherName, labelArrow: 'none' },
    marks: [ruleX([first?.recall.shortcut], guide), ruleY([first?.other?.shortcut], guide), ...marks],
  };
}
