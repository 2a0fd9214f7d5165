import { type BigIntStats, fstatSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError } from '../core/input-error.ts';

/** The files that this command reads, each as the user named it. */
const inputs = new Map<string, string>();

/** The same under every spelling, link and case. */
const identity = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

export const statOf = (path: string): Promise<BigIntStats | undefined> =>
  stat(path, { bigint: true }).catch(() => undefined);

export const standardOutput = (): BigIntStats => fstatSync(process.stdout.fd, { bigint: true });

export const isStandardOutput = (file: BigIntStats): boolean => identity(file) === identity(standardOutput());

/** From now on nothing is written over this file. `-` is whichever file standard input comes from. */
export async function protectInput(path: string): Promise<void> {
  const file = path === '-' ? fstatSync(0, { bigint: true }) : await statOf(path);
  // An empty one has nothing to lose, and may be where the shell sends our output.
  if (!file?.isFile() || file.size === 0n) return;
  const name = path === '-' ? 'standard input' : JSON.stringify(path);
  if (isStandardOutput(file))
    throw new InputError(`The output would be added to the input, ${name}. Send it to another file.`);
  inputs.set(identity(file), name);
}

export async function refuseIfInput(path: string): Promise<void> {
  const file = await statOf(path);
  const name = file && inputs.get(identity(file));
  if (name !== undefined) throw new InputError(`--out would replace an input, ${name}. Give another --out.`);
}
