import type { PlotOptions } from '@observablehq/plot';
import type { CapabilityMap } from '../core/analysis/capability-map.ts';
import type { CellSummary } from '../core/analysis/cells.ts';
import { lengthInWords, lengthRange } from '../core/analysis/effective-length.ts';
import { decimal, figure, length, percent, range } from './format.ts';
import { STRONGEST_TINT } from './heat-map.ts';
import { cellSettings, inWords, OUTCOME_LABELS, taskTitle } from './labels.ts';
import { type Tile, tilePlot } from './tile-plot.ts';

export const CAPABILITY_MAP_NOTE =
  'Each task at each length, with 95% intervals. The stronger the colour, the further above chance and any known shortcut.';

/** No tint at chance, so that tasks with different chances can be read down a column. */
export function leadTint({ least, measure, shortcut }: CellSummary): number {
  const baseline = measure === 'skill' ? 0 : shortcut;
  return STRONGEST_TINT * Math.max(0, ((least ?? 0) - (baseline ?? 0)) / (1 - (baseline ?? 0)) || 0);
}

export function capabilityPlot({ lengths, rows }: CapabilityMap, width: number): PlotOptions {
  const tiled = rows.map(({ variant, cells, effective }) => ({
    names: [taskTitle(variant.task), variant.task, cellSettings(variant)].filter(
      (name) => name !== 'defaults',
    ),
    tiles: [
      ...cells.map(tileOf),
      { lines: effective ? [inWords(lengthInWords(effective)), lengthRange(effective)] : ['–'] },
    ],
  }));
  return tilePlot([...lengths.map((tokens) => `${length(tokens)} tokens`), 'Effective length'], tiled, width);
}

function tileOf(box: CellSummary | undefined): Tile {
  if (!box?.scored) {
    return { lines: [box?.trials[0] ? OUTCOME_LABELS[box.trials[0].outcome] : 'Not run'] };
  }
  const isSkill = box.measure === 'skill';
  const show = isSkill ? decimal : percent;
  return {
    tint: leadTint(box),
    headline: `${isSkill ? 'skill ' : ''}${figure(box.value, box, show)}`,
    lines: [
      range(box.valueLow, box.valueHigh, show),
      `${isSkill ? 'prior' : 'chance'} ${show(box.baseline)}`,
    ],
  };
}
