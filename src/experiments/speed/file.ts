import { InputError, quote } from '../../core/input-error.ts';
import { datedName } from '../../formats/file-names.ts';
import { decodeText } from '../../formats/text.ts';
import { type SpeedRecord, speedSchema } from './record.ts';

const FORMAT = 'longtrack-speed';
const VERSION = 1;
const EXTENSION = 'longtrack-speed.json';
const CHOOSE = `Choose a file from the Hardware page or the speed command, such as one ending in .${EXTENSION}.`;
const REPAIR = 'Export the result again.';

/** Far more than a day's sustained test writes on a laptop. */
export const SPEED_FILE_BYTES = 64 * 2 ** 20;

export function writeSpeedFile(record: SpeedRecord): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...record, imported: undefined }, null, 1)}\n`;
}

/** Such as `2026-01-02-030405-my-laptop-smollm2-135m.longtrack-speed.json`. */
export function speedFileName({ createdAt, machine, model }: SpeedRecord, extension = EXTENSION): string {
  return datedName(createdAt, [machine.name, model.name], extension);
}

/** Throws an `InputError` that names what is at fault. */
export function readSpeedFile(bytes: Uint8Array): SpeedRecord {
  if (bytes.length > SPEED_FILE_BYTES) {
    throw new InputError(
      `The file is past the limit of ${SPEED_FILE_BYTES / 2 ** 20} MiB for a speed result.`,
    );
  }
  const fields = fieldsIn(decodeText(bytes).trim());
  if (typeof fields.version === 'number' && fields.version > VERSION) {
    throw new InputError(
      `This speed result is version ${fields.version}, and this release reads version ${VERSION}. Update Longtrack.`,
    );
  }
  if (fields.version !== VERSION) throw fieldError(['version'], `expected the number ${VERSION}`);
  const { data, error } = speedSchema.safeParse(fields);
  if (data) return data;
  const { path = [], message = '' } = error.issues[0] ?? {};
  throw fieldError(path, message.replace(/^Invalid \w+: /, ''));
}

function fieldsIn(text: string): Record<string, unknown> {
  if (text === '') throw new InputError(`The file is empty. ${CHOOSE}`);
  if (/^{\s*"format":\s*"longtrack-run"/.test(text)) {
    throw new InputError('This is a run, not a speed result. Import it on the Results page.');
  }
  try {
    const fields = JSON.parse(text) as Record<string, unknown> | null;
    if (fields?.format === FORMAT) return fields;
  } catch {
    if (text.includes(`"${FORMAT}"`)) {
      throw new InputError(`This speed result is cut short, or is not one JSON object. ${REPAIR}`);
    }
  }
  throw new InputError(`This is not a Longtrack speed result. ${CHOOSE}`);
}

function fieldError(path: readonly PropertyKey[], problem: string): InputError {
  return new InputError(`Field ${quote(path.join('.'))}: ${problem}. ${REPAIR}`);
}
