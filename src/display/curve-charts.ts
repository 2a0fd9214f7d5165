import { whole } from '../core/words.ts';
import { type CurvePanel, lookOf, selectionOf } from './curve.ts';
import { curvePlot } from './curve-plot.ts';
import { decimal, figure, percent, range } from './format.ts';
import { curveLegend } from './legend.ts';
import type { ChartGroup, TrialsTable } from './section.ts';

/** `notes` are what the curves leave out, for a saved chart to say. */
export function curveCharts(panels: readonly CurvePanel[], notes: readonly string[] = []): ChartGroup {
  const legend = curveLegend(panels);
  const isCrowded = panels.length > 2;
  return {
    legend,
    isCrowded,
    charts: panels.map((panel) => ({
      title: panel.title,
      subtitle: panel.subtitle,
      label: `${panel.title}: ${panel.measure} against ${panel.axis}`,
      legend: curveLegend([panel], legend.labels),
      note: [panel.subtitle && `${panel.subtitle}.`, 'With 95% intervals.', ...notes].join(' '),
      options: (_width, onpick) =>
        curvePlot(panel, ({ label }) => lookOf(legend.labels.indexOf(label)), isCrowded ? 200 : 260, onpick),
    })),
    values: valuesOf(panels, legend.dotted !== undefined),
    hint: 'Click a point for its prompts and replies.',
  };
}

function valuesOf(panels: readonly CurvePanel[], hasIdeal: boolean): TrialsTable {
  const rows = panels.flatMap((panel) => {
    const show = panel.measure === 'skill' ? decimal : percent;
    return panel.curves.flatMap((curve) =>
      curve.points.map((point) => {
        const selection = selectionOf(panel, curve, point);
        const { value, low, high, baseline, ideal, scored } = point;
        const figures = [figure(value, point, show), range(low, high, show), show(baseline)];
        return {
          ...selection,
          texts: [selection.name, ...figures, ...(hasIdeal ? [show(ideal)] : []), whole(scored)],
        };
      }),
    );
  });
  const numbers = ['Score', '95% interval', 'Best shortcut', ...(hasIdeal ? ['Ideal'] : []), 'Scored'];
  return { words: ['Point'], numbers, rows };
}
