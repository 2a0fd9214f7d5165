/** Rewrites the layouts in which names and values stand apart as lines of `name = value`. */
export function asAssignments(text: string, names: readonly string[]): string {
  const known = new Set(names.map((name) => name.toLowerCase()));
  const areNames = (cells: readonly string[]): boolean =>
    cells.length > 1 &&
    cells.filter((cell) => known.has(cell.toLowerCase())).length >= Math.max(2, cells.length - 1);
  const assign = (left: readonly string[], right: readonly string[]): string =>
    left.map((name, index) => `${name} = ${right[index]}`).join(', ');

  let header: string[] = [];
  const lines = text.split('\n').map((line) => {
    if (line.startsWith('|')) {
      const cells = line
        .replace(/^\||\|$/g, '')
        .split('|')
        .map((cell) => cell.trim());
      if (/^[|: -]+$/.test(line)) return '';
      if (areNames(cells)) {
        header = cells;
        return '';
      }
      return cells.length === header.length ? assign(header, cells) : `${cells[0]} = ${cells.at(-1)}`;
    }
    const [name = '', value, more] = line.split(/, ?/, 3);
    if (known.has(name.toLowerCase()) && value && !more && !areNames([name, value]))
      return `${name} = ${value}`;
    const sides = line.split(/ ?= ?| are /, 3);
    const [lead, left] = splitLead(sides[0] ?? '');
    const [tuple, values] = [itemsOf(left), itemsOf(sides[1] ?? '')];
    const isTuple = sides.length === 2 && areNames(tuple) && tuple.length === values.length;
    return isTuple ? lead + assign(tuple, values) : line;
  });
  return lines.join('\n');
}

/** The items of `(1, 2)`, `[1, 2]` or `1 and 2, respectively.` */
export function itemsOf(list: string): string[] {
  return list
    .replace(/[()[\]{}"]|\b(?:name|number) ?=|,? respectively|\.$/g, '')
    .trim()
    .split(/,? and |[,;] ?/);
}

function splitLead(text: string): [lead: string, rest: string] {
  const end = /^.{0,80}(?:: | of )/.exec(text)?.[0].length ?? 0;
  return [text.slice(0, end), text.slice(end)];
}
