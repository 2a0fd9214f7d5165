import type { Kit } from '../kit.ts';
import { leniently, strictly, type Replay } from './tracking-reader.ts';

type Readers = NonNullable<Kit['readers']>[string];

/** What the tracking kits have in common. Each of `kinds` gets a reader who ignores such lines and does all the rest. */
export function trackingKit(id: string, replay: Replay, kinds: string[], readers: Readers): Kit {
  const ignoring = kinds.map((kind) => [
    `ignores each ${kind}`,
    (prompt: string) => leniently(replay, prompt, kind).answer,
  ]);
  return {
    tasks: [id],
    shared: [{ questions: 8 }, { questions: 16, events: 1 }, { questions: 2, events: 24 }],
    variants: [{ events: 1 }, { events: 2 }, { events: 24 }],
    only: { [`${id}@2`]: { variants: [{ events: 'fill' }], shared: [{ questions: 3, events: 'fill' }] } },
    solve: (prompt) => strictly(replay, prompt).answer,
    solveTail: (tail) => leniently(replay, tail).answer,
    readers: { [id]: { ...readers, ...Object.fromEntries(ignoring) } },
  };
}
