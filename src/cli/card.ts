import { type Pool } from '../core/analysis/pool.ts';
import { quote } from '../core/input-error.ts';
import { type Trial } from '../core/records/trial.ts';
import { NO_SOURCES } from '../core/tasks/source.ts';
import { length } from '../display/format.ts';
import { diagnosisInWords } from '../display/labels.ts';
import { cardOf } from '../experiments/limits/card/card.ts';
import type { Card, Example } from '../experiments/limits/card/content.ts';
import { HOLDS_NOTE, scaleOf, ZONES } from '../experiments/limits/card/picture.ts';
import { Prompts } from '../formats/exports/prompts.ts';
import { table } from './table.ts';

const WIDTH = 48;

/** A name may come from a file, so it is kept to its line. */
export function cardText(pool: Pick<Pool, 'name' | 'runs' | 'trials'>): string {
  const card = cardOf(pool);
  const { name, headline, about, rows, notes, mistake } = card;
  const example = mistake && exampleText(mistake.example, pool.trials);
  const lines = (...texts: (string | undefined)[]): string =>
    texts.flatMap((text) => text?.replace(/\p{Cc}+/gu, ' ') ?? []).join('\n');
  return [
    lines(`${name} ${headline}.`, about),
    ...(rows.length > 0
      ? [bars(card), lines(...rows.map(({ title, sentence }) => `${title}: ${sentence}`), HOLDS_NOTE)]
      : []),
    lines(...notes, mistake?.sentence, example),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function promptOf(trial: Trial): string | undefined {
  const { text, problem } = new Prompts(NO_SOURCES).of(trial);
  return problem && text;
}

function exampleText({ id, mode, name = id }: Example, trials: readonly Trial[]): string {
  const trial = trials.find((one) => one.id === id && one.mode === mode);
  if (!trial) return `For example ${name}.`;
  const { diagnosis, answer, reply, sample } = trial;
  const detail =
    diagnosis && diagnosis.kind !== 'unexplained'
      ? diagnosisInWords(diagnosis, promptOf(trial))
      : `It gave ${quote(answer ?? reply ?? '')}, and the answer is ${quote(sample?.target ?? '')}.`;
  return `For example ${name}. ${detail}`;
}

function bars(card: Card): string {
  const scale = scaleOf(card, card.rows);
  const column = (share: number): number => Math.min(Math.floor(share * WIDTH), WIDTH - 1);
  const rows = card.rows.map(({ title, zones }) => {
    const bar = Array<string>(WIDTH).fill(ZONES.untested.glyph);
    for (const [kind, from, to] of scale.spans(zones))
      bar.fill(ZONES[kind].glyph, column(from), column(to) + 1);
    return [title, bar.join('')];
  });
  const ticks = scale.ticks.reduce((line, tick) => line.padEnd(column(scale.at(tick))) + length(tick), '');
  const legend = Object.values(ZONES).map(({ glyph, label }) => `${glyph} ${label.toLowerCase()}`);
  const window =
    card.window && `${''.padEnd(column(scale.at(card.window)))}^ advertised window: ${length(card.window)}`;
  return table([...rows, [card.axis, ticks], ...(window ? [['', window]] : []), ['', legend.join('  ')]]);
}
