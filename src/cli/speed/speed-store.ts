import { access, constants, mkdir, readFile, realpath, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { readSpeedFile, SPEED_FILE_BYTES, writeSpeedFile } from '../../experiments/speed/file.ts';
import type { SpeedRecord } from '../../experiments/speed/record.ts';
import { cannotWrite } from '../output.ts';
import { replaceFiles } from '../replace-files.ts';

export interface SpeedFile {
  /** A measurement that is not finished never replaces one that was. It lies beside it. */
  pathOf(record: SpeedRecord): string;
  /** All or nothing, so a kill at any moment leaves a file that imports. */
  save(record: SpeedRecord): Promise<void>;
}

/** Whatever is wrong with the path shows now, not after minutes of measuring. */
export async function openSpeedFile(given: string): Promise<SpeedFile> {
  const found = await stat(given).catch(() => undefined);
  if (given === '-' || given === '' || found?.isFile() === false) {
    throw new InputError(
      `--out cannot be ${JSON.stringify(given)}. Give a file, such as laptop.longtrack-speed.json.`,
    );
  }
  const path = found ? await realpath(given) : given;
  const earlier = found?.size ? await readEarlier(given, found.size) : undefined;
  const unfinished = `${path.replace(/\.json$/, '')}.unfinished.json`;
  const beside = earlier?.status === 'done' ? await stat(unfinished).catch(() => undefined) : undefined;
  if (beside?.size) await readEarlier(unfinished, beside.size);
  const refuse = (thrown: unknown): never => {
    throw cannotWrite(given, thrown);
  };
  await mkdir(dirname(path), { recursive: true }).catch(refuse);
  await access(dirname(path), constants.W_OK).catch(refuse);
  if (found) await access(path, constants.W_OK).catch(refuse);

  const pathOf = ({ status }: SpeedRecord): string =>
    earlier?.status === 'done' && status !== 'done' ? unfinished : path;
  return {
    pathOf,
    async save(record) {
      await replaceFiles([{ path: pathOf(record), content: [writeSpeedFile(record)] }]).catch(refuse);
      if (earlier?.status === 'done' && record.status === 'done') await rm(unfinished, { force: true });
    },
  };
}

async function readEarlier(path: string, size: number): Promise<SpeedRecord> {
  try {
    if (size <= SPEED_FILE_BYTES) return readSpeedFile(await readFile(path));
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw cannotWrite(path, thrown);
  }
  throw new InputError(
    `${JSON.stringify(path)} exists and is not a speed result that this release reads, so it stays. Give another --out.`,
  );
}
