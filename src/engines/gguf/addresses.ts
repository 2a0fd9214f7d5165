import { parseGgufShardFilename } from '@huggingface/gguf';
import { InputError, quote } from '../../core/input-error.ts';

/** Turns an address as people copy it from a hub's page into the address of the file, or of its first part. */
export function fileUrl(typed: string): string {
  const text = typed.trim().replace(/^(?=(huggingface|hf)\.co\/)/, 'https://');
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InputError(`${quote(typed)} is not a web address. Paste a link that starts with https://.`);
  }
  url.pathname = url.pathname.replace(/^((?:\/[^/]+){2})\/blob\//, '$1/resolve/');
  url.hash = '';
  if (url.searchParams.has('download')) url.searchParams.delete('download');
  return partUrls(url.href)[0] ?? url.href;
}

export function fileName(url: string): string {
  const name = new URL(url).pathname.split('/').findLast(Boolean) ?? url;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** Every part of a split model, in order, given any one of them. A whole file is its only part. */
export function partUrls(href: string): string[] {
  const url = new URL(href);
  const split = parseGgufShardFilename(url.pathname);
  if (!split) return [href];
  return Array.from({ length: Number(split.total) }, (_, index) => {
    url.pathname = `${split.prefix}-${String(index + 1).padStart(5, '0')}-of-${split.total}.gguf`;
    return url.href;
  });
}

/** A file's name without its extension and part number. */
export function modelName(file: string): string {
  return (parseGgufShardFilename(file)?.prefix ?? file.replace(/\.gguf$/i, '')) || file;
}
