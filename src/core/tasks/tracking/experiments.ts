import { inThisTurn, perQuestion, roomFor } from '../questions.ts';
import type { Random } from '../random.ts';
import type { Problem, TaskRequest } from '../task.ts';
import { ADJECTIVES, NOUNS } from '../text/words.ts';
import { luredAnswer, staleAnswer, strayAnswer } from './diagnose.ts';
import { tellRelay } from './experiments-relay.ts';
import { dealer, SHORT_FORK, tellLineage, VALUES, type Key } from './experiments-story.ts';
import { writeHistory, type HistoryOptions } from './history.ts';
import { freshNames, type Story } from './story.ts';
import type { Version } from './tasks.ts';

const INTRO =
  "Below is a log of training runs, oldest first. A fork copies its parent's settings as they are at that moment, " +
  'except for those that it overrides. Changing or deleting a run later does not affect';

const ASKED_KEYS: readonly Key[] = ['optimizer', 'schedule', 'activation'];
/** Forks of the first run that set the asked setting otherwise. One more would not always fit 512 tokens. */
const SIBLINGS = 3;
const RUN_NUMBERS = Array.from({ length: 999 }, (_, i) => String(i + 1));

interface Plot extends Pick<HistoryOptions, 'intro' | 'density' | 'rivals' | 'startsAnywhere'> {
  asked(random: Random): Story;
  other(random: Random, events: number, key: Key): Story;
}

function lineages(events: number, key: Key): Plot {
  const names = freshNames(
    [ADJECTIVES, NOUNS, RUN_NUMBERS],
    (adjective, noun, number, round) => `${adjective}-${noun}-${number}${round === 1 ? '' : `v${round}`}`,
  );
  const lab = { names, deal: dealer(2) };
  return {
    intro: `${INTRO} its forks.`,
    density: 1.1,
    startsAnywhere: true,
    asked: (random) => tellLineage(lab, random, events, key, SIBLINGS),
    other: (random, count, own) => tellLineage(lab, random, count, own, random.int(0, SIBLINGS)),
  };
}

function relays(events: number, key: Key): Plot {
  // Short names and wordings leave room for more values in a short history.
  const names = freshNames(
    [NOUNS, RUN_NUMBERS, ['']],
    (noun, number, _, round) => `${noun}-${number}${round === 1 ? '' : `v${round}`}`,
  );
  const lab = { names, deal: dealer(1), mayRepeat: true, forks: SHORT_FORK };
  // The long stories carry different values, or the one that most of them carry would be a good guess.
  const carried = new Set<string>();
  function deal(random: Random, setting: Key): string {
    if (setting !== key) return lab.deal(random, setting);
    if (carried.size === VALUES[key].length) carried.clear();
    const value = lab.deal(random, key, carried);
    carried.add(value);
    return value;
  }
  const asked = (random: Random): Story => tellRelay(lab, random, events, key, { ...lab, deal });
  return {
    intro: `${INTRO} what was copied from it.`,
    density: 1.06,
    asked,
    rivals: { among: VALUES[key].length, tell: asked },
    other: (random, count, own) => tellRelay(lab, random, count, own),
  };
}

export function generateExperiments(request: TaskRequest, events: number, version: Version): Problem {
  const { content } = request.random;
  const key = content.pick(ASKED_KEYS);
  const plot = (version === 1 ? lineages : relays)(events, key);
  const stories = perQuestion(request, () => plot.asked(content));
  const askings = stories.map(({ asked }) => ({
    question: `Which ${key} does run ${asked} use?`,
    answerForm: `the name of the ${key}`,
  }));
  const history = writeHistory(request, {
    ...roomFor(askings),
    ...plot,
    stories,
    // Most other stories turn on the asked setting too, so that overriding it gives nothing away.
    another: (random, count) => plot.other(random, count, random.int(0, 1) ? key : random.pick(ASKED_KEYS)),
  });
  const story = inThisTurn(request, stories);
  return {
    ...inThisTurn(request, askings),
    context: history.context,
    // After "is", small models describe the setting and never name it.
    answerPrefix: `Run ${story.asked} uses ${key}=`,
    completion: `${history.context}\n\nRun ${story.asked} uses the ${key}:`,
    kind: 'label',
    target: story.target,
    choices: VALUES[key],
    chance: 1 / VALUES[key].length,
    evidence: history.evidence,
    facts: { asked: [story.asked], depth: events, sensitivity: story.sensitivity },
    diagnose: (answer) =>
      staleAnswer(history, answer) ?? luredAnswer(history, answer) ?? strayAnswer(history, answer),
  };
}
