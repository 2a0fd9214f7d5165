import pLimit from 'p-limit';
import type { CallOptions } from '../engine.ts';
import { EngineError } from '../engine-error.ts';
import { throttled } from '../throttled.ts';
import type { Manifest } from './configs.ts';
import { manifestFile, shardFile } from './folder.ts';
import { downloadBytes } from './shape.ts';
import { type RemoteFile, sha256, store, storedDigest, storedText } from './store.ts';

const PARALLEL_SHARDS = 4;

export async function downloadText(file: RemoteFile, signal?: AbortSignal): Promise<string> {
  await store(file, { signal });
  const text = await storedText(file);
  if (text !== undefined) return text;
  throw new EngineError('download', `The browser dropped ${file.url}. Free some disk space and try again.`);
}

/** Stores the shards that are missing, and returns the build: one hash over the manifest and every shard. */
export async function downloadWeights(
  { folder, revision }: { folder: string; revision?: string },
  manifest: Manifest,
  { signal, onProgress }: CallOptions,
): Promise<string> {
  const total = downloadBytes(manifest);
  const shards = await Promise.all(
    manifest.records.map(async (record) => {
      const file = { ...shardFile(folder, record), revision };
      const digest = await storedDigest(file);
      return { file, digest, size: record.nbytes, received: digest ? record.nbytes : 0 };
    }),
  );
  const report = throttled((done) => onProgress?.({ phase: 'download', done, total }));
  const bytesSoFar = (): number =>
    shards.reduce((sum, { received, size }) => sum + Math.min(received, size), 0);

  const waiting = shards.filter(({ digest }) => !digest);
  const failure = new AbortController();
  const either = AbortSignal.any(signal ? [signal, failure.signal] : [failure.signal]);
  const limit = pLimit(PARALLEL_SHARDS);
  async function fetchShard(shard: (typeof shards)[number]): Promise<void> {
    const onBytes = (received: number): void => {
      // A second attempt starts from nothing, but the bar does not run backwards.
      shard.received = Math.max(shard.received, received);
      report(bytesSoFar());
    };
    shard.digest = await store(shard.file, { signal: either, onBytes });
  }
  try {
    await Promise.all(waiting.map((shard) => limit(fetchShard, shard)));
  } finally {
    limit.clearQueue();
    failure.abort();
  }
  onProgress?.({ phase: 'download', done: total, total });

  const digests = [
    await store({ ...manifestFile(folder), revision }, { signal }),
    ...shards.map(({ digest }) => digest),
  ];
  return `sha256:${await sha256(new TextEncoder().encode(digests.join('\n')))}`;
}
