import { type Command, Option } from 'commander';
import { InputError, quote } from '../core/input-error.ts';
import type { Placement } from '../engines/catalogue/fallback.ts';
import { DEFAULT_TIMEOUT_MS } from '../engines/endpoint/client.ts';
import type { EngineErrorKind } from '../engines/engine-error.ts';
import type { KvCache } from '../engines/sampling.ts';
import type { Host } from '../session/host.ts';
import type { BrowserFlags } from './browser/browser.ts';
import { wholeNumber } from './options.ts';

/** Where a model computes: on a server, or in a headless browser. */
export interface CommandHost extends Host, Placement {
  /** The same browser with the next thing to try after such a failure, if the flags allow one. */
  fallback(kind: EngineErrorKind): CommandHost | undefined;
  isCharging(): Promise<boolean | null>;
  close(): Promise<void>;
}

export interface HostFlags extends BrowserFlags {
  model: string;
  /** The id of the build that gave the replies in a run file. */
  resumedModel?: string;
  kvCache?: KvCache;
  endpoint?: string;
  timeout: number;
  requireGpu?: boolean;
  cpu?: boolean;
  threads?: number;
  mirror?: string;
  libraryMirror?: string;
}

export const MODEL_HELP = "a catalogue id, a GGUF's path, or with --endpoint the server's name for the model";

const DAY_SECONDS = 86_400;
const MOST_THREADS = 256;
const SERVER_FLAGS = ['timeout', 'concurrency'];

const forBrowser = (flags: string, help: string): Option =>
  new Option(flags, help).conflicts('endpoint').helpGroup('In a headless browser (without --endpoint):');

/** All but `--model`, which one command needs and the other does not. */
export function withHostFlags(command: Command): Command {
  command.option(
    '--endpoint <URL>',
    'an OpenAI-compatible server; its key, if any, is read from OPENAI_API_KEY',
  );
  return withBrowserFlags(withTimeout(command)).hook('preAction', checkServerFlags);
}

export function withTimeout(command: Command): Command {
  return command.option(
    '--timeout <SECONDS>',
    'how long the server may stay silent',
    wholeNumber('--timeout', 1, DAY_SECONDS),
    DEFAULT_TIMEOUT_MS / 1000,
  );
}

export function withBrowserFlags(command: Command): Command {
  return command
    .addOption(forBrowser('--require-gpu', 'fail unless the model runs on a real GPU'))
    .addOption(forBrowser('--cpu', 'stay on the CPU though there is a GPU').conflicts('requireGpu'))
    .addOption(
      forBrowser('--threads <N>', 'for a GGUF on the CPU (default: chosen from the cores)').argParser(
        wholeNumber('--threads', 1, MOST_THREADS),
      ),
    )
    .addOption(forBrowser('--mirror <URL>', 'stands in for huggingface.co (default: HF_ENDPOINT)'))
    .addOption(forBrowser('--library-mirror <URL>', "for WebLLM's libraries (default: LONGTRACK_LIBRARIES)"))
    .addOption(
      forBrowser('--cache <DIR>', 'where models are kept (default: LONGTRACK_CACHE, or ~/.cache/longtrack)'),
    )
    .addOption(
      forBrowser(
        '--browser <PATH>',
        'Chrome, Chromium or Edge (default: LONGTRACK_CHROMIUM, or one that is installed)',
      ),
    )
    .addOption(
      forBrowser('--browser-flag <FLAG>', 'one more flag for the browser; may be repeated').argParser(
        collectFlag,
      ),
    );
}

function collectFlag(text: string, earlier: string[] = []): string[] {
  if (/^--(?!user-data-dir|remote-debugging)/.test(text)) return [...earlier, text];
  throw new InputError(
    `--browser-flag cannot be ${quote(text)}. Give a flag such as --ignore-gpu-blocklist, and leave the profile to --cache.`,
  );
}

function checkServerFlags(command: Command): void {
  const given = SERVER_FLAGS.find((name) => command.getOptionValueSource(name) === 'cli');
  if (given && command.getOptionValue('endpoint') === undefined) {
    throw new InputError(`--${given} belongs to a server. Give --endpoint too, or leave it out.`);
  }
}
