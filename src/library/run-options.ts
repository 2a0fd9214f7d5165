import type { RunRecord } from '../core/records/run.ts';
import type { Trial } from '../core/records/trial.ts';
import type { Mode } from '../core/tasks/task.ts';
import type { KvCache } from '../engines/sampling.ts';
import type { GivenTask } from './generate.ts';

/** Each is as the flag of `longtrack run` with that name. */
export interface RunOptions {
  /** The server's name for the model. With no `endpoint`, in Node: a catalogue id or a GGUF's path. */
  model: string;
  /** An OpenAI-compatible server. */
  endpoint?: string;
  apiKey?: string;
  /** Give this or `suite`. */
  tasks?: readonly GivenTask[];
  suite?: string;
  tokens?: readonly number[];
  /** The values to try of each setting. */
  settings?: Readonly<Record<string, readonly (string | number)[]>>;
  /** Samples a cell. Default: the suite's, or 20. */
  count?: number;
  seed?: number;
  /** Default: `direct` alone. */
  modes?: readonly Mode[];
  budget?: number;
  concurrency?: number;
  label?: string;
  system?: string;
  temperature?: number;
  topP?: number;
  topK?: number;
  kvCache?: KvCache;
  /** In Node: a run file, which gets each trial as it ends. The same call again resumes it. */
  out?: string;
  signal?: AbortSignal;
  onTrial?(trial: Trial): void;
  /** Hears what the command would warn of. */
  onNotice?(notice: string): void;
}

export interface RunResult extends RunRecord {
  /** The text of its run file, which the command line and the page read. */
  file: string;
}
