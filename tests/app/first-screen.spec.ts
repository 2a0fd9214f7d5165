import { expect } from '@playwright/test';
import { test } from '../support/app.ts';
import { firstScreenScripts, MOST_FIRST_SCREEN_BYTES, totalOf } from '../support/first-screen.ts';

test('the first screen needs at most 200 KB of gzipped JavaScript', async ({ page, site }) => {
  const sizes = await firstScreenScripts(page, site);
  expect(totalOf(sizes)).toBeGreaterThan(10_000);
  expect(totalOf(sizes), JSON.stringify(sizes, null, 2)).toBeLessThanOrEqual(MOST_FIRST_SCREEN_BYTES);
});
