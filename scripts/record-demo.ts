// Records the replies that the Demo page plays before any download. The same command again resumes.
// Usage: tsx scripts/record-demo.ts --endpoint URL --model NAME [--out FILE]
import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { openServerHost } from '../src/cli/server-host.ts';
import { InputError, messageOf, quote } from '../src/core/input-error.ts';
import { engineRelease } from '../src/core/records/trial.ts';
import { askAll } from '../src/demo/ask-all.ts';
import { OPENING_SCENES } from '../src/demo/opening.ts';
import { emptyRecording, hasRecorded, recordInto, replay, requestKey } from '../src/demo/recording.ts';
import { formatRecordingFile, readRecordingFile } from '../src/demo/recording-file.ts';
import type { Responder } from '../src/demo/responder.ts';
import { createSceneService } from '../src/demo/scene-service.ts';
import { playStory } from '../src/demo/stories/play.ts';
import { STORIES } from '../src/demo/stories/stories.ts';
import { parseKey } from '../src/engines/endpoint/address.ts';
import { DEFAULT_TIMEOUT_MS } from '../src/engines/endpoint/client.ts';
import type { EngineRequest, Generation, Likelihood } from '../src/engines/engine.ts';

const STORED = fileURLToPath(new URL('../src/demo/recorded-replies.jsonl', import.meta.url));

export interface RecordOptions {
  endpoint: string;
  model: string;
  out: string;
  key?: string;
  report: (line: string) => void;
}

/** Asks all that the page asks before any download. */
export async function playDemo(responder: Responder): Promise<void> {
  const asker = { responder, service: createSceneService() };
  for (const scene of OPENING_SCENES) await askAll(scene, asker);
  for (const story of STORIES) await playStory(story, asker);
}

/** A phone fetches the recording whole, so it keeps no digit that is noise, and what was sent only if that differs. */
export function slimmed<Result extends Generation | Likelihood>(
  request: EngineRequest,
  result: Result,
): Result {
  const isAsAsked =
    'think' in request && 'sent' in result && result.sent?.answerPrefix === request.answerPrefix;
  const text = JSON.stringify(result, (name, value: unknown) => {
    if (name === 'sent' && isAsAsked) return undefined;
    if (value === -Infinity) return undefined;
    return typeof value === 'number' ? Number(value.toFixed(name.endsWith('Ms') ? 0 : 3)) : value;
  });
  return JSON.parse(text) as Result;
}

/** Asks the server for each reply that `play` wants and the file lacks. Once it has them all, it drops any others. */
export async function record(play: typeof playDemo, options: RecordOptions): Promise<void> {
  const { endpoint, model: name, out, key, report } = options;
  const recording = existsSync(out) ? readRecordingFile(await readFile(out, 'utf8')) : emptyRecording(name);
  if (recording.model !== name) {
    throw new InputError(
      `${out} holds replies of ${quote(recording.model)}. Delete it to record another model.`,
    );
  }
  const host = await openServerHost(endpoint, { model: name, timeout: DEFAULT_TIMEOUT_MS / 1000 }, key);
  const model = host.open({ model: host.model });
  // A server has its own window.
  const { build } = await model.load(0);
  if (recording.engine && recording.engine.build !== build) {
    throw new InputError(`${out} holds replies of other weights. Delete it to record these.`);
  }
  const live = recordInto(recording, {
    name,
    recorded: false,
    async ask(request) {
      const answer = await model.ask(request);
      const info = { ...answer.info, version: engineRelease(answer.info) };
      return 'error' in answer ? { ...answer, info } : { info, result: slimmed(request, answer.result) };
    },
  });
  async function save(): Promise<void> {
    await writeFile(`${out}.part`, formatRecordingFile(recording));
    await rename(`${out}.part`, out);
  }

  const wanted = new Set<string>();
  const stored = replay(recording, { wordMs: 0 });
  await play({
    ...stored,
    async ask(request) {
      wanted.add(requestKey(request));
      if (hasRecorded(recording, request)) return stored.ask(request);
      const answer = await live.ask(request);
      if ('error' in answer) throw answer.error;
      await save();
      report(`Recorded reply ${wanted.size}.`);
      return answer;
    },
  });
  recording.results = Object.fromEntries(Object.entries(recording.results).filter(([id]) => wanted.has(id)));
  await save();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const flags = new Command()
    .requiredOption('--endpoint <url>', 'an OpenAI-compatible server; OPENAI_API_KEY holds its key')
    .requiredOption('--model <name>', 'its name for the model, which is also the label on the page')
    .option('--out <file>', 'the recording', STORED)
    .parse()
    .opts<Pick<RecordOptions, 'endpoint' | 'model' | 'out'>>();
  try {
    const key = parseKey(process.env.OPENAI_API_KEY);
    await record(playDemo, { ...flags, key, report: console.error });
  } catch (thrown) {
    console.error(messageOf(thrown));
    process.exitCode = thrown instanceof InputError ? 2 : 1;
  }
}
