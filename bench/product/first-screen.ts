import { firstScreenScripts, MOST_FIRST_SCREEN_BYTES, totalOf } from '../../tests/support/first-screen.ts';
import type { Measurement } from './measure.ts';

export const firstScreen: Measurement = async ({ browser, site }) => {
  const page = await browser.newPage();
  const sizes = await firstScreenScripts(page, site).finally(() => page.close());
  const largest = Object.entries(sizes).sort(([, a], [, b]) => b - a);
  const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
  const named = largest.slice(0, 4).map(([path, bytes]) => `${path.split('/').at(-1)} ${kilobytes(bytes)}`);
  return [
    {
      what: 'JavaScript before the first screen, gzipped',
      figure: kilobytes(totalOf(sizes)),
      target: `at most ${MOST_FIRST_SCREEN_BYTES / 1000} KB`,
      met: totalOf(sizes) <= MOST_FIRST_SCREEN_BYTES,
      detail: `${largest.length} files. The largest: ${named.join(', ')}.`,
    },
  ];
};
