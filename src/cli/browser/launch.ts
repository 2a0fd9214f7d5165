import { resolve } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { InputError, messageOf } from '../../core/input-error.ts';
import { warn } from '../streams.ts';
import { findBrowser, findProgram } from './find-browser.ts';

/**
 * A browser keeps storage by origin. This name is mapped to whichever port is free, so the models are found
 * again. Every name under `localhost` is a secure context, which WebGPU needs.
 */
const SITE_NAME = 'longtrack.localhost';
export const ORIGIN = `http://${SITE_NAME}`;

export interface Launch {
  program: string;
  profile: string;
  /** Where the site really is. */
  siteHost: string;
  flags: string[];
}

/** The program that the user named, by path or by its name on PATH, or else one that is installed. */
export async function chooseBrowser(named: string | undefined): Promise<string> {
  const remedy =
    'Install Chrome, Chromium or Edge, give its program as --browser, or use a server with --endpoint.';
  const program = named
    ? findProgram([named], [resolve(named)])
    : findBrowser((await import('playwright-core')).chromium.executablePath());
  if (program) return program;
  const cause = named
    ? `There is no program at ${JSON.stringify(named)}`
    : 'No browser was found to run the model';
  throw new InputError(`${cause}. ${remedy}`);
}

export async function launch({ program, profile, siteHost, flags }: Launch): Promise<BrowserContext> {
  const { chromium } = await import('playwright-core');
  const start = (chromiumSandbox: boolean): Promise<BrowserContext> =>
    chromium.launchPersistentContext(profile, {
      executablePath: program,
      chromiumSandbox,
      args: [`--host-resolver-rules=MAP ${SITE_NAME} ${siteHost}`, ...flags],
      // The command closes the browser itself. If it is killed, the browser exits when their pipe closes.
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });

  // Chrome refuses to sandbox itself as root, and most containers deny it the means.
  const maySandbox = process.getuid?.() !== 0;
  return start(maySandbox)
    .catch((thrown: unknown) => {
      if (
        !maySandbox ||
        !/sandboxing failed|No usable sandbox|SUID sandbox|namespace/i.test(messageOf(thrown))
      )
        throw thrown;
      warn("This machine does not allow the browser's sandbox, so it runs without one.");
      return start(false);
    })
    .catch((thrown: unknown) => {
      throw new InputError(
        `${JSON.stringify(program)} did not start (${lastWords(thrown)}). Give a working Chrome, Chromium or Edge as --browser.`,
      );
    });
}

/** Playwright's message is a page of log, in which the browser's own last complaint says the most. */
function lastWords(thrown: unknown): string {
  const log = messageOf(thrown);
  const complaint = [...log.matchAll(/\[err\] ([^\p{Cc}]+)/gu)].at(-1)?.[1];
  return (
    complaint ??
    log
      .split('\n', 1)
      .join('')
      .replace(/^browserType\.\w+: /, '')
  ).slice(0, 300);
}
