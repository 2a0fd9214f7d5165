import { axisX, dot, type Markish, type PlotOptions, rect, ruleX, ruleY, text } from '@observablehq/plot';
import { lookOf } from '../../display/curve.ts';
import { tenths } from '../../display/format.ts';
import type { Legend } from '../../display/legend.ts';
import type { Status } from './loss.ts';
import type { ChoiceResult, SetupResult } from './result.ts';
import { seconds, timeOf } from './words.ts';

export const CHART_LABEL = 'Loss and seconds an answer';
export const CHART_NOTE =
  "Quickest first. A line is the 95% interval of a set-up's loss, and an arrow means that it goes on. A set-up is as good only once its whole line is left of the margin.";

/** A status has the colour and shape of its place here. */
const STATUSES: Record<Status, string> = {
  reference: 'Reference',
  worse: 'Worse',
  as_good: 'As good',
  undecided: 'Undecided',
};

/** In pixels. A letter's width is as a share of its size. */
const [TOP, BOTTOM, SIDE, GAP, LETTER] = [26, 46, 10, 32, 0.58];
/** From this width on, names and times have columns of their own. Below it they stand over each line. */
const WIDE = 640;

export const chartLegend = ({ setups }: ChoiceResult): Legend => ({
  labels: Object.entries(STATUSES).map(([status, label]) =>
    setups.some((one) => one.status === status) ? label : '',
  ),
});

/** A row a set-up, so that no two can be taken for each other, however alike they are. */
export function choicePlot({ setups, choice: { maxLoss }, pick }: ChoiceResult, width: number): PlotOptions {
  const rows = setups
    .filter((setup) => setup.seconds && setup.most !== null)
    .sort((a, b) => timeOf(a) - timeOf(b));
  const lossOf = ({ loss, most }: SetupResult): number => loss ?? most ?? 0;
  // A set-up with few samples has an interval so wide that it would flatten all the others.
  const reach = 3 * Math.max(maxLoss, 0.05);
  const least = Math.min(
    -reach / 6,
    ...rows.map((row) => Math.max(row.low, Math.min(-reach / 2, lossOf(row) - reach / 2))),
  );
  const most = Math.max(
    reach / 2,
    ...rows.map((row) => Math.min(row.high, Math.max(reach, lossOf(row) + reach / 2))),
  );

  const isWide = width >= WIDE;
  const fontSize = isWide ? Math.min(Math.round(width / 50), 18) : 13;
  const nameOf = (row: SetupResult): string => `${row.label}${row === pick ? ' (the pick)' : ''}`;
  const longest = LETTER * fontSize * Math.max(...rows.map((row) => nameOf(row).length));
  const nameWidth = isWide ? Math.min(longest, 0.3 * width) : width - 6 * fontSize;
  const nameHeight = 1.1 * fontSize * Math.ceil(longest / nameWidth);
  const rowHeight = nameHeight + (isWide ? 26 : 34);
  const [marginLeft, marginRight] = isWide ? [nameWidth + GAP, 0.24 * width] : [SIDE, SIDE];
  const across = (most - least) / (width - marginLeft - marginRight);
  const slowest = Math.max(...rows.map(timeOf));
  const words = { fontSize, fill: 'var(--ink)', stroke: 'var(--surface)', strokeWidth: 4 };

  function marksOf(row: SetupResult, place: number): Markish[] {
    const { colour, symbol } = lookOf(Object.keys(STATUSES).indexOf(row.status));
    const y = place + (isWide ? 0.5 : 1 - 14 / rowHeight);
    const wordsAt = isWide ? y : place + (8 + nameHeight / 2) / rowHeight;
    const [x1, x2] = [Math.max(row.low, least), Math.min(row.high, most)];
    const barStart = most + GAP * across;
    const barEnd = barStart + ((marginRight - GAP - 3.6 * fontSize) * across * timeOf(row)) / slowest;
    const arrow = { symbol: 'triangle', r: 4, fill: colour } as const;
    return [
      ruleY([place + 1], {
        x1: least - marginLeft * across,
        x2: most + marginRight * across,
        stroke: 'var(--line)',
      }),
      ruleY([y], { x1, x2, stroke: colour, strokeWidth: 3 }),
      dot(row.low < least ? [[x1, y]] : [], { ...arrow, rotate: -90 }),
      dot(row.high > most ? [[x2, y]] : [], { ...arrow, rotate: 90 }),
      dot([[lossOf(row), y]], { symbol, r: 7, fill: colour, stroke: 'var(--surface)' }),
      text([[least, wordsAt]], {
        ...words,
        text: () => nameOf(row),
        fontWeight: row === pick ? 700 : 500,
        textAnchor: 'start',
        dx: -marginLeft,
        lineWidth: nameWidth / fontSize,
        lineHeight: 1.1,
      }),
      ruleY(isWide ? [y] : [], { x1: barStart, x2: barEnd, stroke: 'var(--line-strong)', strokeWidth: 12 }),
      text([[isWide ? barEnd : most, wordsAt]], {
        ...words,
        text: () => seconds(timeOf(row)),
        textAnchor: isWide ? 'start' : 'end',
        dx: 8,
      }),
    ];
  }

  const heading = { ...words, fontSize: 13, fill: 'var(--muted)', dy: -12 };
  return {
    height: TOP + rows.length * rowHeight + BOTTOM,
    ...{ marginTop: TOP, marginBottom: BOTTOM, marginLeft, marginRight },
    x: { domain: [least, most] },
    y: { domain: [rows.length, 0], axis: null },
    marks: [
      axisX({
        label: 'Loss against the reference, in points',
        labelAnchor: 'center',
        labelArrow: 'none',
        labelOffset: 40,
        tickFormat: tenths,
        ticks: 6,
        tickSize: 0,
        fontSize: 13,
      }),
      rect([0], {
        x1: least,
        x2: maxLoss,
        y1: 0,
        y2: rows.length,
        fill: 'var(--good-wash)',
        fillOpacity: 0.6,
      }),
      ruleX([0], { stroke: 'var(--line)' }),
      ruleX([maxLoss], { stroke: 'var(--line-strong)', strokeDasharray: '4 4' }),
      text([[maxLoss, 0]], { ...heading, text: () => 'The margin' }),
      text(isWide ? [[most, 0]] : [], {
        ...heading,
        text: () => 'An answer takes',
        textAnchor: 'start',
        dx: GAP,
      }),
      ...rows.flatMap(marksOf),
    ],
  };
}
