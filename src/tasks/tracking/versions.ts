import { questionCount, QUESTIONS } from '../questions.ts';
import type { Problem, SettingSpec, Task, TaskRequest } from '../task.ts';
import { OWN_TEXT } from '../text/own-text.ts';

export type Version = 1 | 2;

interface Design extends Pick<Task, 'id' | 'title' | 'summary'> {
  /** What `events` counts. */
  eventsSummary: string;
  /** The default of version 2: the fewest events that hold one of every kind. */
  usualEvents: number;
  generate(request: TaskRequest, events: number, version: Version): Problem;
}

const DEFAULT_TOKENS = 2048;
/** This much holds a story of the usual events. */
const STORY_TOKENS = 512;
/** This much holds a further event of every story in a history, up to four asked ones. */
const EVENT_TOKENS = 512;

function eventsToFill(request: TaskRequest, usual: number): number {
  const questions = questionCount(request);
  const spare = Math.max(0, (request.tokens ?? 0) - STORY_TOKENS * questions);
  return usual + Math.floor(spare / (EVENT_TOKENS * Math.max(1, questions / 4)));
}

/** Both versions of a tracking task. */
export function trackingVersions({ eventsSummary, usualEvents, generate, ...names }: Design): Task[] {
  const inVersion = (version: Version, events: SettingSpec): Task => ({
    ...names,
    version,
    family: names.id,
    capability: 'tracking',
    settings: { events, text: OWN_TEXT, questions: QUESTIONS },
    difficulty: 'events',
    defaultTokens: DEFAULT_TOKENS,
    generate(request) {
      const { events } = request.settings;
      return generate(
        request,
        events === 'fill' ? eventsToFill(request, usualEvents) : Number(events),
        version,
      );
    },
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
