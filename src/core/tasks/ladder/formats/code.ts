import type { Random } from '../../random.ts';
import { numberedNames } from '../../text/names.ts';
import { list } from '../../text/words.ts';
import type { Format } from './format.ts';

/** Without `a` and `i`, which a reply may use as words, and `l` and `o`, which look like digits. */
const LETTERS = list('b c d e f g h j k m n p q r s u v w x y z');

const OWNERS = list(
  'cache client server worker queue report user job page task file model input output batch',
);
const FIELDS = list('name mode state label format status source target level group type path');
const TEXTS = list('ready local default pending active public daily draft remote manual plain closed main');
const FLAGS = list('enabled visible locked checked required loaded');

const assign = (name: string, value: number): string => `${name} = ${value}`;
const swap = (a: string, b: string): string => `tmp = ${a}\n${a} = ${b}\n${b} = tmp`;

function neutral({ pick, int }: Random): string {
  const owner = pick(OWNERS);
  switch (int(0, 5)) {
    case 0:
      return `${owner}_${pick(FLAGS)} = ${pick(['True', 'False'])}`;
    case 1:
      return `${owner}_${pick(FIELDS)} = None`;
    case 2:
      return `${owner}_options = ["${pick(TEXTS)}", "${pick(TEXTS)}"]`;
    case 3:
      return `${owner}_config = {"${pick(FIELDS)}": "${pick(TEXTS)}"}`;
    default:
      return `${owner}_${pick(FIELDS)} = "${pick(TEXTS)}"`;
  }
}

export const code: Format = {
  words: (random) => random.shuffle(LETTERS),
  namer: numberedNames,
  intro: 'Read this Python program.',
  fence: ['```python', '```'],
  separator: '\n',
  holds: [assign],
  set: [assign],
  add: [(name, amount, values) => `${name} = (${name} + ${amount}) % ${values}`],
  swap: [swap],
  swapWithItself: (name) => swap(name, name),
  create: [assign],
  drop: [(name) => `del ${name}`],
  neutral,
  note: (text) => `# ${text}`,
  voided: ['old', 'stale', 'unused'].map((mark) => (step) => `# ${mark}: ${step.replaceAll('\n', '; ')}`),
  question: (name) => `What is the value of ${name} at the end?`,
  stateQuestion: (names) => `What are the values of ${names} at the end?`,
  lead: (name) => `At the end, ${name} =`,
};
