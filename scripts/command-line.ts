// Writes docs/command-line.md. Usage: tsx scripts/command-line.ts
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Command, Option } from 'commander';
import { format, resolveConfig } from 'prettier';
import { runnerImport } from 'vite';

export const PAGE_PATH = fileURLToPath(new URL('../docs/command-line.md', import.meta.url));

const INTRO = `# Command line

\`npx tsx scripts/command-line.ts\` writes this page from each command's \`--help\`.
[Formats](formats.md#what-the-commands-print) has the fields that they print.

- Data goes to standard output, and notices and errors to standard error. Control characters from a model, server
  or file are spelt out, as \`\\u001b\`.
- A file named \`-\` is standard input. Files may be UTF-8, UTF-16 or Windows-1252, up to 512 MiB.
- \`--out\` never replaces a file that the command reads, and an export is written whole or not at all.
- A count may end in \`k\` or \`M\`: \`1.5k\` is 1,536. In a list, \`256,512\` is two values and \`8,192\` is one. What
  could be either, such as \`1,500\`, is refused.

The exit status is:

- **0** when the work is done, though trials may be \`too_long\` or \`unjudged\`.
- **1** if trials are left in \`error\`, a download, load or measurement broke off, the reference of \`choose\`
  scored nothing, or a task fails \`check-task\`.
- **2** for bad input, with one line that gives the cause. That includes no browser or no required GPU, a model that
  cannot run here, a server that cannot be reached or refuses, and two runs with no sample in common.
- **130** after Ctrl-C or SIGTERM. [\`gate\`](choosing.md#guarding-it-in-ci) has statuses of its own.`;

/** Help is plain text, in which Markdown would read these as markup. */
const escaped = (text: string): string => text.replace(/[<*~]/g, '\\$&');

const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${escaped(text.slice(1))}.`;

const anchorOf = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

export async function commandLinePage(program: Command): Promise<string> {
  const help = program.createHelp();
  const line = (option: Option): string =>
    `- \`${option.flags}\`: ${escaped(help.optionDescription(option))}`;
  // Several commands take the same group of options, so each group is listed once, at the end.
  const groups = new Map<string, Set<string>>();

  const sections = program.commands.flatMap((command) => {
    const lines = command.registeredArguments.map(
      (argument) => `- \`${argument.name()}\`: ${escaped(help.argumentDescription(argument))}`,
    );
    const links = new Set<string>();
    for (const option of command.options.filter(({ hidden }) => !hidden)) {
      const title = option.helpGroupHeading?.replace(/:$/, '');
      if (title === undefined) lines.push(line(option));
      else {
        groups.set(title, (groups.get(title) ?? new Set<string>()).add(line(option)));
        links.add(`- the options under [${title}](#${anchorOf(title)})`);
      }
    }
    return [
      `## ${command.name()}`,
      `\`${help.commandUsage(command)}\`. ${sentence(command.description())}`,
      [...lines, ...links].join('\n'),
    ];
  });

  const shared = [...groups].flatMap(([title, lines]) => [`## ${title}`, [...lines].join('\n')]);
  const options = await resolveConfig(PAGE_PATH);
  return format([INTRO, ...sections, ...shared].join('\n\n'), { ...options, parser: 'markdown' });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  // The commands import files as text, which takes Vite.
  const { module } = await runnerImport<{ program: Command }>('./src/cli/program.ts');
  await writeFile(PAGE_PATH, await commandLinePage(module.program));
}
