import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { register, syncBuiltinESMExports } from 'node:module';
import { MessageChannel, type MessagePort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { InputError, messageOf } from '../../core/input-error.ts';
import { outlineOf, type TaskDefinition, type TaskOutline } from '../../own-tasks/definition.ts';
import { makeSample, type SampleRequest, solveWith } from '../../own-tasks/make-sample.ts';

export interface ThreadData {
  /** The module's address. */
  url: string;
  port: MessagePort;
  /** Set to 1 once an answer is on the port. */
  ready: Int32Array;
}

export type Call = { place: number } & ({ request: SampleRequest } | { prompt: string });
export type Answer = { value: unknown } | { error: string; isLast?: boolean };

export interface Loaded {
  hash: string;
  outlines: TaskOutline[];
}

const { url, port, ready } = workerData as ThreadData;
/** Built files lie in one folder. */
const beside = (name: string): string => new URL(name, import.meta.url).href;
const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

function answer(given: Answer): void {
  port.postMessage(given);
  Atomics.store(ready, 0, 1);
  Atomics.notify(ready, 0);
}

/** With the module's line, if the stack has one. */
function describe(thrown: unknown): string {
  const { stack = '' } = Object((thrown instanceof InputError && thrown.cause) || thrown) as Error;
  const line = /^:(\d+)/.exec(stack.split(url)[1] ?? '')?.[1];
  return `${messageOf(thrown).replace(/\.?$/, '.')}${line ? ` See line ${line}.` : ''}`;
}

/** Hands on the content of every file that is read from now on, such as a list of words. */
function watchReads(onRead: (content: unknown) => void): void {
  const keep = <T>(content: T): T => {
    onRead(content);
    return content;
  };
  const { readFileSync } = fs;
  const { readFile } = fs.promises;
  Object.assign(fs, {
    readFileSync: (...args: Parameters<typeof readFileSync>) => keep(readFileSync(...args)),
  });
  Object.assign(fs.promises, {
    readFile: (...args: Parameters<typeof readFile>) => readFile(...args).then(keep),
  });
  syncBuiltinESMExports();
}

async function load(): Promise<void> {
  const library = beside('index.js');
  // Before the hooks, so that our files are no part of the module's hash.
  await import(/* @vite-ignore */ library);
  const { port1: imports, port2 } = new MessageChannel();
  register(beside('task-hooks.js'), { data: { library, port: port2 }, transferList: [port2] });
  // The module's time starts at its first call, and not while this thread is starting.
  answer({ value: 'started' });
  await once(port, 'message');

  const digests = new Set<string>();
  // A checkout on Windows has other line ends, and is the same module.
  const keep = (content: unknown): void => void digests.add(sha256(String(content).replaceAll('\r\n', '\n')));
  watchReads(keep);

  const { default: exported } = await import(/* @vite-ignore */ url);
  for (let got; (got = receiveMessageOnPort(imports));) keep(got.message);
  const definitions: TaskDefinition[] = [exported ?? []].flat();
  if (definitions.length === 0)
    throw new InputError('It exports no task. End it with: export default [task].');
  const outlines = definitions.map(outlineOf);
  answer({
    value: { hash: `js-${sha256([...digests].sort().join()).slice(0, 12)}`, outlines } satisfies Loaded,
  });

  port.on('message', (call: Call) => {
    const definition = definitions[call.place] as TaskDefinition;
    try {
      answer({
        value: 'prompt' in call ? solveWith(definition, call.prompt) : makeSample(definition, call.request),
      });
    } catch (thrown) {
      answer({ error: describe(thrown) });
    }
  });
}

// Standard output is for results.
process.stdout.write = process.stderr.write.bind(process.stderr);
process.on('exit', () =>
  answer({ error: 'The module ended its process, or waits for nothing.', isLast: true }),
);
process.on('uncaughtException', (thrown) => answer({ error: describe(thrown), isLast: true }));
load().catch((thrown: unknown) => answer({ error: describe(thrown), isLast: true }));
