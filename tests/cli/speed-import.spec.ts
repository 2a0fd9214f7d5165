import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { figure } from '../../src/experiments/speed/labels.ts';
import { section, test, visit } from '../support/app.ts';
import { tinyModel } from '../support/tiny-model.ts';

test("the speed command's file shows the same score on the Hardware page", async ({ page }) => {
  const out = test.info().outputPath('rack.longtrack-speed.json');
  const { stdout } = await promisify(execFile)(process.execPath, [
    ...['dist-cli/longtrack.js', 'speed', '--model', await tinyModel(), '--machine', 'Rack 3', '--json'],
    ...['--depths', '64', '--repeats', '2', '--threads', '1', '--no-answers'],
    ...['--cache', test.info().outputPath('cache'), '--out', out],
  ]);
  await page.goto('./#/hardware');
  await page.getByLabel('Import results').setInputFiles(out);
  await visit(page, 'Rack 3');
  await expect(section(page, /^Score with/)).toContainText(
    new RegExp(`Rack 3.*Imported.*${figure(JSON.parse(stdout).score.value)}`, 's'),
  );
});
