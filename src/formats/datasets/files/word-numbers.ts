// Word stores no clause's number, only the rule that counts it (ECMA-376, part 1, 17.9), and mammoth starts each list at 1.

const ROMAN = {
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
};
const LARGEST_SPELT = 4000;
const DEEPEST_STYLE = 20;

/** The elements of one name, by an attribute of theirs. */
function elements(xml: string, name: string, key: string): Map<string | undefined, string> {
  const found = xml.match(new RegExp(`<w:${name} [^>]*[^/]>.*?</w:${name}>`, 'gs')) ?? [];
  return new Map(found.map((element) => [new RegExp(`w:${key}="([^"]*)"`).exec(element)?.[1], element]));
}

const valueIn = (xml: string | undefined, name: string): string | undefined =>
  new RegExp(`<w:${name} [^>]*w:val="([^"]*)"`).exec(xml ?? '')?.[1];

/** The XML of a document, with each numbered paragraph's number, such as 4.2 or (c), written at its start. */
export function withNumbers(document: string, numbering: string, styles: string): string {
  const styled = elements(styles, 'style', 'styleId');
  const numberOf = counter(numbering);
  const current = document.replace(/<w:pPrChange [^>]*[^/]>.*?<\/w:pPrChange>/gs, '');
  return current.replace(/<w:pPr>.*?<\/w:pPr>/gs, (own) => {
    if (/<w:(?:del|moveFrom) /.test(own)) return own;
    const chain = [own];
    let style = styled.get(valueIn(own, 'pStyle'));
    for (; style && chain.length < DEEPEST_STYLE; style = styled.get(valueIn(style, 'basedOn')))
      chain.push(style);
    const all = chain.join('');
    const number = numberOf(valueIn(all, 'numId'), Number(valueIn(all, 'ilvl') ?? 0));
    return number ? `${own}<w:r><w:t xml:space="preserve">${number} </w:t></w:r>` : own;
  });
}

/** Gives the next number of a list at a level. Lists of one definition count on from each other, unless told to restart. */
function counter(numbering: string): (listId: string | undefined, level: number) => string | undefined {
  const definitions = elements(numbering, 'abstractNum', 'abstractNumId');
  const shared = new Map([...definitions.values()].map((xml) => [valueIn(xml, 'styleLink'), xml]));
  const counts = new Map<string, number[]>();
  const lists = new Map(
    [...elements(numbering, 'num', 'numId')].map(([id, xml]) => {
      const named = definitions.get(valueIn(xml, 'abstractNumId')) ?? '';
      const definition = shared.get(valueIn(named, 'numStyleLink') ?? '') ?? named;
      const count = counts.get(definition) ?? [];
      counts.set(definition, count);
      const levels = elements(definition + xml, 'lvl', 'ilvl');
      return [id, { count, levels, restarts: elements(xml, 'lvlOverride', 'ilvl') }];
    }),
  );

  return (listId, level) => {
    const list = lists.get(listId);
    const rule = list?.levels.get(String(level));
    if (!list || !rule) return undefined;
    const { count, levels, restarts } = list;
    const start = (at: number): number => Number(valueIn(levels.get(String(at)), 'start') ?? 0);
    const restart = valueIn(restarts.get(String(level)), 'startOverride');
    restarts.delete(String(level));
    for (let above = 0; above < level; above++) count[above] ??= start(above);
    count[level] = restart === undefined ? (count[level] ?? start(level) - 1) + 1 : Number(restart);
    count.length = level + 1;
    if (valueIn(rule, 'numFmt') === 'bullet') return undefined;
    return valueIn(rule, 'lvlText')?.replace(/%(\d)/g, (_, place: string) => {
      const at = Number(place) - 1;
      const format = rule.includes('<w:isLgl') ? '' : valueIn(levels.get(String(at)), 'numFmt');
      return spelt(count[at] ?? start(at), format);
    });
  };
}

function spelt(number: number, format = ''): string {
  if (format === 'none') return '';
  if (format === 'decimalZero') return String(number).padStart(2, '0');
  if (!/Letter|Roman/.test(format) || !(number >= 1 && number < LARGEST_SPELT)) return String(number);
  // After z come aa and bb.
  const letters = String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
  const text = format.endsWith('Letter') ? letters : roman(number);
  return format.startsWith('upper') ? text.toUpperCase() : text;
}

function roman(number: number): string {
  const [letters, worth = 0] = Object.entries(ROMAN).find(([, value]) => value <= number) ?? [];
  return letters ? letters + roman(number - worth) : '';
}
