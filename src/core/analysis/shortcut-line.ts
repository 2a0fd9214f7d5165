import { type Cell, cellKey } from '../tasks/sample-id.ts';
import measured from './shortcuts.json' with { type: 'json' };

/** At one length: how far above chance the best shortcut gets, and the best reader of a tenth of the input. */
export interface Leads {
  tokens: number | null;
  best: number;
  tenth: number;
}

/** By task, version and settings, for those where some shortcut beats chance. `scripts/shortcuts.ts` writes it. */
const MEASURED = new Map(Object.entries<Leads[]>(measured));

/** A shortcut with no more lead than this is allowed in any task. */
export const ALLOWED_LEAD = 0.1;

/** A reader of a tenth with this lead shows that the rest of the input is not needed. */
const TENTH_IS_ENOUGH = 0.4;

/** These change how a task is worded or padded, and leave its work as it is. */
const PRESENTATION = ['questions', 'text', 'position', 'format'];

export function shortcutKey(cell: Cell): string {
  const settings = Object.entries(cell.settings).filter(([name]) => !PRESENTATION.includes(name));
  return cellKey({ ...cell, settings: Object.fromEntries(settings), tokens: null });
}

const leadsOf = (cell: Cell): Leads[] => MEASURED.get(shortcutKey(cell)) ?? [];

/** What the best known shortcut gets above chance, at the nearest length that was measured. */
export function shortcutLead(cell: Cell): number {
  const distance = ({ tokens }: Leads): number => Math.abs(Math.log((tokens ?? 1) / (cell.tokens ?? 1)));
  return leadsOf(cell).toSorted((a, b) => distance(a) - distance(b))[0]?.best ?? 0;
}

/** A task that does not need its length cannot show how much of it a model can use, at any of its settings. */
export function needsItsLength(cell: Cell): boolean {
  return leadsOf({ ...cell, settings: {} }).every(({ tenth }) => tenth < TENTH_IS_ENOUGH);
}
