import type { PlotOptions } from '@observablehq/plot';
import { figure, percent, range } from './format.ts';
import { type HeatBox, type HeatMap, tintOf, whyEmpty } from './heat-map.ts';
import { type Tile, tilePlot } from './tile-plot.ts';

export function heatPlot({ columns, rows }: HeatMap, width: number): PlotOptions {
  const tiled = rows.map(({ name, detail, boxes }) => ({
    names: detail ? [name, detail] : [name],
    tiles: boxes.map(tileOf),
  }));
  return tilePlot(columns, tiled, width);
}

function tileOf(box: HeatBox | undefined): Tile {
  if (!box?.scored) return { lines: [whyEmpty(box)] };
  const { accuracy, low, high, chance } = box;
  return {
    tint: tintOf(box),
    headline: figure(accuracy, box),
    lines: [range(low, high), `chance ${percent(chance)}`],
  };
}
