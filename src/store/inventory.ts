import { datasetName } from '../core/records/run.ts';
import { nameOf } from '../core/records/setup.ts';
import type { Recipe } from '../lab/record.ts';
import type { Item } from './backup/backup.ts';
import { storedItems } from './backup/stored-items.ts';
import { type Store } from './store.ts';

/** What the Storage page shows of one stored record. */
export interface Holding {
  kind: 'source' | 'run' | 'speed' | 'talk' | 'training';
  id: string;
  name: string;
  /** A training's, from which the page names it. */
  recipe?: Recipe;
  /** When it was made, where that is known. */
  at?: string;
  /** How many parts it has: questions, trials, passes, items or updates. */
  count: number;
  /** A browser tells no record's size, so this is its size as JSON. */
  bytes: number;
}

const encoder = new TextEncoder();
const sizeOf = (parts: readonly unknown[]): number =>
  parts.reduce<number>((sum, part) => sum + encoder.encode(JSON.stringify(part)).length, 0);

function holdingOf(item: Item): Holding | undefined {
  const { kind } = item;
  switch (kind) {
    case 'source': {
      const { value } = item;
      const count = value.kind === 'text' ? 0 : value.questions.length;
      const bytes = sizeOf(value.kind === 'text' ? [value] : value.questions);
      return { kind, id: value.id, name: value.name, at: item.addedAt, count, bytes };
    }
    case 'run': {
      const { run, trials } = item.value;
      const name = `${nameOf(run)}, ${run.search ? 'limits' : (datasetName(run) ?? `${run.suite.name} suite`)}`;
      return {
        kind,
        id: run.id,
        name,
        at: run.createdAt,
        count: trials.length,
        bytes: sizeOf([run, ...trials]),
      };
    }
    case 'speed': {
      const { id, model, machine, createdAt, passes } = item.value;
      const name = machine.name ? `${model.name} on ${machine.name}` : model.name;
      return { kind, id, name, at: createdAt, count: passes.length, bytes: sizeOf([item.value]) };
    }
    case 'talk': {
      const { id, title, items } = item.value;
      return { kind, id, name: title || 'Untitled talk', count: items.length, bytes: sizeOf([item.value]) };
    }
    case 'training': {
      const { id, recipe, createdAt } = item.value;
      return {
        kind,
        id,
        name: id,
        recipe,
        at: createdAt,
        count: recipe.updates,
        bytes: sizeOf([item.value]),
      };
    }
    default:
      return undefined;
  }
}

/** It reads every record, so it needs a worker. */
export async function inventory(store: Store): Promise<Holding[]> {
  const holdings: Holding[] = [];
  for await (const item of storedItems(store)) {
    const holding = holdingOf(item);
    if (holding) holdings.push(holding);
  }
  return holdings;
}
