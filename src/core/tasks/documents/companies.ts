import type { Random } from '../random.ts';
import { compoundNames, type Namer } from '../text/names.ts';
import { list } from '../text/words.ts';
import { times } from './case.ts';

const OPENINGS = list(
  'Ash Black Bran Cal Cor Dun East Fair Glen Green Hart Kings Lang Mar Nor Oak Red Stan West Win',
);
const ENDINGS = list('brook bury by dale field ford gate ham land ley mont port ridge ton well wood');
const NAMES = OPENINGS.flatMap((opening) =>
  ENDINGS.filter((ending) => ending[0] !== opening.at(-1)).map((ending) => opening + ending),
);

/** The most that one question names. */
const RESERVED = 6;
const ALIKE = 4;

export interface Companies {
  /** For each question, the companies of its case. */
  asked: Namer[];
  /** Endless. It starts with names that open as each case's first one does, and no name holds an asked one. */
  others: Namer;
}

export function drawCompanies(random: Random, questions: number): Companies {
  const names = random.shuffle(NAMES);
  const asked = times(questions, () => names.splice(0, RESERVED));
  const kin = asked.map(([first]) => {
    const opening = OPENINGS.find((start) => first?.startsWith(start)) as string;
    return names.filter((name) => name.startsWith(opening));
  });
  const alike = [...new Set(times(ALIKE, (i) => kin.flatMap((own) => own[i] ?? [])).flat())];
  const others = [...alike, ...names.filter((name) => !alike.includes(name))];
  return { asked: asked.map((own) => (index) => own[index] as string), others: compoundNames(others, '-') };
}

/** Each call gives the next name. */
export function inTurn(namer: Namer): () => string {
  let index = 0;
  return () => namer(index++);
}
