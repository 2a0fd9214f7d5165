import { axisX, dot, gridY, line, type PlotOptions, rectX, ruleX } from '@observablehq/plot';
import type { RunRecord } from '../../core/records/run.ts';
import { length, percent } from '../../display/format.ts';
import { cellLabel, inWords } from '../../display/labels.ts';
import type { Legend } from '../../display/legend.ts';
import type { Chart, ResultSection } from '../../display/section.ts';
import { amount, limitTitle } from './card/words.ts';
import { type Finding, LENGTH_AXIS, type LevelResult, searchesOf } from './search.ts';

const SHARES = [0, 0.25, 0.5, 0.75, 1];

const NOTE =
  'Each answer decided where to ask next, so the dots are uneven. The band is the 95% interval of the limit.';

const LEGEND: Legend = {
  labels: ['Share right, larger with more samples, and the fitted curve'],
  dashed: 'Chance',
  dotted: 'What it must keep',
};

export function searchSection(record: RunRecord): ResultSection {
  const charts = searchesOf(record)
    .map((search) => search.finding())
    .filter(({ levels }) => levels.some(({ scored }) => scored > 0))
    .map((finding): Chart => {
      const { name, cell, axis } = finding;
      const asked = cellLabel(axis === LENGTH_AXIS ? { ...cell, tokens: null } : cell);
      return {
        title: limitTitle(name),
        subtitle: asked,
        label: `${limitTitle(name)}: accuracy against ${axis}`,
        note: `${asked}. ${NOTE}`,
        options: (width) => searchPlot(finding, width),
      };
    });
  return { title: 'The search', note: NOTE, group: { legend: LEGEND, charts } };
}

/** There is no band where there is nothing to break, or no break. */
const hasBand = ({ status, works }: Finding): boolean => works && status !== 'at_least';

function searchPlot(finding: Finding, width: number): PlotOptions {
  const { levels, low, high, point, axis } = finding;
  const em = 12;
  const inRange = levels.slice(0, Math.max(2, levels.findLastIndex(({ scored }) => scored > 0) + 1));
  const [first, last] = [inRange[0]?.x ?? 1, inRange.at(-1)?.x ?? 2];
  const probed = inRange.filter(({ scored }) => scored > 0);
  // Until the model is known to work, the curve is mostly the prior's. Nor is it drawn past the trials.
  const fitted = finding.works ? inRange.filter(({ x }) => x <= (probed.at(-1)?.x ?? 0)) : [];
  const most = Math.max(20, ...probed.map(({ scored }) => scored));
  const radius = ({ scored }: LevelResult): number => em * (0.22 + 0.6 * Math.sqrt(scored / most));
  const share = ({ correct, scored }: LevelResult): number => correct / scored;
  const marker = { x: 'x', y: share, r: radius };
  return {
    style: { fontFamily: 'inherit', fontSize: `${em}px` },
    height: 220,
    marginTop: em,
    marginLeft: 3.6 * em,
    marginRight: em / 2,
    marginBottom: 3.6 * em,
    x: { type: 'log', domain: [first, last], inset: 1.2 * em },
    y: { domain: [0, 1], ticks: SHARES, tickFormat: percent, tickSize: 0, label: null },
    r: { type: 'identity' },
    marks: [
      gridY(SHARES, { stroke: 'var(--line)', strokeOpacity: 1 }),
      axisX(ticksOf(inRange, width / em / 4.5), {
        text: length,
        tickSize: 0,
        tickPadding: em * 0.9,
        label: inWords(axis),
        labelAnchor: 'center',
        labelArrow: 'none',
      }),
      hasBand(finding) && low < last
        ? rectX([0], { x1: low, x2: Math.min(high, last), fill: 'var(--series-2)', fillOpacity: 0.16 })
        : null,
      finding.status === 'measured' && point <= last
        ? ruleX([point], { stroke: 'var(--series-2)', strokeWidth: em / 6 })
        : null,
      line(inRange, { x: 'x', y: 'chance', stroke: 'var(--line-strong)', strokeDasharray: '5 5' }),
      line(fitted, {
        x: 'x',
        y: 'needed',
        stroke: 'var(--ink)',
        strokeWidth: em / 8,
        strokeDasharray: `0.1 ${em / 3}`,
      }),
      line(fitted, {
        x: 'x',
        y: 'fitted',
        curve: 'monotone-x',
        stroke: 'var(--series-1)',
        strokeWidth: em / 5,
      }),
      dot(probed, {
        ...marker,
        fill: 'var(--series-1)',
        fillOpacity: 0.75,
        stroke: 'var(--surface)',
        title: ({ x, correct, scored }: LevelResult) =>
          `${amount(x, finding)}: ${correct} of ${scored} right`,
      }),
    ],
  };
}

/** From the first level on, those that leave room for their labels. */
function ticksOf(levels: readonly LevelResult[], room: number): number[] {
  const xs = levels.map(({ x }) => x);
  const gap = Math.log((xs.at(-1) ?? 1) / (xs[0] ?? 1)) / room;
  const round = xs.filter((x) => Number.isInteger(Math.log2(x)));
  const fits = xs.slice(1).every((x, before) => Math.log(x / (xs[before] as number)) >= gap);
  const ticks: number[] = [];
  for (const x of fits || round.length < 3 ? xs : round) {
    if (Math.log(x / (ticks.at(-1) ?? 0)) >= gap) ticks.push(x);
  }
  return ticks;
}
