/** The user's input is at fault. The message is one line that names the cause and the remedy. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A user's task has a fault that is not of one sample alone, so a run must stop rather than try the next. */
export class BrokenModule extends InputError {}

/** Starts the message of any `InputError` with where it arose. The work may be asynchronous. */
export function within<T>(place: string, work: () => T): T {
  const name = (thrown: unknown): never => {
    if (thrown instanceof InputError) thrown.message = `${place}: ${thrown.message}`;
    throw thrown;
  };
  try {
    const result = work();
    return result instanceof Promise ? (result.catch(name) as T) : result;
  } catch (thrown) {
    return name(thrown);
  }
}

/** The message of anything thrown. Libraries throw strings, and errors lose their class between workers. */
export function messageOf(thrown: unknown): string {
  if (typeof thrown === 'object' && thrown !== null && 'message' in thrown) return String(thrown.message);
  return String(thrown);
}

/** Quotes the user's text inside a message: on one line, and short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}

/** What the work gives, or the message of what it threw, for a form that shows either. */
export function valueOrError<T>(work: () => T): { value?: T; error?: string } {
  try {
    return { value: work() };
  } catch (thrown) {
    return { error: messageOf(thrown) };
  }
}
