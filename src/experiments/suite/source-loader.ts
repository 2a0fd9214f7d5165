import { remember } from '../../core/lists.ts';
import type { Cell } from '../../core/tasks/sample-id.ts';
import { NO_SOURCES, type Source, sourceIdsOf, type Sources } from '../../core/tasks/source.ts';

/** The sources that these cells name. One that is not stored is left out, and its samples then say so. */
export type SourcesFor = (cells: readonly Cell[]) => Promise<Sources>;

export const withoutSources: SourcesFor = async () => NO_SOURCES;

const KEPT = 4;

/** Sources are large, and a run asks for the same ones again and again, so the last few stay in memory. */
export function sourceLoader(load: (id: string) => Promise<Source | undefined>): SourcesFor {
  const recent = new Map<string, Source>();
  return async (cells) => {
    const found = new Map<string, Source>();
    for (const id of new Set(cells.flatMap(sourceIdsOf))) {
      const source = recent.get(id) ?? (await load(id));
      if (source) found.set(id, remember(recent, id, source, KEPT));
    }
    return found;
  };
}
