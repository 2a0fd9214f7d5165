import { questionCount, QUESTIONS } from '../questions.ts';
import type { SettingSpec, Task, TaskRequest } from '../task.ts';
import { OWN_TEXT } from '../text/own-text.ts';

export type Version = 1 | 2;

interface Design extends Pick<Task, 'id' | 'title' | 'summary'> {
  /** What `events` counts. */
  eventsSummary: string;
  /** The default of version 2: the fewest events that hold one of every kind. */
  usualEvents: number;
}

const DESIGNS: Design[] = [
  {
    id: 'tracking/codebase',
    title: 'Following a function',
    summary:
      'Commits add, rename, move, merge, delete and revert. Where is one function now, if it still exists?',
    eventsSummary: 'How many commits decide where the function is, the one that adds it included.',
    usualEvents: 5,
  },
  {
    id: 'tracking/experiments',
    title: 'Inherited settings',
    summary:
      'Training runs are forked from other runs, with overrides. Which setting does one run end up with?',
    eventsSummary: 'How many forks and changes lead from the first run to the asked one.',
    usualEvents: 4,
  },
  {
    id: 'tracking/ledger',
    title: 'Keeping a balance',
    summary: 'Accounts open, transfer money, merge and close. What is the balance of one of them?',
    eventsSummary:
      'How many events the balance depends on: an opening, then transfers, mergers and closures.',
    usualEvents: 4,
  },
  {
    id: 'tracking/world',
    title: 'Following an asset',
    summary: 'Firms buy, merge, split and are renamed. Who owns one asset now?',
    eventsSummary: "How many events decide the owner: the asset's opening, then changes of owner or of name.",
    usualEvents: 6,
  },
];

const DEFAULT_TOKENS = 2048;
/** This much holds a story of the usual events. */
const STORY_TOKENS = 512;
/** This much holds a further event of every story in a history, up to four asked ones. */
const EVENT_TOKENS = 512;

/** How many events decide the answer of this task's sample. */
export function eventsOf(id: string, request: TaskRequest): number {
  if (request.settings.events !== 'fill') return Number(request.settings.events);
  const usual = DESIGNS.find((design) => design.id === id)?.usualEvents ?? 1;
  const questions = questionCount(request);
  const spare = Math.max(0, (request.tokens ?? 0) - STORY_TOKENS * questions);
  return usual + Math.floor(spare / (EVENT_TOKENS * Math.max(1, questions / 4)));
}

/** Both versions of a tracking task. */
function trackingVersions({ eventsSummary, usualEvents, ...names }: Design): Task[] {
  const inVersion = (version: Version, events: SettingSpec): Task => ({
    ...names,
    version,
    family: names.id,
    capability: 'tracking',
    settings: { events, text: OWN_TEXT, questions: QUESTIONS },
    difficulty: 'events',
    defaultTokens: DEFAULT_TOKENS,
  });
  const range = [1, 256] as const;
  return [
    inVersion(1, { summary: eventsSummary, default: 4, range }),
    inVersion(2, {
      summary: `${eventsSummary} With fill, one more for every ${EVENT_TOKENS} tokens.`,
      default: usualEvents,
      range,
      options: ['fill'],
    }),
  ];
}

export const TRACKING_TASKS: readonly Task[] = DESIGNS.flatMap(trackingVersions);
