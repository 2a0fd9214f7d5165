import { dot, gridY, type PlotOptions, ruleX, ruleY, text } from '@observablehq/plot';
import { percent } from '../../display/format.ts';
import type { Legend } from '../../display/legend.ts';
import { lookOf } from '../../display/curve.ts';
import type { Status } from './loss.ts';
import type { ChoiceResult } from './result.ts';
import { memoryInWords, seconds } from './words.ts';

export const CHART_LABEL = 'Accuracy against seconds an answer';
export const CHART_NOTE =
  "Up and to the left is better. A set-up stands below the reference by its loss, with that loss's 95% interval. A mark's area is its memory, and a hollow mark's is estimated or unknown.";

/** A status has the colour and shape of its place here. */
const STATUSES: Record<Status, string> = {
  reference: 'Reference',
  worse: 'Worse',
  as_good: 'As good',
  undecided: 'Undecided',
};
const LARGEST_RADIUS = 12;
const UNKNOWN_RADIUS = 5;
const LABEL_HEIGHT = 13;
const HEIGHT = 340;

export const chartLegend = ({ setups }: ChoiceResult): Legend => ({
  labels: Object.entries(STATUSES).map(([status, label]) =>
    setups.some((one) => one.status === status) ? label : '',
  ),
  dashed: 'The margin',
});

export function choicePlot({ setups, choice, pick }: ChoiceResult, width: number): PlotOptions {
  const top = setups[0]?.score.accuracy ?? setups[0]?.score.least ?? 0;
  const within = (share: number): number => Math.min(Math.max(share, 0), 1);
  const largest = Math.max(...setups.map(({ memory }) => memory?.bytes ?? 0));
  const points = setups.flatMap((setup) => {
    const { seconds: time, most, loss, low, high, memory, status } = setup;
    if (!time || most === null) return [];
    const r = memory ? LARGEST_RADIUS * Math.sqrt(memory.bytes / largest) : UNKNOWN_RADIUS;
    const place = { x: time.value, x1: time.low, x2: time.high, y: within(top - (loss ?? most)) };
    const look = lookOf(Object.keys(STATUSES).indexOf(status));
    return { setup, ...place, y1: within(top - high), y2: within(top - low), r, look };
  });
  const floor = Math.max(0, Math.min(top - choice.maxLoss, ...points.map(({ y1 }) => y1)) - 0.03);
  const ceiling = Math.min(1, Math.max(...points.map(({ y2 }) => y2)) + 0.03);
  const slowest = 1.15 * Math.max(...points.map(({ x }) => x));
  const pixels = (x: number, y: number): [number, number] => [
    (x / slowest) * width,
    ((y - floor) / (ceiling - floor)) * HEIGHT,
  ];

  const placed: [number, number][] = [];
  const marks = points
    .toSorted((a, b) => b.y - a.y)
    .map(({ setup, x, x1, x2, y, y1, y2, r, look: { colour, symbol } }) => {
      const isMeasured = setup.memory?.source === 'engine';
      const onLeft = x > 0.55 * slowest;
      // Set-ups that differ little lie close together, so a label steps down until it is clear of the others.
      const [across, up] = pixels(x, y);
      let dy = -LABEL_HEIGHT;
      while (
        placed.some(
          ([left, height]) => Math.abs(left - across) < 150 && Math.abs(height - (up - dy)) < LABEL_HEIGHT,
        )
      )
        dy += 2;
      placed.push([across, up - dy]);
      const faint = { stroke: colour, strokeOpacity: 0.55, clip: true };
      return [
        ruleX([x], { y1, y2, ...faint }),
        ruleY([y], { x1: x1 ?? x, x2: x2 ?? x, ...faint }),
        dot([[x, y]], {
          symbol,
          r,
          stroke: colour,
          fill: isMeasured ? colour : 'none',
          fillOpacity: 0.7,
          title: () => `${setup.label}: ${seconds(x)}, memory ${memoryInWords(setup.memory)}`,
        }),
        text([[x, y]], {
          text: () => setup.label,
          fontWeight: setup === pick ? 700 : 400,
          textAnchor: onLeft ? 'end' : 'start',
          dx: (onLeft ? -1 : 1) * (r + 4),
          dy,
          fill: 'var(--ink)',
          stroke: 'var(--surface)',
        }),
      ];
    });
  return {
    height: HEIGHT,
    marginTop: 30,
    marginBottom: 38,
    x: {
      domain: [0, slowest],
      label: 'Seconds an answer',
      labelAnchor: 'center',
      labelArrow: 'none',
      ticks: 6,
      tickSize: 0,
    },
    y: {
      domain: [floor, ceiling],
      label: 'Accuracy',
      labelArrow: 'none',
      tickFormat: percent,
      ticks: 5,
      tickSize: 0,
    },
    marks: [
      gridY({ ticks: 5, stroke: 'var(--line)', strokeOpacity: 1 }),
      ruleY([within(top - choice.maxLoss)], { stroke: 'var(--line-strong)', strokeDasharray: '4 4' }),
      ...marks,
    ],
  };
}
