import { inThisTurn } from '../questions.ts';
import type { Random } from '../random.ts';
import type { Span, TaskRequest } from '../task.ts';
import { Page, type PageOptions } from '../text/page.ts';
import { interleave, weave } from '../text/weave.ts';
import type { Entry, Story } from './story.ts';

export interface HistoryOptions extends Omit<PageOptions, 'tokens'> {
  /** Says what follows, and every rule that the answer depends on. */
  intro: string;
  /** For each question on the history, the story that it is about. */
  stories: readonly Story[];
  /** Tells a further story of the same kind. */
  another(random: Random, events: number): Story;
  /**
   * Stories told just as the asked ones were, so that only the question sets those apart. `among` counts both,
   * where the length holds them all.
   */
  rivals?: { among: number; tell(random: Random): Story };
  /** The answer is written early in the story, so the story must not always start near the top. */
  startsAnywhere?: boolean;
}

export interface History {
  context: string;
  /** Where the first line after the intro begins. */
  bodyStart: number;
  /** The asked story's lines, each with its place. */
  placed: (Entry & { span: Span })[];
  evidence: Span[];
}

const MOST_PADDING_EVENTS = 6;

/** Padding kept for the end, or else in a short history the last event would often be the deciding one. */
const TAIL_TOKENS = 100;

/** The most padding that comes before a story that starts anywhere. Past this, the gaps vary enough. */
const LEAD_TOKENS = 600;
/** Padding comes in whole lines, so it can overshoot by this much. */
const LINE_TOKENS = 56;

/** The first lines of padding all come from one thread, so that even a few of them hold an event. */
const SINGLE_THREAD_LINES = 5;

/** Spreads the asked stories through others like them, under dates, up to the requested length. */
export function writeHistory(request: TaskRequest, options: HistoryOptions): History {
  const { tokens, random, ownText } = request;
  const { intro, stories, another, rivals, startsAnywhere } = options;
  const page = new Page({ ...options, tokens, density: ownText ? 1 : options.density });
  const nextDate = calendar(random.named('calendar'));
  page.add(`${intro}\n`);
  const [bodyStart] = page.add(nextDate());

  const nextLine = ownText ?? crowd(random.padding, another);
  // Longer histories have busier days, so that the longest still takes only a few years.
  const linesADay = Math.max(12, (tokens ?? 0) >> 14);
  let linesLeft = linesADay;
  function pad(): void {
    if (linesLeft-- > 0) return void page.add(nextLine());
    linesLeft = random.padding.int(linesADay >> 1, 2 * linesADay);
    page.add(`\n${nextDate()}\n${nextLine()}`);
  }

  const asked = stories.map((story) => strandOf(story, page));
  const strands = [...asked, ...rivalsThatFit(page, request, asked, rivals)];
  const order = interleave(
    strands.map((strand) => strand.texts.map(() => strand)),
    random.named('mixing'),
  );
  const texts = order.map((strand) => strand.texts.pop() as string);
  const costs = order.map((strand) => strand.costs.pop() as number);
  const spare = costs.reduce((room, cost) => room - cost, page.room);
  const lead = startsAnywhere
    ? random.padding.fraction() * Math.max(0, Math.min(LEAD_TOKENS, spare - LINE_TOKENS))
    : 0;
  if (lead > 0) page.fill(pad, page.room - lead);
  const keep = Math.max(0, Math.min(TAIL_TOKENS, (spare - lead) * 0.6));
  const spans = weave(page, texts, { pad, random: random.padding, keep, costs });
  page.fill(pad);
  const own = inThisTurn(request, asked);
  const ownSpans = spans.filter((_, i) => order[i] === own);
  const placed = inThisTurn(request, stories).entries.map(({ text, value, supports, lure }, i) => ({
    text,
    value,
    supports,
    lure,
    span: ownSpans[i] as Span,
  }));
  const evidence = placed.filter(({ value, supports }) => value !== undefined || supports);
  return { context: page.text(), bodyStart, placed, evidence: evidence.map(({ span }) => span) };
}

/** All that is kept of a story while the page is written, last line first. A long history is mostly these. */
interface Strand {
  texts: string[];
  costs: number[];
}

function strandOf({ entries }: Story, page: Page): Strand {
  const texts = entries.map(({ text }) => text).reverse();
  return { texts, costs: texts.map((text) => page.cost(text)) };
}

function rivalsThatFit(
  page: Page,
  request: TaskRequest,
  asked: readonly Strand[],
  rivals: HistoryOptions['rivals'],
): Strand[] {
  if (!rivals) return [];
  const random = request.random.named('rivals');
  const costOf = ({ costs }: Strand): number => costs.reduce((sum, cost) => sum + cost, 0);
  const spare = asked.reduce((room, strand) => room - costOf(strand), page.room - LINE_TOKENS);
  // The user's own text keeps at least half of the room.
  let room = request.ownText ? spare / 2 : spare;
  const told: Strand[] = [];
  // Stories are much the same size, so none is told that is unlikely to fit.
  const size = costOf(asked[0] as Strand);
  while (room > 0.9 * size && asked.length + told.length < rivals.among) {
    const strand = strandOf(rivals.tell(random), page);
    room -= costOf(strand);
    if (room >= 0) told.push(strand);
  }
  return told;
}

/**
 * The lines of endless stories, mixed. Two busy threads give most of them, and each further thread half as many
 * as the one before. So some stories last as long as the asked one, however long that is.
 */
function crowd(random: Random, another: HistoryOptions['another']): () => string {
  const threads: Entry[][] = [];
  let lines = 0;
  return () => {
    const thread = lines++ < SINGLE_THREAD_LINES ? 0 : drawThread(random);
    let entries = threads[thread];
    if (!entries?.length) {
      entries = threads[thread] = another(random, random.int(1, MOST_PADDING_EVENTS)).entries.reverse();
    }
    return (entries.pop() as Entry).text;
  };
}

/** 0 or 1 seven times in eight; else 2 or more, by the count of leading zeros in a draw. */
function drawThread(random: Random): number {
  const draw = random.int(0, 2 ** 24 - 1);
  return draw % 8 > 0 ? (draw >> 3) % 2 : Math.clz32(draw) - 6;
}

const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

function calendar(random: Random): () => string {
  let [year, month, day] = [random.int(2016, 2024), random.int(1, 12), random.int(1, 28)];
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return () => {
    day += random.int(1, 3);
    const days = MONTH_DAYS[month - 1] as number;
    if (day > days) [month, day] = [month + 1, day - days];
    if (month > 12) [year, month] = [year + 1, 1];
    return `## ${year}-${twoDigits(month)}-${twoDigits(day)}`;
  };
}
