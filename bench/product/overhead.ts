import type { RunRecord } from '../../src/core/records/run.ts';
import { generateProblem } from '../../src/core/tasks/sample.ts';
import type { GenerateRequest } from '../../src/engines/engine.ts';
import { requestFor } from '../../src/experiments/suite/requests.ts';
import { addCells, exportedRun, press, visit } from '../../tests/support/app.ts';
import { timeRun, useModel } from './app-run.ts';
import { interleaved, listed, type Measurement, median } from './measure.ts';

/** Short prompts, so that what the page adds to each trial weighs the most. */
const TASKS = ['ladder/aperiodic', 'ladder/soluble'];
const STEPS = '1, 4';
const SAMPLES = 3;

export const overhead: Measurement = (rig) =>
  rig.inBarePage((barePage) =>
    rig.inApp(async (page) => {
      const { url, path } = rig.model;
      await useModel(page, path);
      for (const task of TASKS) await addCells(page, task, { steps: STEPS });
      // Each side loads once first, so that it has the model in storage and the engine's code optimised.
      await timeRun(page, 1);
      await press(page, 'New run');
      await barePage.evaluate((url) => bare.load(url, 256).then(() => bare.engine.dispose()), url);
      const runPage = page.url();
      let record: RunRecord;
      const cpu = { app: [] as number[], loop: [] as number[] };
      async function charged(side: number[], work: () => Promise<number>): Promise<number> {
        const before = await rig.cpuSeconds();
        const ms = await work();
        side.push((await rig.cpuSeconds()) - before);
        return ms;
      }

      const { app, loop } = await interleaved(rig.repeats, {
        async app() {
          await page.bringToFront();
          const ms = await charged(cpu.app, () => timeRun(page, SAMPLES));
          await visit(page, 'See the results');
          record = await exportedRun(page);
          await page.goto(runPage);
          return ms / 1000;
        },
        async loop() {
          const { run, trials } = record;
          const requests = trials.map(({ id, mode }) => requestFor(generateProblem(id), mode, run.budget));
          const given = [url, trials[0]!.engine!.window!, requests as GenerateRequest[]] as const;
          await barePage.bringToFront();
          const ms = await charged(cpu.loop, () => barePage.evaluate((given) => bare.loop(...given), given));
          await barePage.evaluate(() => bare.engine.dispose());
          return ms / 1000;
        },
      });
      const ratio = median(app) / median(loop);
      return [
        {
          what: "a run's wall time, against a bare loop",
          figure: `${ratio.toFixed(3)}x`,
          target: 'at most 1.03x',
          met: ratio <= 1.03,
          detail:
            `${record!.trials.length} trials. The page: ${listed(app)} s. The loop: ${listed(loop)} s. ` +
            `In CPU time: ${listed(cpu.app)} s and ${listed(cpu.loop)} s.`,
        },
      ];
    }),
  );
