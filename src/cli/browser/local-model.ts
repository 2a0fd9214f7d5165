import { access, constants, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError, quote } from '../../core/input-error.ts';
import { ENTRIES, findModel } from '../../engines/catalogue/catalogue.ts';
import { whyNot } from '../../engines/catalogue/choose.ts';
import type { Device } from '../../engines/device/device.ts';
import type { Model } from '../../engines/model.ts';

/** The catalogue's builds that `--model` could mean, best first, or the files of a GGUF. */
export type LocalModel = { builds: Model[] } | { paths: string[] };

/** A run that has replies stays with its build, whichever is the best one here. */
export async function findLocalModel(given: string, resumedId?: string): Promise<LocalModel> {
  const id = given.toLowerCase();
  const build = findModel(id);
  const builds = build ? [build] : ENTRIES.find((entry) => entry.id === id)?.builds;
  const resumed = builds?.find((one) => one.id === resumedId);
  if (builds) return { builds: resumed ? [resumed] : builds };
  const found = await stat(given).catch(() => undefined);
  if (!found && !/\.gguf$/i.test(given)) {
    const ids = ENTRIES.map((entry) => entry.id).join(', ');
    throw new InputError(
      `There is no model or file named ${quote(given)}. Give a GGUF's path, add --endpoint for a model on a server, or give one of ${ids}.`,
    );
  }
  const paths = partPaths(given);
  for (const path of paths) await checkReadable(path);
  return { paths: paths.map((path) => resolve(path)) };
}

/** Every part of a split model, given any one of them. */
function partPaths(path: string): string[] {
  const [, stem, total] = /^(.*)-\d{5}-of-(\d{5})\.gguf$/.exec(path) ?? [];
  if (!total) return [path];
  return Array.from(
    { length: Number(total) },
    (_, index) => `${stem}-${String(index + 1).padStart(5, '0')}-of-${total}.gguf`,
  );
}

async function checkReadable(path: string): Promise<void> {
  const refuse = (cause: string): never => {
    throw new InputError(`Cannot read the model ${JSON.stringify(path)}: ${cause}.`);
  };
  const found = await stat(path).catch(() =>
    refuse("there is no such file. Check the path, and keep a split model's parts in one folder"),
  );
  if (!found.isFile()) refuse('it is not a file. Give a .gguf file; docs/models.md shows how to make one');
  await access(path, constants.R_OK).catch(() => refuse('permission is denied. Make it readable'));
}

/** The first that the device can run. A build that the user named is never swapped for another. */
export function bestBuild(builds: Model[], device: Device, cpu: boolean): Model {
  const against = (build: Model): string | undefined =>
    cpu && build.engine !== 'gguf' ? 'This build needs a GPU, and --cpu was given.' : whyNot(build, device);
  const best = builds.find((build) => !against(build));
  if (best) return best;
  const last = builds.at(-1) as Model;
  const other = ENTRIES.find((entry) => entry.builds.includes(last))?.builds.find((build) => !against(build));
  const remedy = other ? `Give --model ${other.id}, which can run here.` : 'Give another --model.';
  throw new InputError(`${last.id} cannot run. ${against(last)} ${remedy}`);
}
