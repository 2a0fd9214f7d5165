import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

export const MOST_FIRST_SCREEN_BYTES = 200_000;

/**
 * The gzipped size of each script that the page has received when its heading appears. No worker is let
 * start, which shows that the first screen does not wait for any.
 */
export async function firstScreenScripts(page: Page, url: string): Promise<Record<string, number>> {
  await page.addInitScript(`
    window.Worker = class extends EventTarget { postMessage() {} terminate() {} };
    window.firstScreen = new Promise((resolve) => {
      new MutationObserver(() => document.querySelector('main h1') && resolve(performance.now()))
        .observe(document, { subtree: true, childList: true });
    });
  `);
  await page.goto(url);
  const paths = await page.evaluate(async () => {
    const shownAt = await (window as unknown as { firstScreen: Promise<number> }).firstScreen;
    return (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
      .filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd <= shownAt)
      .map(({ name }) => new URL(name).pathname);
  });
  return Object.fromEntries(paths.map((path) => [path, gzipSync(readFileSync(join('dist', path))).length]));
}

export const totalOf = (sizes: Record<string, number>): number =>
  Object.values(sizes).reduce((sum, size) => sum + size, 0);
