import { InputError } from '../core/input-error.ts';
import { EngineError, type EngineErrorKind } from '../engines/engine-error.ts';
import { openBrowserHost } from './browser/browser-host.ts';
import type { CommandHost, HostFlags } from './host-flags.ts';
import { openServerHost } from './server-host.ts';
import { warn } from './streams.ts';

const UNFINISHED = 1;
const INTERRUPTED = 130;
/** The same command would only fail again. */
const LASTING: EngineErrorKind[] = ['outage', 'server', 'bad_model', 'unsupported', 'self_check'];

/** The signal is aborted by Ctrl-C. However the work ends, no browser is left. */
export async function withHost<T>(
  flags: HostFlags,
  work: (host: CommandHost, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const stopper = new AbortController();
  const listen = (): void => {
    for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => stopper.abort());
  };
  // Finding a server's model cannot be stopped, and leaves nothing behind, so there Ctrl-C simply ends us.
  if (flags.endpoint === undefined) listen();
  const host = await (flags.endpoint === undefined
    ? openBrowserHost(flags, stopper.signal)
    : openServerHost(flags.endpoint, flags).finally(listen));
  return work(host, stopper.signal).finally(host.close);
}

/** Turns an engine's failure into a line and an exit status. */
export function explain(thrown: unknown, remedy: string): void {
  if (!(thrown instanceof EngineError)) throw thrown;
  if (LASTING.includes(thrown.kind)) throw new InputError(thrown.message);
  warn(`${thrown.message} ${remedy}`);
  process.exitCode = thrown.kind === 'stopped' ? INTERRUPTED : UNFINISHED;
}
