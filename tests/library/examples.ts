import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { mockServer } from '../support/mock-server.ts';

const BLOCKS = [...readFileSync('docs/own-tasks.md', 'utf8').matchAll(/^```(\w*)\n([^]*?)^```$/gm)];
const SERVER = 'http://localhost:8080/v1';

/** The manual's module. */
export const MINE = BLOCKS[0]![2]!;

export const readShelf = (prompt: string) => /Shelf (\w) holds (\d+)[^]*on shelf \1\?/.exec(prompt)?.[2];

/** Runs every example of the manual's page in a folder that has the package, and gives what each printed. */
export async function runExamples(folder: string): Promise<Record<string, string>> {
  const server = await mockServer(({ prompt, say }) => say({ text: readShelf(prompt) }), {
    models: ['my-model'],
  });
  const node = async (...args: string[]) =>
    (
      await promisify(execFile)(process.execPath, args, {
        cwd: folder,
        env: { ...process.env, FORCE_COLOR: '0' },
      })
    ).stdout;
  const printed: Record<string, string> = {};
  try {
    for (const [, language, text] of BLOCKS) {
      const code = text!.replaceAll(SERVER, server.url);
      if (language === 'js') {
        const [, name] = /^\/\/ (\S+)/.exec(code)!;
        await writeFile(join(folder, name!), code);
        printed[name!] = await node(name!);
        continue;
      }
      for (const line of code.trim().split('\n')) {
        const [, ...args] = line.split(' ');
        printed[args[0]!] = await node('node_modules/longtrack/dist-cli/longtrack.js', ...args);
      }
    }
  } finally {
    await server.close();
  }
  return printed;
}

export const PRINTED = {
  'mine.js': /^$/,
  'check-task': /^mine\/stock@1 passes\.[^]*last tenth/,
  generate: /"id":"mine\/stock@1:module=js-\w{12}:tokens=512:seed=0:index=0"/,
  run: /^$/,
  report: /512 +100\.0%[^]*2K +100\.0%[^]*at least 2K/,
  'score.js': /^(\d+ correct\n){4}$/,
  'run.js': /^512 1 0\.125\n2048 1 0\.125\n$/,
};

/** It compiles only if the package's types are there, and strict. */
export const TYPED = `
import { defineTask, generate, report, run, score } from 'longtrack';
const task = defineTask({
  id: 'mine/typed',
  settings: { steps: { default: 2, range: [1, 9] }, style: { default: 'a', options: ['a', 'b'] } },
  generate: ({ random, settings }) => ({
    context: settings.style.repeat(settings.steps),
    question: 'Which?',
    target: random.int(1, settings.steps),
  }),
});
const [sample] = generate(task, { tokens: 512 });
const points: number | null = score({ id: sample.id, reply: '1' }, [task]).score;
const accuracy: number | null = report(await run({ model: 'm', tasks: [task, 'recall/config'] })).cells[0].accuracy;
// @ts-expect-error A draft needs a target.
defineTask({ id: 'mine/bad', generate: () => ({ context: '', question: '' }) });
// @ts-expect-error A trial is not of any type.
(await run({ model: 'm' })).trials[0].outcome satisfies number;
export { points, accuracy };
`;
