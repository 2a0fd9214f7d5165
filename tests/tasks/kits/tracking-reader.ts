/** What a kind of line does: its name, its wordings, and the action, which gets the named groups. */
export type Rule = [kind: string, pattern: RegExp, act: (parts: Record<string, string>) => void];

export interface Reading {
  answer: string | undefined;
  /** The kind of each line that was read. */
  kinds: Map<string, string>;
}

/** `check` throws on an inconsistency. It must not, where only a part of the history is read. */
export type Replay = (prompt: string, check: (holds: unknown) => void, skipped?: string) => Reading;

/** Applies the first rule that fits to each line between the intro and the question, unless it is of the kind `skipped`. */
export function applyRules(prompt: string, rules: Rule[], check: (holds: unknown) => void, skipped?: string) {
  const kinds = new Map<string, string>();
  for (const line of prompt.split('\n').slice(0, -1)) {
    if (line === '' || line.startsWith('## ') || line.startsWith('Below ')) continue;
    const rule = rules.find(([, pattern]) => pattern.test(line));
    try {
      check(rule);
      if (!rule || rule[0] === skipped) continue;
      rule[2](rule[1].exec(line)!.groups ?? {});
      kinds.set(line, rule[0]);
    } catch (cause) {
      throw new Error(`This line is unknown or impossible: ${line}`, { cause });
    }
  }
  return kinds;
}

export const strictly = (replay: Replay, prompt: string) =>
  replay(prompt, (holds) => {
    if (!holds) throw new Error('Inconsistent history.');
  });

export const leniently = (replay: Replay, prompt: string, skipped?: string) =>
  replay(prompt, () => {}, skipped);

export const questionOf = (prompt: string) => prompt.slice(prompt.lastIndexOf('\n') + 1);

/** Rules from wordings, in which `{name}` is a group that matches `slots[name]`, or else `slots.other`. */
export function rulesFor(slots: Record<string, string>, start = '^') {
  return (kind: string, wordings: string[], act: Rule[2]): Rule[] =>
    wordings.map((wording) => {
      const source =
        start + wording.replace(/\{(\w+)\}/g, (_, name) => `(?<${name}>${slots[name] ?? slots.other})`);
      if (!compiled.has(source)) compiled.set(source, new RegExp(source));
      return [kind, compiled.get(source)!, act];
    });
}

const compiled = new Map<string, RegExp>();
