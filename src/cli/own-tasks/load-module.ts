import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { BrokenModule, InputError, messageOf } from '../../core/input-error.ts';
import type { Task } from '../../core/tasks/task.ts';
import type { OwnSample } from '../../own-tasks/make-sample.ts';
import { ownTask, type TaskCode } from '../../own-tasks/own-task.ts';
import { protectInput, statOf } from '../inputs.ts';
import { positiveNumber } from '../options.ts';
import type { Answer, Call, Loaded, ThreadData } from './thread.ts';

const SECONDS = 10;
const START_SECONDS = 120;
const THREAD = 'task-thread.js';

/**
 * The module runs in threads of its own, since only a thread can be stopped in a loop. There are two, since a value
 * that it draws once, as it loads, shows only between two copies.
 */
export async function loadModule(path: string): Promise<Task[]> {
  const name = JSON.stringify(path);
  if (!(await statOf(path))?.isFile())
    throw new InputError(`Cannot load ${name}: there is no such file. Give a module, such as mine.js.`);
  await protectInput(path);
  const { LONGTRACK_TASK_SECONDS: given } = process.env;
  const seconds = given ? positiveNumber('LONGTRACK_TASK_SECONDS')(given) : SECONDS;
  const url = pathToFileURL(resolve(path)).href;
  const [first, second] = [startThread(url, seconds), startThread(url, seconds)];
  try {
    for (const ask of [first, second]) ask();
    const { hash, outlines } = first('load') as Loaded;
    second('load');
    return outlines.map((outline, place) => {
      const codeIn = (ask: Ask): TaskCode => ({
        sample: (request) => ask({ place, request }, request.isBare ? 0 : (request.tokens ?? 0)) as OwnSample,
        solve: (prompt) => ask({ place, prompt }, prompt.length) as string | undefined,
      });
      // The first is asked twice, which shows what it keeps between calls.
      return ownTask(outline, { name, hash }, [codeIn(first), codeIn(second), codeIn(first)]);
    });
  } catch (thrown) {
    throw new InputError(`Cannot load ${name}: ${messageOf(thrown)}`);
  }
}

/** Waits for the answer, since making a sample is synchronous. With no call, it waits for the thread to start. */
type Ask = (call?: Call | 'load', tokens?: number) => unknown;

function startThread(url: string, seconds: number): Ask {
  const { port1: port, port2 } = new MessageChannel();
  const ready = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL(THREAD, import.meta.url), {
    workerData: { url, port: port2, ready } satisfies ThreadData,
    transferList: [port2],
    execArgv: ['--no-warnings'],
  });
  // A thread that dies is reported as one that does not answer.
  worker.on('error', () => undefined).unref();
  let stopped: BrokenModule | undefined;

  return (call, tokens = 0) => {
    if (stopped) throw stopped;
    if (call) port.postMessage(call);
    const patience = call ? Math.ceil(seconds * (1 + Math.floor(tokens / 2 ** 20))) : START_SECONDS;
    // The wake-up for the answer before may come late.
    while (Atomics.wait(ready, 0, 0, 1000 * patience) === 'ok');
    Atomics.store(ready, 0, 0);
    const answer: Answer = receiveMessageOnPort(port)?.message ?? {
      error: `The module did not finish within ${patience} seconds. Look for a loop that never ends, or raise LONGTRACK_TASK_SECONDS.`,
      isLast: true,
    };
    if ('value' in answer) return answer.value;
    if (!answer.isLast) throw new InputError(answer.error);
    void worker.terminate();
    throw (stopped = new BrokenModule(answer.error));
  };
}
