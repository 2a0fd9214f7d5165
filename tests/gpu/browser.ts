import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { gpuFlagSets } from '../../src/cli/browser/gpu-flags.ts';
import { CATALOGUE } from '../../src/engines/catalogue/catalogue.ts';
import { chooseBuild, ENTRIES } from '../../src/engines/catalogue/choose.ts';
import { withMirrors } from '../../src/engines/catalogue/mirror.ts';
import { describeDevice, type Device, hasUsableGpu } from '../../src/engines/device/device.ts';
import type { Model } from '../../src/engines/model.ts';
import { chromiumLaunchOptions } from '../support/browsers.ts';
import { launchFirefox } from '../support/firefox.ts';
import { serveTestPage } from '../support/test-page.ts';

const { HF_ENDPOINT = '', LONGTRACK_LIBRARIES = '', LONGTRACK_GPU_MODEL, LONGTRACK_GPU_FLAGS } = process.env;

/** What Playwright's page and Puppeteer's have in common. */
export type GpuPage = Pick<Page, 'evaluate' | 'goto'>;

export function chooseModel(device: Device): Model {
  if (!LONGTRACK_GPU_MODEL && !hasUsableGpu(device)) {
    throw new Error(
      `This needs a GPU, and the browser reports: ${describeDevice(device)}. See docs/contributing.md.`,
    );
  }
  const model = LONGTRACK_GPU_MODEL
    ? CATALOGUE.find(({ id }) => id === LONGTRACK_GPU_MODEL)
    : chooseBuild(
        ENTRIES.find(({ id }) => id === 'qwen3.5-0.8b')!,
        device,
      );
  if (model?.engine !== 'webllm') {
    const ids = CATALOGUE.filter(({ engine }) => engine === 'webllm').map(({ id }) => id);
    throw new Error(`Set LONGTRACK_GPU_MODEL to a WebLLM build that this GPU can run: ${ids.join(', ')}.`);
  }
  console.log(`${model.id} on ${describeDevice(device)}`);
  return withMirrors(model, { models: HF_ENDPOINT, libraries: LONGTRACK_LIBRARIES });
}

/** A page that runs the script, in a browser that uses this machine's own GPU driver. */
export async function openGpuPage(script: URL, headless = true) {
  const site = await serveTestPage(script);
  // A profile on disk, because a private window has too little storage for a model.
  const profile = await mkdtemp(join(tmpdir(), 'longtrack-gpu-'));
  const flags = LONGTRACK_GPU_FLAGS?.split(' ').filter(Boolean) ?? gpuFlagSets().at(-1);
  const browser =
    process.env.LONGTRACK_GPU_BROWSER === 'firefox'
      ? await launchFirefox({}, process.env)
      : await chromium.launchPersistentContext(profile, { ...chromiumLaunchOptions(flags), headless });
  const page = (await browser.newPage()) as GpuPage;
  await page.goto(site.url);
  async function close(): Promise<void> {
    await browser.close();
    await site.close();
    await rm(profile, { recursive: true, force: true });
  }
  return { page, close };
}
