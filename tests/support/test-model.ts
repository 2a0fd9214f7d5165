import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cachePath, writeAtomically } from './cache.ts';
import { type Precision, smollm2ToGguf, SOURCE_FILES } from './smollm2-to-gguf.ts';

export const HUB = process.env.HF_ENDPOINT ?? 'https://huggingface.co';
const ATTEMPTS = 4;

type Size = '135M' | '360M' | '1.7B';

export function testModelPath(size: Size = '135M', precision: Precision = 'Q8_0'): string {
  return cachePath(`SmolLM2-${size}-Instruct-${precision}.gguf`);
}

/** The path of a trained model, SmolLM2-Instruct as a GGUF. The first call downloads and converts it. */
export async function testModel(size: Size = '135M', precision: Precision = 'Q8_0'): Promise<string> {
  const name = `SmolLM2-${size}-Instruct`;
  const path = testModelPath(size, precision);
  if (existsSync(path)) return path;
  const folder = cachePath(name);
  for (const file of SOURCE_FILES) {
    const target = join(folder, file);
    if (!existsSync(target)) await download(`${HUB}/HuggingFaceTB/${name}/resolve/main/${file}`, target);
  }
  await writeAtomically(path, await smollm2ToGguf(folder, name, precision));
  await rm(folder, { recursive: true, force: true });
  return path;
}

export async function download(url: string, path: string): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      const response = await fetch(url);
      if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
      return await writeAtomically(path, response.body);
    } catch (cause) {
      if (attempt === ATTEMPTS) {
        const remedy = `Check the network, set HF_ENDPOINT to a mirror, or save the file as ${path}.`;
        throw new Error(`Could not download ${url} (${cause}). ${remedy}`, { cause });
      }
      await sleep(1000 * 2 ** attempt);
    }
  }
}
