import { expect } from '@playwright/test';
import type { ElementHandle } from 'puppeteer-core';
import { test } from '../support/app.ts';
import { launchFirefox } from '../support/firefox.ts';
import { tinyModel } from '../support/tiny-model.ts';

test(
  "in Firefox, a run on WebGPU is recorded as such, and gets the CPU's reply",
  { tag: '@release' },
  async ({ site }) => {
    const browser = await launchFirefox();
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      const click = (tag: string, text: string) =>
        page.locator(`::-p-xpath(//${tag}[contains(., "${text}")])`).click();
      const fill = (label: string, text: string) =>
        page.locator(`::-p-xpath(//label[span="${label}"]/input)`).fill(text);
      const textOf = async (name: string) =>
        (await page.waitForSelector(`[aria-label="${name}"]`))!.evaluate((node) => node.textContent);

      async function runOnce() {
        await click('button', 'Start');
        await click('a', 'See the results');
        const about = await textOf('About this run');
        await click('button', 'Read the trials');
        const reply = await textOf('Reply');
        await click('button', 'Close');
        await click('nav/a', 'Find limits');
        await click('nav/a', 'Suites');
        return { about, reply };
      }

      await page.goto(`${site}#/models`);
      const input = (await page.waitForSelector('input[type=file]')) as ElementHandle<HTMLInputElement>;
      await input.uploadFile(await tinyModel());
      await click('a', 'Run it.');
      await click('nav/a', 'Suites');
      await click('label', 'Your own cells');
      await page.select('form select', '1');
      await fill('steps', '1');
      await click('button', 'Add cells');
      await fill('Samples a cell', '1');
      // A simulated GPU takes about a second a token, and only this mode has a budget that can be set.
      await click('label', 'within a budget');
      await fill('Budget, in tokens a reply', '4');

      const onCpu = await runOnce();
      await click('label', 'Use WebGPU');
      const onGpu = await runOnce();
      expect(onCpu.about).toMatch(/Back end\s*wasm/);
      expect(onGpu.about).toMatch(/Back end\s*webgpu/);
      expect(onGpu.reply).toBe(onCpu.reply);
      expect(onGpu.reply).toHaveLength(4);
    } finally {
      await browser.close();
    }
  },
);
