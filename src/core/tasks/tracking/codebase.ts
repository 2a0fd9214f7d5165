import type { Random } from '../random.ts';
import type { Problem, TaskRequest } from '../task.ts';
import { FILE_ENDINGS, FOLDERS, FUNCTION_ENDINGS, TOPICS, VERBS } from './codebase-words.ts';
import { generateCustody, type CustodyTask } from './custody.ts';
import type { NameSupply, Phrasebook } from './custody-story.ts';
import { freshNames } from './story.ts';
import type { Version } from './tasks.ts';

const INTRO =
  'Below is the commit log of a Python project, oldest first. When a file is renamed or merged, its functions go ' +
  'with it. When it is deleted, so are they. A revert undoes the one commit that it names.';

const FIRST_BOOK: Phrasebook = {
  gone: 'deleted',
  found: [
    (file, name) => `Add ${name}() in a new file, ${file}`,
    (file, name) => `Create ${file} with ${name}()`,
    (file, name) => `Start ${file}, defining ${name}()`,
  ],
  add: [
    (file, name) => `Add ${name}() to ${file}`,
    (file, name) => `Implement ${name}() in ${file}`,
    (file, name) => `Define a helper, ${name}(), in ${file}`,
  ],
  move: [
    (name, from, to) => `Move ${name}() from ${from} to ${to}`,
    (name, _, to) => `Move ${name}() to ${to}`,
    (name, _, to) => `Extract ${name}() into ${to}`,
  ],
  remove: [
    (name) => `Delete ${name}()`,
    (name) => `Remove unused ${name}()`,
    (name) => `Delete ${name}(), as nothing calls it`,
  ],
  rename: [
    (from, to) => `Rename ${from} to ${to}`,
    (from, to) => `Rename ${from} -> ${to}`,
    (from, to) => `Move the file ${from} to ${to}`,
  ],
  absorb: [
    (absorbed, survivor) => `Merge ${absorbed} into ${survivor}`,
    (absorbed, survivor) => `Fold all of ${absorbed} into ${survivor}`,
  ],
  combine: [
    (first, second, result) => `Merge ${first} and ${second} into ${result}`,
    (first, second, result) => `Combine ${first} and ${second} as ${result}`,
  ],
  split: [
    (file, name, _, heir) => `Move everything but ${name}() from ${file} to ${heir}`,
    (file, name, _, heir) => `Split ${file}: keep ${name}(), move the rest to ${heir}`,
  ],
  survivesSplit: true,
  drop: [
    (file) => `Delete ${file}`,
    (file) => `Remove obsolete ${file}`,
    (file) => `Delete ${file} and its tests`,
  ],
  mention: [
    (file) => `Fix a typo in ${file}`,
    (file) => `Add type hints to ${file}`,
    (file) => `Sort the imports of ${file}`,
    (file) => `Silence a lint warning in ${file}`,
    (file) => `Handle empty input in ${file}`,
    (file) => `Update the docstrings in ${file}`,
  ],
  revert: [
    (id) => `Revert ${id}`,
    (id) => `Revert ${id}, which broke the build`,
    (id) => `Revert commit ${id}`,
  ],
};

/** A move always names both files, and where the functions go is named first about as often as last. */
const BOOK: Phrasebook = {
  ...FIRST_BOOK,
  found: [
    (file, name) => `Create ${file} with ${name}()`,
    (file, name) => `Start ${file} with ${name}()`,
    (file, name) => `Add ${file}, defining ${name}()`,
  ],
  add: FIRST_BOOK.add.slice(0, 2),
  move: [
    (name, from, to) => `Move ${name}() from ${from} to ${to}`,
    (name, from, to) => `Pull ${name}() into ${to} from ${from}`,
  ],
  rename: [
    ...FIRST_BOOK.rename,
    (from, to) => `Use ${to} as the new name of ${from}`,
    (from, to) => `Make ${to} the new path of ${from}`,
  ],
  absorb: [...FIRST_BOOK.absorb, (absorbed, survivor) => `Let ${survivor} absorb ${absorbed}`],
  combine: [
    ...FIRST_BOOK.combine,
    (first, second, result) => `Form ${result} by merging ${first} and ${second}`,
  ],
  split: [
    ...FIRST_BOOK.split,
    (file, name, _, heir) => `Split ${heir} off ${file}, which keeps only ${name}()`,
  ],
};

/** Hex digits that do not repeat: each stage of the mix is one-to-one. Five are enough for the longest prompt. */
function commitHashes(random: Random, digits: number): () => string {
  const [mask, half] = [16 ** digits - 1, 2 * digits];
  let count = random.int(0, mask);
  return () => {
    let bits = Math.imul(count++, 0x9e3779b1) & mask;
    bits = Math.imul(bits ^ (bits >>> half), 0x85ebca6b) & mask;
    return (bits ^ (bits >>> (half - 1))).toString(16).padStart(digits, '0');
  };
}

/** No word is said twice. */
function snakeCase(topic: string, ending: string, round: number): string {
  const name = topic === ending ? topic : `${topic}_${ending}`;
  return round === 1 ? name : `${name}_v${round}`;
}

function nameSupply(random: Random, hashDigits: number): NameSupply {
  return {
    holder: freshNames(
      [FOLDERS, TOPICS, FILE_ENDINGS],
      (folder, topic, ending, round) => `${folder}/${snakeCase(topic, ending, round)}.py`,
    ),
    item: freshNames(
      [VERBS, TOPICS, FUNCTION_ENDINGS],
      (verb, topic, ending, round) => `${verb}_${snakeCase(topic, ending, round)}`,
    ),
    id: commitHashes(random, hashDigits),
  };
}

type Parts = Pick<CustodyTask, 'book' | 'names' | 'goneOneIn' | 'brief'>;

const first = (random: Random): Parts => ({ book: FIRST_BOOK, names: nameSupply(random, 7), goneOneIn: 6 });

/** 512 tokens hold only about four files that could be the last, so `deleted` is a fifth answer. */
const second = (random: Random): Parts => ({
  book: BOOK,
  names: nameSupply(random, 5),
  goneOneIn: 5,
  brief: { steps: 4, tokens: 376 },
});

export function generateCodebase(request: TaskRequest, events: number, version: Version): Problem {
  return generateCustody(request, events, {
    version,
    intro: INTRO,
    ...(version === 1 ? first : second)(request.random.wording),
    holderPattern: /(?<![\w/])\w[\w/]*\.py\b/g,
    ask: (name) => ({
      question: `Which file is ${name}() in now, or has it been deleted?`,
      answerForm: 'the file path or "deleted"',
      answerPrefix: `The function ${name}() is now`,
    }),
  });
}
