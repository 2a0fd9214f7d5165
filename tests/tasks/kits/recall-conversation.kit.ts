import type { Kit } from '../kit.ts';

const ORDINALS = 'fir sec thi fou fif six sev eig nin ten ele twe'.split(' ');

/** What was suggested each time the asked topic came up, and which of them is asked for. */
function read(prompt: string) {
  const lines = prompt.split('\n');
  const [, noun, purpose, ordinal = 'first'] =
    /^Which (\w+) did \w+ suggest for (.+) (?:when|the (\w+) time)/.exec(lines.pop()!)!;
  const request = new RegExp(` ${noun} .*for ${purpose}[.?]`);
  const suggested = lines.flatMap((line, i) =>
    request.test(line) ? [/(\w+)(?:, I think)?[.?]$/.exec(lines[i + 1]!)![1]] : [],
  );
  return { suggested, turn: ORDINALS.indexOf(ordinal.slice(0, 3)) };
}

/** Without the question: of the kind that comes up least, the first suggestion for the purpose that does. */
function oddSuggestion(prompt: string): string | undefined {
  const requests = [
    ...prompt.matchAll(/(?:[Ww]hich|What|on the) (\w+) .*for the (.+)[.?]\n.*?(\w+)(?:, I think)?[.?]$/gm),
  ];
  const rarest = (among: RegExpExecArray[], part: number) =>
    among
      .map((one) => among.filter((other) => other[part] === one[part]))
      .sort((a, b) => a.length - b.length)[0]!;
  return rarest(rarest(requests, 1), 2)[0]![3];
}

export default {
  tasks: ['recall/conversation'],
  shared: [{ questions: 8 }, { questions: 6, repeats: 1 }, { questions: 16, repeats: 12 }],
  variants: [
    { repeats: 1, position: 'start' },
    { repeats: 2, position: 'middle' },
    { repeats: 12, position: 'end' },
  ],
  solve(prompt) {
    const { suggested, turn } = read(prompt);
    return suggested[turn];
  },
  startingValue: (prompt) => read(prompt).suggested[0],
  solveTail: (tail) => read(tail).suggested.at(-1),
  readers: { 'recall/conversation': { 'odd suggestion': oddSuggestion } },
} satisfies Kit;
