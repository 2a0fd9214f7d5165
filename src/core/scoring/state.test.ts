import { cutOff, reads, reasoning } from '../../../tests/support/read-cases.ts';
import type { AnswerKey } from './score.ts';

const state: AnswerKey = { kind: 'state', target: 'a=1, b=2, c=3' };
const WHOLE = state.target;

reads('states', state, [
  ['a=1,b=2,c=3', WHOLE],
  ['a=1 b=2 c=3', WHOLE],
  ["{'c': 3, 'a': 1, 'b': 2, 'tmp': 1}", WHOLE],
  ['- **a**: 1\n- **b**: 2\n- **c**: 3', WHOLE],
  ['1. a = 1\n2. b = 2\n3. c = 3', WHOLE],
  ['Here is a list: a is one, b is 2, and c holds 3.', WHOLE],
  ['A -> 1; B -> 2; C -> 3', WHOLE],
  ['| name | value |\n|---|---|\n| a | 1 |\n| b | 2 |\n| c | 3 |', WHOLE],
  ['| a | b | c |\n|:-:|:-:|:-:|\n| 1 | 2 | 3 |', WHOLE],
  ['(c, a, b) = (3, 1, 2)', WHOLE],
  ['The values of a, b and c are 1, 2 and 3, respectively.', WHOLE],
  ['The values of a, b and c at the end are:\n\n1, 2, 3', WHOLE],
  ['[1, 2, 3]', WHOLE],
  ['a, 1\nb, 2\nc, 3', WHOLE],
  ['name=1, name=2, name=3', WHOLE],
  ['a 1, b 2, c 3', WHOLE],
  ['1,2,3', WHOLE],
  ['Sure!\n1, 2, 3', WHOLE],
  [' 1, b=2, c=3', WHOLE],
  ['4. b=2, c=3, a=1', WHOLE],
  [' 1, b=2, c=3\n\nAt the start a=5.', WHOLE],
  [' 1, b=2, c=3\na=4, b=5, c=6', WHOLE],
  ['$\\boxed{a = 1,\\ b = 2,\\ c = 3}$', WHOLE],
  ['a = (4 + 7) % 10 = 1\nb = 2\nc = a + b = 3', WHOLE],
  ['What are a, b and c?\na=1, b=2, c=3', WHOLE],
  ['a=1, b=2, c=3\n\na=4, b=5, c=6', WHOLE],
  ['a=1, b=2\nQuestion: and c?\nAnswer: c=3', 'a=1, b=2'],
  ['a=1 or 4, b=2, c=3', null],
  ['a=4, a=1, b=2, c=3', null],
  ['1, 2', null],
]);
reads(
  'states after reasoning',
  state,
  [
    ['Start: a=2, b=1, c=3. Swap a and b: a=1, b=2.', WHOLE],
    ['a=2, b=1, c=3\nAnswer:\na=1\nb=2\nc=3\nAt first a=2.', WHOLE],
    ['a=2, b=1, c=3\nAnswer: 1, 2, 3', WHOLE],
    ['| step | a | b | c |\n|---|---|---|---|\n| 0 | 2 | 1 | 3 |\n| 1 | 1 | 2 | 3 |', WHOLE],
    ['a=1, b=2, c=3\nAnswer: a=1', 'a=1'],
  ],
  reasoning,
);
reads(
  'a state that is cut off',
  state,
  [
    ['a=1, b=2, c', null],
    ['a: 1, b: 2, c: 3\nTo find these, we', WHOLE],
    ['Step 1: a=1, b=2, c=3\nStep', null],
  ],
  cutOff,
);
reads('working on a state that is cut off', state, [[WHOLE, null]], { ...reasoning, ...cutOff });
reads('states of people', { kind: 'state', target: 'Eva=1, Rosa=2' }, [
  ['Eva has the key to room 1 and Rosa has the key to room 2.', 'Eva=1, Rosa=2'],
  ['Room 1: Eva\nRoom 2: Rosa', 'Eva=1, Rosa=2'],
  ['Room 1 belongs to Eva, and room 2 belongs to Rosa.', 'Eva=1, Rosa=2'],
  ['1=Eva, 2=Rosa', 'Eva=1, Rosa=2'],
]);
reads('states of words', { kind: 'state', target: 'Eva=hall, Rosa=dark room' }, [
  ['Eva is in the hall, Rosa is in the Dark Room.', 'Eva=hall, Rosa=dark room'],
  ['Eva: attic, Rosa: hall', 'Eva=attic, Rosa=hall'],
]);
