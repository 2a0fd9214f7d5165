import { cutOff, reads, reasoning } from '../../../tests/support/read-cases.ts';
import type { AnswerKey } from './score.ts';

const label = (...choices: string[]): AnswerKey => ({ kind: 'label', target: choices[0]!, choices });

reads('rooms', label('garden', 'kitchen', 'living room', 'room'), [
  [' the **Garden**.', 'garden'],
  ['living-room', 'living room'],
  ['Mara went from the kitchen to the garden.', 'garden'],
  ['Mara left the kitchen and is in the garden.', 'garden'],
  ['Mara went to the kitchen and then to the garden.', 'garden'],
  ['Mara is in the garden, next to the kitchen.', 'garden'],
  ['The garden, since she left the kitchen.', 'garden'],
  ['She is no longer in the kitchen. She is in the garden.', 'garden'],
  ['She is in the garden rather than the kitchen.', 'garden'],
  ['Neither the kitchen nor the garden.', null],
  ['She is either in the kitchen or in the garden.', null],
  ['She is not in the kitchen or the garden.', null],
  ['The gardener knows.', null],
  ['Mara left the garden.', null],
  ["She didn't move to the garden.", null],
  ['Cellar\nAnswer: garden', 'garden'],
  ['Cellar\ngarden', null],
  ['She is in the cellar.\nThe garden is green.', null],
]);

reads(
  'paths',
  label('src/io/read.py', 'io/read.py', 'src/__init__.py', 'lib/date_utils.py', 'does not exist'),
  [
    ['`src/io/read.py`', 'src/io/read.py'],
    ['It is in ./io/read.py.', 'io/read.py'],
    ['src/__init__.py', 'src/__init__.py'],
    ['lib/date\\_utils.py', 'lib/date_utils.py'],
    ['date_utils.py', 'lib/date_utils.py'],
    ['It moved from io/read.py to lib/date_utils.py.', 'lib/date_utils.py'],
    ['It does not exist.', 'does not exist'],
    ["The function doesn't exist anymore.", 'does not exist'],
    ['It was in io/read.py, but it no longer exists.', 'does not exist'],
    ['It was deleted.', 'does not exist'],
    ['It was removed from io/read.py and is now in src/__init__.py.', 'src/__init__.py'],
    ['read.py', null],
    ['old/io/read.py', null],
    ['io/read.pyc', null],
  ],
);

reads(
  'firms',
  { ...label('Orvan Group', 'Orvan', 'St. Ives Ltd.', 'Kell & Dray', 'not mentioned'), asked: ['Orvan'] },
  [
    ['Orvan Group', 'Orvan Group'],
    ['Orvan', 'Orvan'],
    ['Orvan is owned by St. Ives Ltd.', 'St. Ives Ltd.'],
    ['St. Ives Ltd', 'St. Ives Ltd.'],
    ['Kell & Dray owns Orvan.', 'Kell & Dray'],
    ['Kell and Dray', 'Kell & Dray'],
    ['Not mentioned.', 'not mentioned'],
    ['The text does not mention who owns Orvan.', 'not mentioned'],
    ["It isn't explicitly stated.", 'not mentioned'],
    ['None of the items mentions that.', 'not mentioned'],
    ['No report says who owns Orvan.', 'not mentioned'],
    ['Orvan is owned by someone.', null],
  ],
);

reads('labels that are everyday words', label('A', 'B', 'up', 'down'), [
  ['A ball is under cup B.', 'B'],
  ['A', 'A'],
  ['It will go down.', 'down'],
]);
reads('an asked thing that is also a choice', { ...label('rise', 'fall', 'crash'), asked: ['rise'] }, [
  [' rise on the next day.', 'rise'],
  [' rise, because a fall is rare.', 'rise'],
  ['A rise is most likely.', 'rise'],
  ['After a rise, a fall is most likely.', 'fall'],
  ['A rise is usually followed by a fall.', 'fall'],
  ['After a rise the next move is a rise, and seldom a fall.', 'rise'],
  ['It crashes.', 'crash'],
  [' fall or rise', null],
]);
reads(
  'things said in the past',
  label('kale', 'leek', 'cherry'),
  [
    ['The vegetable was kale. The third time it was leek.', 'kale'],
    ['The first time, Maya suggested kale. Later it is leek.', 'kale'],
    ['Cherries were her choice.', 'cherry'],
    ['It was kale, which goes with', 'kale'],
  ],
  cutOff,
);
reads(
  'numbers that the question gave',
  { kind: 'number', target: '7', asked: ['accuracy'], question: 'What accuracy did batch 32 reach?' },
  [
    ['The run with batch 32 reached an accuracy of 61.2%.', '61.2'],
    ['With a batch size of 32 it came to 61.2.', '61.2'],
    ['Run 14 had an accuracy of 61.2 and a loss of 0.4.', '61.2'],
    ['32', '32'],
  ],
);
reads('yes or no', label('yes', 'no'), [
  ['No, it is gone.', 'no'],
  ['Yes, there is no doubt.', 'yes'],
  ['No lions are dolphins, so yes.', 'yes'],
  ['No it is not.', 'no'],
]);
reads('labels without spaces', label('厨房', '花园'), [['她在花园里。', '花园']]);

reads(
  'options',
  { kind: 'option', target: 'B', choices: ['a worn seal', 'a blocked filter', 'low oil', '12'] },
  [
    ['B) a blocked filter', 'B'],
    ['**B. A blocked filter**', 'B'],
    ['b', 'B'],
    ['Blocked filter', 'B'],
    ['The answer is a blocked filter.', 'B'],
    ['The correct option is A because the seal leaked.', 'A'],
    ['I would pick option A here.', 'A'],
    ['A is wrong; B is correct.', 'B'],
    ['It is 12.', 'D'],
    ['A fault occurred.', null],
    ["I'd say A or B.", null],
    ['A. a worn seal\nB. a blocked filter\nC. low oil', null],
    ['E', null],
  ],
);

reads('text', { kind: 'text', target: 'Port Elm' }, [
  ['"Port Elm"', 'port elm'],
  ['Port Elm is in Norway.', 'port elm'],
  ['It is the Port Elm depot.', 'port elm'],
  ['Sure! It is in Port Elm, not Port Ash.', 'port elm'],
  ['Port Elm, Norway', 'port elm'],
  ['The depot is in Port Ash, far from Port Elm.', 'port ash'],
  ['New Port Elm', 'new port elm'],
  ['Port Ash.\nPort Elm is elsewhere.', 'port ash'],
  ['Port Ash\nAnswer: Port Elm', 'port elm'],
  ['Port Elm or Port Ash', null],
  ['Port Elm and Port Ash', null],
  ['Port Ash, Port Oak, Port Elm', null],
  ['It is not Port Elm.', null],
  ["I don't know.", null],
]);
reads(
  'text after reasoning',
  { kind: 'text', target: 'Port Elm' },
  [
    ['It was Port Ash. Then it moved.\nAnswer: Port Elm', 'port elm'],
    ['It is Port Elm. No, it is Port Ash.', 'port ash'],
    ['It is Port Elm.\nThe final answer is: <answer>harbour</answer>', 'harbour'],
    ['It is Port Elm.\nSo the answer is harbour.', 'harbour'],
    ['It is Port Elm at first.\nAnswer: the harbour', 'harbour'],
  ],
  reasoning,
);

// prettier-ignore
reads('options in Chinese, Japanese and Korean', { kind: 'option', target: 'C', choices: ['退款', '代金券', '维修', '豁免'] }, [
  ['我选C', 'C'], ['正确答案为（C）。', 'C'], ['选项C是正确的。', 'C'], ['正解はＣです。', 'C'], ['정답은 C입니다.', 'C'], ['答案是A因为合同如此。', 'A'],
  ['答案是维修。', 'C'], ['不是A，是C。', 'C'], ['AではなくCです。', 'C'], ['A不对，答案是C。', 'C'], ['答案不是C。', null], ['A或C', null],
  ['AかCです。', null], ['A、B、C、D', null],
]);
