import { firstAndOthers, inThisTurn, questionCount, roomFor } from '../questions.ts';
import type { Random } from '../random.ts';
import type { Diagnosis, Problem, Span, TaskRequest } from '../task.ts';
import { Page } from '../text/page.ts';
import { weave, type Position } from '../text/weave.ts';
import { NOUNS } from '../text/words.ts';
import {
  COMMENTS,
  DOMAINS,
  ENVIRONMENTS,
  KEY_FAMILIES,
  ROLES,
  WORD_SETTINGS,
  type KeyFamily,
} from './config-words.ts';
import { distinct, freshNames } from './draws.ts';
import { numberDiagnosis } from './number-diagnosis.ts';

const SYNTAXES = [
  { extension: 'yaml', equals: ': ', quote: '' },
  { extension: 'toml', equals: ' = ', quote: '"' },
  { extension: 'conf', equals: ' = ', quote: '' },
  { extension: 'properties', equals: '=', quote: '' },
] as const;

const HEADINGS = [
  (path: string): string => `File: ${path}`,
  (path: string): string => `==> ${path} <==`,
  (path: string): string => `--- ${path} ---`,
];

const INTRODUCTIONS = [
  'These are the configuration files of a repository.',
  'Here are the settings of our services, one file for each environment.',
  'Below is every file in the deployment repository.',
];

/** A folder with one file for each environment. They all set the same keys. */
interface Service {
  paths: string[];
  syntax: (typeof SYNTAXES)[number];
  family: KeyFamily;
  keys: readonly string[];
  wordSettings: typeof WORD_SETTINGS;
}

function drawService(
  random: Random,
  folder: string,
  family: KeyFamily,
  keys: number,
  files: number,
): Service {
  const syntax = random.pick(SYNTAXES);
  return {
    paths: random.some(ENVIRONMENTS, files).map((name) => `${folder}/${name}.${syntax.extension}`),
    syntax,
    family,
    keys: random.some(family.keys, keys),
    wordSettings: random.some(WORD_SETTINGS, random.int(1, 2)),
  };
}

function drawValue(random: Random, { step, multiples }: KeyFamily): number {
  return step * random.int(multiples[0], multiples[1]);
}

function linesOf(
  { syntax, keys, wordSettings }: Service,
  values: readonly number[],
  random: Random,
): string[] {
  const [first = '', second] = wordSettings.map(([key, words]) => {
    const word = random.pick(words);
    const quote = word === 'true' || word === 'false' ? '' : syntax.quote;
    return `${key}${syntax.equals}${quote}${word}${quote}`;
  });
  const lines = [first];
  if (second === undefined && random.int(0, 1) === 0) lines.push(`# ${random.pick(COMMENTS)}`);
  for (const [i, key] of keys.entries()) lines.push(`${key}${syntax.equals}${values[i]}`);
  if (second !== undefined) lines.push(second);
  return lines;
}

const OPEN_SERVICES = 4;

/** Writes other services' files, mixed together as the asked service's are mixed with them. */
function filePadding(
  page: Page,
  random: Random,
  heading: (path: string) => string,
  next: () => Service,
): () => void {
  const services = Array.from({ length: OPEN_SERVICES }, next);
  let lines: string[] = [];
  let roomLeft = NaN;
  // A line at a time, since a whole file would overshoot a short length.
  return (): void => {
    const interrupted = page.room !== roomLeft;
    if (interrupted || lines.length === 0) {
      const slot = random.int(0, OPEN_SERVICES - 1);
      const service = services[slot] as Service;
      page.add(`\n${heading(service.paths.pop() as string)}`);
      if (service.paths.length === 0) services[slot] = next();
      const values = service.keys.map(() => drawValue(random, service.family));
      lines = linesOf(service, values, random);
    }
    page.add(lines.shift() as string);
    roomLeft = page.room;
  };
}

/** A file that a question may be about. */
interface File {
  service: Service;
  path: string;
  values: readonly number[];
}

/** Every key is in every file, so that nothing but the question sets the asked pair apart. */
function drawFiles(random: Random, folder: string, family: KeyFamily, size: number): File[] {
  const service = drawService(random, folder, family, size, size);
  const drawn = distinct(size * size, () => drawValue(random, family));
  return service.paths.map((path, i) => ({ service, path, values: drawn.slice(i * size, (i + 1) * size) }));
}

const WORDINGS = [
  (key: string, path: string): string => `What is the value of ${key} in ${path}?`,
  (key: string, path: string): string => `In ${path}, what is ${key} set to?`,
  (key: string, path: string): string => `What value does ${path} give to ${key}?`,
];

export function generateConfig(request: TaskRequest): Problem {
  const { settings, tokens, random, ownText } = request;
  const { content, wording, padding } = random;
  const size = Number(settings.lookalikes) + 1;
  const folder = freshNames(
    content,
    [DOMAINS, ROLES, NOUNS],
    ([what, role, team]) => `${team}/${what}-${role}`,
  );
  // Each service has keys of its own, so that no question gains look-alikes from another.
  const families = content.some(KEY_FAMILIES, Math.ceil(questionCount(request) / (size * size)));
  const drawn = families.flatMap((family) => drawFiles(content, folder(), family, size));
  const files = families.length > 1 ? content.shuffle(drawn) : drawn;
  const askable = files.map((file) => file.service.keys.map((key) => ({ file, key })));
  const first = content.pick(content.pick(askable));

  const heading = wording.pick(HEADINGS);
  const answerForm = 'the number';
  const askings = firstAndOthers(request, first, askable.flat()).map(({ file, key }) => ({
    file,
    key,
    question: wording.pick(WORDINGS)(key, file.path),
    answerForm,
  }));
  const page = new Page({ tokens, ...roomFor(askings) });
  page.add(wording.pick(INTRODUCTIONS));
  const texts = files.map(({ service, path, values }) =>
    ['', heading(path), ...linesOf(service, values, wording)].join('\n'),
  );
  const others = KEY_FAMILIES.filter((other) => !families.includes(other));
  const pad = filePadding(page, padding, heading, () =>
    drawService(
      padding,
      folder(),
      padding.pick(others),
      padding.int(2, Math.min(size + 2, (families[0] as KeyFamily).keys.length)),
      padding.int(3, 8),
    ),
  );
  const spans = weave(page, texts, {
    pad,
    ownText,
    random: padding,
    position: settings.position as Position,
  });

  const { file: asked, key, question } = inThisTurn(request, askings);
  const { service, path } = asked;
  const lookalikes = new Map<string, Diagnosis>();
  let target = '';
  let evidence: [heading: Span, line: Span] = [
    [0, 0],
    [0, 0],
  ];
  for (const [place, { service: owner, path: name, values }] of files.entries()) {
    if (owner !== service) continue;
    const spanOf = (line: string): Span => {
      const start = (spans[place] as Span)[0] + (texts[place] as string).indexOf(`\n${line}`) + 1;
      return [start, start + line.length];
    };
    for (const [i, other] of service.keys.entries()) {
      const value = String(values[i]);
      const span = spanOf(`${other}${service.syntax.equals}${value}`);
      if (name === path && other === key) {
        target = value;
        evidence = [spanOf(heading(name)), span];
      } else {
        const kind = other === key ? 'lost_state' : 'not_found';
        lookalikes.set(value, { kind, detail: `${value} is ${other} in ${name}.`, span });
      }
    }
  }

  const context = page.text();
  return {
    context,
    question,
    answerForm,
    answerPrefix: `In ${path}, ${key} is set to`,
    kind: 'number',
    target,
    // The right key in any file, or any of its family in the right file.
    chance: 1 / size,
    evidence,
    facts: { asked: [key] },
    ...numberDiagnosis({
      context,
      target,
      span: evidence[1],
      lookalikes,
      values: /(?<=[ =])\d+$/gm,
      owner: 'a setting of another service',
    }),
  };
}
