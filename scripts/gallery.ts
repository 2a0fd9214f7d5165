// Writes docs/gallery.md. Usage: tsx scripts/gallery.ts
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { makeCell, type CellOptions } from '../src/core/tasks/cell.ts';
import { FORMATS } from '../src/core/tasks/ladder/settings.ts';
import { currentTasks } from '../src/core/tasks/registry.ts';
import { generateSample } from '../src/core/tasks/sample.ts';
import { formatId } from '../src/core/tasks/sample-id.ts';
import { describeValues } from '../src/core/tasks/settings.ts';
import type { Task } from '../src/core/tasks/task.ts';

export const GALLERY_PATH = fileURLToPath(new URL('../docs/gallery.md', import.meta.url));

const INTRO = `# Gallery

One sample of every task, as a model gets it in \`direct\` mode. \`longtrack generate --id ID\` prints the same sample.
\`npx tsx scripts/gallery.ts\` writes this page.`;

function example(task: Task, options: CellOptions): string {
  const { id, input, target } = generateSample(
    formatId({ cell: makeCell(task.id, options), seed: 0, index: 0 }),
  );
  return `\`${id}\`\n\n\`\`\`\`text\n${input}\n\`\`\`\`\n\nTarget: \`${target}\``;
}

function settingsTable(task: Task): string {
  const rows = Object.entries(task.settings).map(
    ([name, spec]) => `| \`${name}\` | ${describeValues(spec)} | ${spec.default} | ${spec.summary} |`,
  );
  return ['| Setting | Values | Default | Meaning |', '| --- | --- | --- | --- |', ...rows].join('\n');
}

function examplesOf(task: Task): string[] {
  if (task.family === 'ladder') {
    const formats = FORMATS.map(
      (name) => `### ${name}\n\n${example(task, { settings: { format: name, steps: 3 } })}`,
    );
    return [settingsTable(task), ...formats];
  }
  return [settingsTable(task), example(task, { settings: { [task.difficulty]: 1 }, tokens: 512 })];
}

export async function gallery(): Promise<string> {
  const sections = currentTasks().flatMap((task) => [
    `## ${task.id}`,
    `${task.title}. ${task.summary}`,
    ...examplesOf(task),
  ]);
  const options = await resolveConfig(GALLERY_PATH);
  return format([INTRO, ...sections].join('\n\n'), { ...options, parser: 'markdown' });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await writeFile(GALLERY_PATH, await gallery());
