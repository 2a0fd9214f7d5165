/**
 * Starts on the items in order, `lanes` at a time, and prepares one ahead of those. After a failure it
 * starts no more, lets those under way end, so that their work is not lost, and throws the first failure.
 */
export async function inTurn<T, P>(
  items: readonly T[],
  lanes: number,
  prepare: (item: T) => Promise<P>,
  work: (item: T, prepared: P) => Promise<void>,
): Promise<void> {
  const failures: unknown[] = [];
  let place = 0;
  let ahead: Promise<P> | undefined;

  async function lane(): Promise<void> {
    while (place < items.length && failures.length === 0) {
      const item = items[place++] as T;
      const prepared = ahead ?? prepare(item);
      ahead = place < items.length ? prepare(items[place] as T) : undefined;
      // Its failure is raised when it is awaited, or not at all if the work ends first.
      ahead?.catch(() => undefined);
      await work(item, await prepared);
    }
  }

  await Promise.all(
    Array.from({ length: lanes }, () => lane().catch((thrown: unknown) => failures.push(thrown))),
  );
  if (failures.length > 0) throw failures[0];
}
