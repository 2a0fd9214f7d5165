import { cutOff, reads } from '../../../tests/support/read-cases.ts';
import type { AnswerKey } from './score.ts';

const variable: AnswerKey = { kind: 'number', target: '7', asked: ['e'] };
const balance: AnswerKey = { kind: 'number', target: '1150', asked: ['miller-legal-685'] };
const firm: AnswerKey = { kind: 'label', target: 'Oakland', choices: ['Winford', 'Kingsbury', 'Oakland'] };

reads('work shown before the answer', variable, [
  ['z = 9, e = 3, d = 7\nswap e, d: e = 7, d = 3\n\n**7**', '7'],
  ['e is set to 3, and d to 7. They are swapped.\n\n7', '7'],
  ['e is set to 7, and d to 3. They are swapped.\n\n3', '3'],
  ['e is set to 3, and d to 7. So e holds 7.', '7'],
  ['The valid edits:\n- e = 3\n- e = 7\n\nAnswer: 7', '7'],
  ['Only the last line matters here.\n\n7', '7'],
  ['The value of e is 7.\n\nAnswer: 3', '3'],
  ['### Solution\ne is 7.', '7'],
]);

reads('an answer before a ramble', variable, [
  ['7\n\n3', '7'],
  ['7, since d was 3.\n\n3', '7'],
  ['The value of e is 7.\n\n3', '7'],
  ['e is 7 and d is 3.\nWhat is d?\n3', '7'],
  ['e is 7 and d is 3.\ne = 5', '7'],
  ['Unknown.\n\n7', null],
]);

reads('work that was cut off', variable, [['Ignoring the comments:\nz = 9\ne = 7\ntmp =', null]], cutOff);

reads('a sum', balance, [
  ['1150 (800 + 350)', '1150'],
  ['turner-repairs-751: 200 + 150 = 350\nmiller-legal-685: 800 + 350 = 1150\n\n**$1,150**', '1150'],
  ['miller-legal-685 opened with $800 and received $350, for a total of $1,150.', '1150'],
  ['miller-legal-685 opened with $1,150.', '1150'],
]);

reads('candidates gone through', firm, [
  ['Winford: 762\nKingsbury: 700\nOakland: 797 (restated)\n\n**Oakland**', 'Oakland'],
  ['Winford sold it to Kingsbury. That became Oakland.\n\nOakland', 'Oakland'],
  ['The owners were:\n1. Winford\n2. Kingsbury\n3. Oakland\n\nOakland', 'Oakland'],
  ['The owners were:\n1. Winford\n2. Kingsbury\n3. Oakland', null],
  ['Of Winford, Kingsbury and Oakland, Oakland had the most stores.', 'Oakland'],
  ['Winford\nKingsbury\nOakland', null],
]);

reads(
  'the year of a report',
  { kind: 'number', target: '721', question: 'How many vans had Fairby in 2009?' },
  [["Fairby's 2010 annual report lists 721 vans for 2009.", '721']],
);

reads('a state after its working', { kind: 'state', target: 'a=1, b=2, c=3' }, [
  ['Initial: a=2, b=1, c=3\n\nAfter the swap:\n\na=1, b=2, c=3', 'a=1, b=2, c=3'],
  ['Swap: a=3, c=2\nSwap: a=1, b=2\n\na=1, b=2, c=3', 'a=1, b=2, c=3'],
  ['a=1, b=2, c=3\na=3, b=2, c=1', 'a=1, b=2, c=3'],
]);
