import { range } from '../../core/lists.ts';
import type { Arm, Lead, Story } from './story.ts';

/** What guessing earns on the ladder, with its five variables. */
const ONE_IN_FIVE = 1 / 5;

function direct(label: string, note: string, cell: string, chance = ONE_IN_FIVE): Arm {
  return { label, note, cell, chance, mode: 'direct', budget: 0 };
}

function everyPair(count: number): [number, number][] {
  const places = range(count);
  return places.flatMap((a) => places.slice(a + 1).map((b): [number, number] => [a, b]));
}

const has = (leads: readonly Lead[], better: number, worse: number): boolean =>
  leads.some(([a, b]) => a === better && b === worse);

const levels: Story = {
  id: 'levels',
  title: 'The four levels',
  question: 'How hard can a change be before the model loses track?',
  narrative:
    'Five variables, three steps, one question. The same steps are written four ways, and each way asks more of the reader than the last.',
  variable: 'the kind of change',
  arms: [
    direct('Nothing changes', 'R-trivial: b = 4, again', 'ladder/r-trivial@1:steps=3'),
    direct('Overwriting', 'Aperiodic: b = 7', 'ladder/aperiodic@1:steps=3'),
    direct('Adding up', 'Soluble: b = (b + 3) % 10', 'ladder/soluble@1:steps=3'),
    direct('Swapping', 'General finite: b and k swap', 'ladder/general-finite@1:steps=3'),
  ],
  rounds: 24,
  contrasts: [[0, 3]],
  moral: (leads) =>
    has(leads, 0, 3)
      ? 'It finds a value that stays put more often than one that moves.'
      : 'Against the rule, it did better on swaps than on values that never change.',
};

const formats: Story = {
  id: 'formats',
  title: 'The same problem in another format',
  question: 'Does the wording matter when the logic is the same?',
  narrative:
    'Five values, two steps that overwrite some of them, and one right answer. Only the telling changes, so a reader that follows the logic scores the same on all five.',
  variable: 'the wording',
  arms: [
    direct('Python', 'b = 7', 'ladder/aperiodic@1:steps=2'),
    direct('A spreadsheet', 'Set B2 to 7', 'ladder/aperiodic@1:format=spreadsheet:steps=2'),
    direct('A story', 'Ben now has key 7', 'ladder/aperiodic@1:format=story:steps=2'),
    direct('Secret numbers', 'It changes to 7', 'ladder/aperiodic@1:format=needle:steps=2'),
    direct('Cups', 'Cup B now hides ball 7', 'ladder/aperiodic@1:format=cups:steps=2'),
  ],
  rounds: 30,
  contrasts: everyPair(5),
  moral: () => 'The logic was the same, and the wording changed its score.',
};

const recall: Story = {
  id: 'recall',
  title: 'Recall is not tracking',
  question: 'If it can find a fact, can it keep one up to date?',
  narrative:
    'Three ledgers of the same length, and the same question: what is this balance now? In the first it stands in the text. In the others, money has moved since.',
  variable: 'the changes',
  arms: [
    direct('Look it up', 'The opening balance', 'tracking/ledger@1:events=1:tokens=384', 1 / 8),
    direct('One change', 'Money moved once', 'tracking/ledger@1:events=2:tokens=384', 1 / 30),
    direct('Two changes', 'Money moved twice', 'tracking/ledger@1:events=3:tokens=384', 1 / 30),
  ],
  rounds: 16,
  contrasts: [
    [0, 1],
    [0, 2],
  ],
  moral: ([[better]]) =>
    better === 0
      ? 'It is better at finding a fact than at keeping one up to date.'
      : 'Against the rule, it did better on a balance that changed than on a look-up.',
};

const PLACES = ['at the start', 'in the middle', 'at the end'];

const middle: Story = {
  id: 'middle',
  title: 'Lost in the middle',
  question: 'Does it matter where the answer sits?',
  narrative:
    'One setting is asked for, from 1,024 tokens of configuration files. The question and the answer stay the same. Only the place of the file moves.',
  variable: "the answer's place",
  arms: [
    direct('Start', 'Padding after it', 'recall/config@1:lookalikes=1:position=start:tokens=1024', 1 / 2),
    direct(
      'Middle',
      'Padding on both sides',
      'recall/config@1:lookalikes=1:position=middle:tokens=1024',
      1 / 2,
    ),
    direct('End', 'Padding before it', 'recall/config@1:lookalikes=1:position=end:tokens=1024', 1 / 2),
  ],
  rounds: 12,
  contrasts: everyPair(3),
  moral(leads) {
    const [[better, worse]] = leads;
    return has(leads, 0, 1) && has(leads, 2, 1)
      ? 'It was lost in the middle: it did better at both ends.'
      : `The place mattered: it did better ${PLACES[better]} than ${PLACES[worse]}.`;
  },
};

const moreData: Story = {
  id: 'more-data',
  title: 'More data, worse predictions',
  question: 'Does a longer record make it a better judge?',
  narrative:
    'A diary shows what someone chose on each kind of day. What will they choose next? Every line is evidence, and a reader who counts is right at every length.',
  variable: "the diary's length",
  arms: [
    direct('A short diary', '256 tokens', 'pattern/preferences@1:rivals=1:tokens=256', 1 / 2),
    direct('Twice as long', '512 tokens', 'pattern/preferences@1:rivals=1:tokens=512', 1 / 2),
    direct('Four times as long', '1,024 tokens', 'pattern/preferences@1:rivals=1:tokens=1024', 1 / 2),
  ],
  rounds: 12,
  contrasts: [[0, 2]],
  moral: (leads) =>
    has(leads, 0, 2) ? 'More data made its predictions worse.' : 'More data made its predictions better.',
};

const PUZZLE = 'ladder/aperiodic@1:format=story:steps=2';

function thinks(label: string, budget: number): Arm {
  return {
    label,
    note: `${budget} tokens to think`,
    cell: PUZZLE,
    chance: ONE_IN_FIVE,
    mode: 'reasoning',
    budget,
  };
}

const thinking: Story = {
  id: 'thinking',
  title: 'Thinking that runs out of budget',
  question: 'Is a little thinking better than none?',
  narrative:
    'The same puzzle four times. First the model must answer at once. Then it is told to think step by step, and is cut off when its tokens are spent.',
  variable: 'thinking',
  arms: [
    direct('No thinking', 'It answers at once', PUZZLE),
    thinks('A moment', 16),
    thinks('A while', 64),
    thinks('At length', 256),
  ],
  rounds: 12,
  contrasts: [
    [0, 1],
    [1, 3],
  ],
  moral(leads) {
    if (has(leads, 0, 1)) return 'A little thinking was worse than none.';
    if (has(leads, 3, 1)) return 'Thinking needed room: it did better with the larger budget.';
    return has(leads, 1, 0)
      ? 'Even a little thinking was better than none.'
      : 'It did worse with more room to think.';
  },
};

export const STORIES: readonly Story[] = [levels, formats, recall, middle, moreData, thinking];

export const findStory = (id: string): Story | undefined => STORIES.find((story) => story.id === id);
