type Turns = <T>(work: () => Promise<T>) => Promise<T>;

/** Starts each piece of work once the one before it has ended, however it ended. */
export function takingTurns(): Turns {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };
}
