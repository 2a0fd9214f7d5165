import type { Random, Streams } from '../random.ts';
import type { Namer } from '../text/names.ts';
import { code } from './formats/code.ts';
import { cups } from './formats/cups.ts';
import type { Format } from './formats/format.ts';
import { needle } from './formats/needle.ts';
import { spreadsheet } from './formats/spreadsheet.ts';
import { story } from './formats/story.ts';
import type { Level } from './levels.ts';
import type { FormatName, LadderSettings } from './settings.ts';
import type { Change, Step, Trace } from './trace.ts';

const FORMAT: Record<FormatName, Format> = { code, spreadsheet, story, needle, cups };
export const EXAMPLE_VARIABLES = 3;

/** All that it takes to put a trace into words. */
export interface Telling {
  level: Level;
  version: number;
  settings: LadderSettings;
  format: Format;
  name: Namer;
  /** Names that the problem itself never uses. */
  exampleName: Namer;
}

export function tellingFor(
  level: Level,
  version: number,
  settings: LadderSettings,
  random: Streams,
): Telling {
  const format = FORMAT[settings.format];
  const words = format.words(random.named('names'));
  const exampleName = format.namer(words.splice(0, EXAMPLE_VARIABLES));
  return { level, version, settings, format, name: format.namer(words), exampleName };
}

export function tellIntro({ level, settings, format }: Telling): string {
  const wrapRule = level === 'soluble' ? format.wrapRule?.(settings.values - 1) : undefined;
  const voidRule = settings.padding === 'lookalike' ? format.voidRule : undefined;
  return [format.intro, wrapRule, voidRule].filter(Boolean).join(' ');
}

/** One item for each starting value, and then one for each step. */
export function* tellTrace(telling: Telling, { start, steps }: Trace, random: Random): Iterable<string> {
  const { format, name } = telling;
  for (const [variable, value] of start.entries()) yield random.pick(format.holds)(name(variable), value);
  for (const step of steps) yield tellStep(telling, step, random);
}

export function tellStep(telling: Telling, { kind, changes, dropped }: Step, random: Random): string {
  const { format, name } = telling;
  const [first, second] = changes as [Change, Change?];
  if (kind === 'swap') {
    if (!second) return format.swapWithItself(name(first.variable));
    return random.pick(format.swap)(name(first.variable), name(second.variable));
  }
  const text = tellChange(telling, kind, first, random);
  if (dropped !== undefined) return random.pick(format.drop)(name(dropped)) + format.separator + text;
  return second ? text + format.separator + tellChange(telling, kind, second, random) : text;
}

function tellChange(telling: Telling, kind: Step['kind'], change: Change, { pick }: Random): string {
  const { format, settings } = telling;
  const { before, after } = change;
  const name = telling.name(change.variable);
  if (before === null) return pick(format.create)(name, after);
  if (kind === 'set') return pick(before === after ? format.holds : format.set)(name, after);
  return pick(format.add)(name, (after - before + settings.values) % settings.values, settings.values);
}

export interface Asking {
  question: string;
  answerForm: string;
  /** A sentence that the target would finish, where there is one. */
  lead?: string;
  target: string;
}

export function tellQuestion({ format, name, settings }: Telling, { asked, final }: Trace): Asking {
  const names = asked.map(name);
  const last = names.at(-1) as string;
  if (settings.ask === 'one') {
    const target = String(final[asked[0] as number]);
    return { question: format.question(last), answerForm: 'the number', lead: format.lead(last), target };
  }
  return {
    question: format.stateQuestion(`${names.slice(0, -1).join(', ')} and ${last}`),
    answerForm: 'a comma-separated list of name=number pairs',
    target: asked.map((variable) => `${name(variable)}=${final[variable]}`).join(', '),
  };
}
