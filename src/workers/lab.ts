import { expose } from 'comlink';
import { InputError } from '../core/input-error.ts';
import { MAXIMUMS } from '../core/maximums.ts';
import { decodeText } from '../formats/text.ts';
import type { Training } from '../lab/record.ts';
import { type LabTask, Stepper } from '../lab/stepper.ts';
import { readTrainingFile } from '../lab/training-file.ts';

const stepper = new Stepper();

const api = {
  start: (task: LabTask) => stepper.start(task),
  advance: (milliseconds: number) => stepper.advance(milliseconds),
  stop: () => stepper.stop(),
  async readFile(file: File): Promise<Training[]> {
    if (file.size > MAXIMUMS.importBytes) throw new InputError('This file is past the limit of 512 MiB.');
    return readTrainingFile(decodeText(new Uint8Array(await file.arrayBuffer())));
  },
};

export type LabWorker = typeof api;

expose(api);
