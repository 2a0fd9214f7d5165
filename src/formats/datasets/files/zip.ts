import { InputError, quote } from '../../../core/input-error.ts';
import type { InputFile } from './input-file.ts';

/** Names are only looked up, and never written to a disk, so none is unsafe. */
const OPTIONS = { useWebWorkers: false, checkCrc32: true, filenameValidation: 'tolerant' } as const;

/** The files in a zip. Nothing is unpacked until it is asked for, and then no more than its stated size. */
export async function listZip(name: string, bytes: Uint8Array): Promise<InputFile[]> {
  const zip = await import('@zip.js/zip.js/lib/zip-core-native.js');
  const refuse = ({ message }: Error): never => {
    throw new InputError(
      [zip.ERR_ENCRYPTED, zip.ERR_UNSUPPORTED_ENCRYPTION, zip.ERR_UNSUPPORTED_COMPRESSION].includes(message)
        ? `${quote(name)} has a password or an unusual compression. Unpack it, and give the folder.`
        : `${quote(name)} is damaged or incomplete. Download, save or pack it again.`,
    );
  };
  const entries = await new zip.ZipReader(new zip.Uint8ArrayReader(bytes), OPTIONS)
    .getEntries()
    .catch(refuse);
  return entries
    .filter((entry) => !entry.directory)
    .map((entry) => {
      let content: Promise<Uint8Array> | undefined;
      return {
        path: entry.filename.replaceAll('\\', '/'),
        size: entry.uncompressedSize,
        bytes: () => (content ??= entry.getData(new zip.Uint8ArrayWriter()).catch(refuse)),
      };
    });
}
