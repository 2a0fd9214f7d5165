import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { commandLinePage, PAGE_PATH } from '../scripts/command-line.ts';
import { program } from '../src/cli/program.ts';

const PAGES = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));
const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/^(`{3,})[^]*?^\1$/gm, '');

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it.each(['README.md', 'CHANGELOG.md', 'bench/README.md', ...PAGES])(
  'every link in %s leads somewhere',
  (page) => {
    const broken = [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(
      ([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      },
    );
    expect(broken.map(([link]) => link)).toEqual([]);
  },
);

it('the README lists every page of the manual', () => {
  expect(PAGES.filter((page) => !proseOf('README.md').includes(`(${page})`))).toEqual([]);
});

it('the page of the command line is current', async () => {
  const page = readFileSync(PAGE_PATH, 'utf8');
  expect(page, 'Run "npx tsx scripts/command-line.ts".').toBe(await commandLinePage(program));
  const flags = program.commands.flatMap(({ options }) => options.map((option) => option.flags));
  expect(flags.filter((flag) => !page.includes(`\`${flag}\``))).toEqual([]);
});
