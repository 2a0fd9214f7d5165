/** `unknown` is a candidate that could not be tried, and so might still fail. */
export type Tried = 'fails' | 'passes' | 'unknown';

export interface Minimised<T> {
  items: T[];
  /** True when the failure was seen to go with the removal of any one more item. */
  minimal: boolean;
}

/**
 * Removes items for as long as what is left still fails, after Zeller and Hildebrandt's delta debugging (2002).
 * Each phase names the items that it may remove. A removal can allow earlier ones, so phases repeat until none does.
 */
export async function minimise<T>(
  all: readonly T[],
  phases: readonly ((item: T) => boolean)[],
  attempt: (items: T[]) => Promise<Tried>,
): Promise<Minimised<T>> {
  let kept = [...all.keys()];
  const itemsAt = (places: number[]): T[] => places.map((at) => all[at] as T);
  const tried = new Map<string, Tried>();

  async function remove(chunk: number[]): Promise<Tried> {
    const gone = new Set(chunk);
    const rest = kept.filter((at) => !gone.has(at));
    const result = tried.get(rest.join()) ?? (await attempt(itemsAt(rest)));
    tried.set(rest.join(), result);
    if (result === 'fails') kept = rest;
    return result;
  }

  for (;;) {
    const count = kept.length;
    let minimal = true;
    for (const mayRemove of phases) {
      const removable = (): number[] => kept.filter((at) => mayRemove(all[at] as T));
      for (let size = removable().length; size > 0; size = size === 1 ? 0 : Math.ceil(size / 2)) {
        const places = removable();
        let unknowns = 0;
        // From the end, so that a prompt starts as the one before did, and an engine's cache serves.
        for (let end = places.length; end > 0; end -= size) {
          if ((await remove(places.slice(Math.max(0, end - size), end))) === 'unknown') unknowns++;
        }
        minimal &&= unknowns === 0;
        // Removing less leaves more to pay for.
        if (unknowns > 0 && unknowns === Math.ceil(places.length / size)) break;
      }
    }
    if (kept.length === count) return { items: itemsAt(kept), minimal };
  }
}
