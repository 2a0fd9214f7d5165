/** The name to go on with, from a line that has the current one. `fresh` are those that no earlier line has. */
type Choice = (line: { names: string[]; others: string[]; fresh: string[] }) => string | undefined;

const CHOICES: Record<string, Choice> = {
  'the last name': ({ names }) => names.at(-1),
  'the first name': ({ names }) => names[0],
  'the last other name': ({ others }) => others.at(-1),
  'the first other name': ({ others }) => others[0],
  'any new name': ({ fresh }) => fresh.at(-1),
  'the first new name': ({ fresh }) => fresh[0],
};

interface Custody {
  askedIn(prompt: string): string;
  mentions(line: string): string[];
  /** A line that ends a holder or an item, and the answer then. */
  ending: RegExp;
  gone: string;
}

/** Readers who go from name to name, from the lines about the asked item on, and know only how an item ends. */
export function followers({ askedIn, mentions, ending, gone }: Custody) {
  const follow = (choose: Choice) => (prompt: string) => {
    const asked = askedIn(prompt);
    const seen = new Set<string>();
    let [current, hasEnded] = [undefined as string | undefined, false];
    for (const line of prompt.split('\n').slice(1, -1)) {
      const names = mentions(line);
      if (line.includes(asked) || names.includes(current!)) {
        const others = names.filter((name) => name !== current);
        const fresh = names.filter((name) => !seen.has(name));
        // A line that names the item is read rightly.
        current = (line.includes(asked) ? others.at(-1) : choose({ names, others, fresh })) ?? current;
        hasEnded = ending.test(line);
      }
      for (const name of names) seen.add(name);
    }
    return hasEnded ? gone : current;
  };
  return Object.fromEntries(
    Object.entries(CHOICES).map(([name, choose]) => [`follows ${name}`, follow(choose)]),
  );
}
