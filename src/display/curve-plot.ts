import {
  areaY,
  axisX,
  dot,
  gridY,
  line,
  type Markish,
  type PlotOptions,
  type RenderFunction,
  ruleX,
} from '@observablehq/plot';
import {
  type Curve,
  type CurvePanel,
  type CurvePoint,
  type Look,
  type OnPick,
  selectionOf,
} from './curve.ts';
import { decimal, figure, percent, range } from './format.ts';

/** A model can be far worse than the prior. The axis stops here, and the table has the value. */
const LOWEST_SKILL = -1;
/** More bands than this hide each other, so the intervals become bars. */
const MOST_BANDS = 2;

export function curvePlot(
  panel: CurvePanel,
  lookFor: (curve: Curve) => Look,
  height: number,
  onpick?: OnPick,
): PlotOptions {
  const points = panel.curves.flatMap((curve) => curve.points);
  const ticks = new Map(points.map(({ x, tick }) => [x, tick]));
  const isSkill = panel.measure === 'skill';
  const levels = isSkill ? [-1, -0.5, 0, 0.5, 1] : [0, 0.25, 0.5, 0.75, 1];
  return {
    height,
    marginTop: isSkill ? 22 : 8,
    marginLeft: 38,
    marginRight: 8,
    marginBottom: 36,
    x: { type: ticks.has(0) ? 'symlog' : 'log', inset: 14 },
    y: {
      domain: [isSkill ? LOWEST_SKILL : 0, 1],
      clamp: true,
      ticks: levels,
      tickFormat: (y: number) => (!isSkill ? percent(y) : y === LOWEST_SKILL ? '≤ −1' : decimal(y)),
      tickSize: 0,
      label: isSkill ? 'Skill' : null,
      labelArrow: 'none',
    },
    marks: [
      gridY(levels, { stroke: 'var(--line)', strokeOpacity: 1 }),
      // With `tickFormat`, a log axis would blank some of the labels.
      axisX([...ticks.keys()], {
        text: (x: number) => ticks.get(x),
        tickSize: 0,
        tickPadding: 8,
        label: panel.axis,
        labelAnchor: 'center',
        labelArrow: 'none',
      }),
      ...panel.curves.map((curve, place) => curveMarks(panel, curve, place, lookFor(curve), onpick)),
    ],
  };
}

function curveMarks(panel: CurvePanel, curve: Curve, place: number, look: Look, onpick?: OnPick): Markish {
  const { points } = curve;
  const { colour, symbol } = look;
  const show = panel.measure === 'skill' ? decimal : percent;
  const asBands = panel.curves.length <= MOST_BANDS;
  const offCentre = place - (panel.curves.length - 1) / 2;
  const dx = asBands ? 0 : Math.min(3, 12 / panel.curves.length) * offCentre;
  const at = { x: 'x', y: 'value', dx };
  const interval = { x: 'x', y1: 'low', y2: 'high', dx };
  const tip = (point: CurvePoint): string =>
    `${curve.label} ${figure(point.value, point, show)} (${range(point.low, point.high, show)}), ${point.scored} scored`.trim();
  const open = points.filter(({ value, least }) => value === null && least !== null);
  const picks = (own: CurvePoint[]): ReturnType<typeof clickable> | undefined =>
    onpick && clickable(own, (point) => onpick(selectionOf(panel, curve, point)));
  return [
    asBands ? areaY(points, { ...interval, fill: colour, fillOpacity: 0.12 }) : null,
    ruleX(points, { ...interval, stroke: colour, strokeOpacity: 0.35 }),
    line(points, {
      x: 'x',
      y: 'baseline',
      stroke: 'var(--line-strong)',
      strokeWidth: 1,
      strokeDasharray: '4 4',
    }),
    line(points, { x: 'x', y: 'ideal', stroke: 'var(--ink)', strokeWidth: 1.5, strokeDasharray: '0.1 4' }),
    line(points, { ...at, stroke: colour, strokeWidth: 2 }),
    dot(points, {
      ...at,
      symbol,
      r: 3.5,
      fill: colour,
      // An unseen rim makes the dot easy to hit.
      stroke: 'transparent',
      strokeWidth: 12,
      title: tip,
      render: picks(points),
    }),
    // Where missing trials leave a score open, a bar over all that it could be takes the dot's place.
    open.length > 0
      ? ruleX(open, {
          x: 'x',
          y1: 'least',
          y2: 'most',
          dx: asBands ? 7 * offCentre : dx,
          stroke: colour,
          strokeWidth: 6,
          strokeOpacity: 0.6,
          title: tip,
          render: picks(open),
        })
      : null,
  ];
}

/** A mark's `render` option that calls back with the datum of whichever shape is clicked. */
function clickable<T>(data: readonly T[], onclick: (datum: T) => void): RenderFunction {
  return (indexes, scales, values, dimensions, context, next) => {
    const group = next?.(indexes, scales, values, dimensions, context) ?? null;
    group?.setAttribute('cursor', 'pointer');
    for (const [place, shape] of [...(group?.children ?? [])].entries()) {
      const datum = data[indexes[place] ?? -1];
      if (datum !== undefined) shape.addEventListener('click', () => onclick(datum));
    }
    return group;
  };
}
