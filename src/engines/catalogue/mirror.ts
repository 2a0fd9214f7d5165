import { InputError, quote } from '../../core/input-error.ts';
import type { Model } from '../model.ts';

export const MODELS_BASE = 'https://huggingface.co';
export const LIBRARIES_BASE = 'https://raw.githubusercontent.com/mlc-ai/binary-mlc-llm-libs/main';

/** What stands in for `MODELS_BASE` and `LIBRARIES_BASE`. An empty string means no mirror. */
export interface Mirrors {
  models: string;
  libraries: string;
}

/** A mirror's address as typed, made absolute and without a final slash. Blank text gives no mirror. */
export function parseMirror(text: string): string {
  const typed = text.trim();
  if (typed === '') return '';
  const url = /^https?:\/\/[^\s/]\S*$/i.test(typed) && URL.canParse(typed) ? new URL(typed) : undefined;
  // The address is not quoted here, as it would show the password.
  if (url?.username || url?.password) {
    throw new InputError(
      'Browsers refuse an address that holds a user name or password. Remove it from the mirror.',
    );
  }
  if (!url) {
    throw new InputError(
      `The mirror ${quote(typed)} is not a web address. Write it like https://example.org/models.`,
    );
  }
  if (url.search || url.hash) {
    throw new InputError(
      `The mirror ${quote(typed)} cannot have paths added to it. Remove the part from "?" or "#".`,
    );
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

/**
 * The same model, downloaded from the mirrors. Addresses on other hosts stay as they are. A mirror may be a plain
 * folder with one copy of each file, so it is asked for `main`, and not for a revision.
 */
export function withMirrors(model: Model, mirrors: Mirrors): Model {
  const mirrored = (url: string, revision: string | undefined): [string, string | undefined] => {
    const moved = rebase(url, MODELS_BASE, mirrors.models) ?? rebase(url, LIBRARIES_BASE, mirrors.libraries);
    return moved ? [moved, undefined] : [url, revision];
  };
  const { source } = model;
  switch (source.kind) {
    case 'mlc': {
      const [weights, revision] = mirrored(source.weights, source.revision);
      const [library, libraryRevision] = mirrored(source.library, source.libraryRevision);
      return { ...model, source: { ...source, weights, revision, library, libraryRevision } };
    }
    case 'url': {
      const [url, revision] = mirrored(source.url, source.revision);
      return { ...model, source: { ...source, url, revision } };
    }
    default:
      return model;
  }
}

function rebase(url: string, base: string, mirror: string): string | undefined {
  const target = parseMirror(mirror);
  return target && url.startsWith(`${base}/`) ? target + url.slice(base.length) : undefined;
}
