import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { throwIfStopped } from '../../engines/engine-error.ts';
import { isBufferLine, memoryIn } from '../../engines/gguf/load-log.ts';
import { sleep } from '../../engines/sleep.ts';
import type { WatchedCall } from '../../experiments/choose/watch.ts';

export interface StartedServer {
  /** What llama.cpp says that it has allocated. */
  memoryBytes(): number | undefined;
  /** Aborted once it has ended. */
  gone: AbortSignal;
  /** Why it is gone, if it is. */
  whyEnded(): string | undefined;
  stop(): Promise<void>;
}

/**
 * Runs the command in a process group, and ends the group when its own input closes. That happens however Longtrack
 * ends, so even a kill leaves no server to answer for the next set-up.
 */
const KEEPER = `
const [program, ...rest] = process.argv.slice(1);
const server = require('node:child_process').spawn(program, rest, { stdio: ['ignore', 'inherit', 'inherit'] });
const end = (signal) => (process.platform === 'win32' ? server.kill() : process.kill(0, signal));
process.on('SIGTERM', () => {});
server.on('error', (error) => (console.error(error.message), process.exit(1)));
server.on('exit', (status, signal) => (console.error('It ended with ' + (signal ?? 'status ' + status) + '.'), end('SIGKILL'), process.exit()));
process.stdin.on('close', () => (end('SIGTERM'), setTimeout(end, 5000, 'SIGKILL'))).resume();
`;
const POLL_MS = 100;
const LOADING = 503;
const KEPT_LINES = 4;

export async function startServer(
  command: readonly string[],
  endpoint: string,
  call: WatchedCall,
): Promise<StartedServer> {
  const { signal, onLife } = call;
  const status = (): Promise<number | undefined> =>
    fetch(`${endpoint}/models`, { signal, redirect: 'manual' }).then(
      async (response) => (await response.body?.cancel(), response.status),
      () => void throwIfStopped(signal),
    );
  if ((await status()) !== undefined) {
    throw new Error(
      `Something already answers at ${new URL(endpoint).host}, and would be scored in its place. Stop it, or use another port.`,
    );
  }
  const keeper = spawn(process.execPath, ['-e', KEEPER, '--', ...command], {
    detached: process.platform !== 'win32',
    // At this level llama-server states its buffers.
    env: { LLAMA_LOG_VERBOSITY: '4', ...process.env },
  });
  const gone = new AbortController();
  const ended = once(keeper, 'close').then(() => gone.abort());
  const buffers: string[] = [];
  let last: string[] = [];
  for (const input of [keeper.stdout, keeper.stderr]) {
    createInterface({ input }).on('line', (line) => {
      if (isBufferLine(line)) buffers.push(line);
      last = [...last.slice(1 - KEPT_LINES), line.slice(0, 200)];
      onLife();
    });
  }
  const server: StartedServer = {
    gone: gone.signal,
    memoryBytes: () => memoryIn(buffers),
    whyEnded: () => (gone.signal.aborted ? `Its server ended. ${last.join(' ')}` : undefined),
    async stop() {
      keeper.stdin.destroy();
      await ended;
    },
  };
  try {
    while (((await status()) ?? LOADING) === LOADING) {
      if (gone.signal.aborted) throw new Error(server.whyEnded());
      await sleep(POLL_MS, signal);
    }
    return server;
  } catch (thrown) {
    await server.stop();
    throw thrown;
  }
}
