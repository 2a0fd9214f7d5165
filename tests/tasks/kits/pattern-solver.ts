interface Reading {
  /** The outcomes that the first line lists. */
  options: string[];
  /** Situation and outcome, after any note. */
  cases: [string, string][];
  /** The same, before the note. */
  oldCases: [string, string][];
  situation: string;
  /** Set where a probability is asked. */
  outcome?: string;
  /** It asks what the log shows, and not what comes next. */
  aboutLog: boolean;
}

const ASKED = /(?:touched|next day is|later day brings a) (\w+)|(\w+) (?:warning|news|days(?! with))/;
const ASKED_OUTCOME = /(?:probability|share of).*? (?:failed the|chooses?|(?:that|of|by|brought) an?) (\w+)/;
const SITUATION =
  /^(?:Run \d+.* (\w+)\. Failed|Day \d+ was (\w+)\.|Case \d+, \w+: (\w+) warning|Day \d+, (\w+) news)/;

function casesIn(part: string, options: string[]): [string, string][] {
  const lines = part.split('\n').filter((line) => /^(?:Run|Day|Case) \d/.test(line));
  const outcomes = lines.map((line) => {
    const named = line.split(/\W+/).filter((word) => options.includes(word));
    if (named.length !== 1) throw new Error(`Not one outcome in: ${line}`);
    return named[0]!;
  });
  return lines.flatMap((line, i) => {
    const situation = SITUATION.exec(line)?.slice(1).find(Boolean) ?? outcomes[i - 1];
    return situation ? [[situation, outcomes[i]!] as [string, string]] : [];
  });
}

export function readPattern(prompt: string): Reading {
  const options = /^.*: ([\w, ]+ or \w+)\./.exec(prompt)![1]!.split(/, | or /);
  const question = prompt.slice(prompt.lastIndexOf('\n'));
  const [current, old = ''] = prompt.split(/^Note: .*$/m).reverse();
  return {
    options,
    cases: casesIn(current!, options),
    oldCases: casesIn(old, options),
    situation: ASKED.exec(question)!.slice(1).find(Boolean)!,
    aboutLog: /^\n(?:Over the whole log|Counting only)/.test(question),
    outcome: ASKED_OUTCOME.exec(question)?.[1],
  };
}

/** Each option with how often it is in the list, commonest first. */
export function ranked(options: string[], seen: string[]): [string, number][] {
  return options
    .map((option): [string, number] => [option, seen.filter((one) => one === option).length])
    .sort((a, b) => b[1] - a[1]);
}

export function outcomesIn(cases: [string, string][], situation: string): string[] {
  return cases.filter(([one]) => one === situation).map(([, outcome]) => outcome);
}

export function solvePattern(prompt: string): string | undefined {
  const { options, cases, situation, outcome, aboutLog } = readPattern(prompt);
  const seen = outcomesIn(cases, situation);
  const hits = seen.filter((one) => one === outcome).length;
  if (outcome) return String(aboutLog ? hits / seen.length : (hits + 1) / (seen.length + options.length));
  const [first, second] = ranked(options, seen);
  return first![1] > second![1] ? first![0] : undefined;
}

/** From a part of a log, which may have no case or a tie, and then it guesses. */
export function guessPattern(prompt: string): string | undefined {
  const { options, cases, situation, outcome } = readPattern(prompt);
  const seen = outcomesIn(cases, situation);
  if (!outcome) return ranked(options, seen)[0]![0];
  return seen.length > 0 ? solvePattern(prompt) : '0.5';
}
