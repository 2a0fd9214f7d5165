import { COUNTRIES, GOODS } from '../../../src/core/tasks/documents/common-knowledge.ts';
import { MONTHS } from '../../../src/core/tasks/text/words.ts';

interface Paper {
  title: string;
  lines: string[];
}

/** The documents whose title names the company, or else all. */
type File = (company?: string) => Paper[];

const sole = <T>(items: T[]): T | undefined => (items.length === 1 ? items[0] : undefined);
const linesOf = (papers: Paper[], title: RegExp) =>
  papers.filter((paper) => title.test(paper.title)).flatMap(({ lines }) => lines);
const matches = (lines: string[], pattern: RegExp) =>
  lines.flatMap((line) => pattern.exec(line)?.slice(1) ?? []);
const names = (listed: string) => listed.split(/, | and /);

function dayOf(text: string): number {
  const [, day, month, year] = /(\d+) (\w+) (\d{4})/.exec(text)!;
  return Date.UTC(Number(year), MONTHS.indexOf(month!), Number(day));
}

/** The words before a year, an amendment or a code that a line names only in passing. */
const IN_PASSING =
  /(?:same way as in|not for|confused with|same method as for|misdated to|draft gave|not in|While|discussed|deals with|rather than|not|refers to|misfiled under|query about|Leaving|misread as|no sign of|expected|ruled out|reported as) (?:amendment |code E)?\d+|code E\d+ did not/;
const isAbout = (key: string) => (line: string) =>
  new RegExp(`\\b${key}\\b`).test(line.replace(IN_PASSING, ''));
const MONTH = new RegExp(`(${MONTHS.join('|')})`);
const ENGINEER =
  /: (?:.*[.,;] (?:and )?)??([A-Z][a-z]+) (?:attended|was called|dealt|cleared|fixed|expected)/;

/** What the one line about such goods in that country gives. */
function byMeaning(papers: Paper[], goods: string, country: string, value: RegExp) {
  const has = (concepts: typeof GOODS, wanted: string) => (line: string) =>
    concepts.find(({ name }) => name === wanted)!.instances.some((word) => line.includes(` ${word}`));
  const line = sole(linesOf(papers, /./).filter(has(GOODS, goods)).filter(has(COUNTRIES, country)));
  return value.exec(line ?? '')?.[1];
}

/** NaN where no document gives it. */
function figure(papers: Paper[], count: string, year: string): number {
  const about = (title: RegExp) =>
    linesOf(papers, title).filter((line) => line.includes(count) && line.includes(year));
  const notices = [about(/final notice/), about(/restatement/)].find((lines) => lines.length > 0);
  if (notices) return Number(sole(matches(notices, /(\d+)\.$/)));
  const reviews = about(/business review/);
  if (reviews.length > 0) return Number(sole(matches(reviews.filter(isAbout(year)), /\b(\d{3}) /)));
  const cells = papers.flatMap(({ lines }) => {
    const rows = lines.map((line) => line.toLowerCase().split(/ ?\| ?/));
    const column = rows.find((row) => row[1] === 'key figures')?.indexOf(year) ?? -1;
    return rows.find((row) => row[1] === count)?.[column] ?? [];
  });
  return Number(sole(cells));
}

function termOn(papers: Paper[], term: string, date: string) {
  const agreement = linesOf(papers, /^# The /);
  const [clause, original] = matches(
    agreement,
    new RegExp(`^Clause (\\d+) \\(${term}\\).* (\\d+) days`, 'i'),
  );
  const effective = papers
    .filter(({ title }) => title.startsWith('# Amendment'))
    .map((paper) => ({ ...paper, day: dayOf(paper.lines.find((line) => line.includes('takes effect'))!) }))
    .filter(({ day }) => day <= dayOf(date))
    .sort((a, b) => a.day - b.day);
  const withdrawn = matches(linesOf(effective, /./), /^Amendment (\d+) is withdrawn/);
  const standing = effective.filter(({ title }) => !withdrawn.includes(/\d+/.exec(title)![0]));
  return matches(linesOf(standing, /./), new RegExp(`lause ${clause}\\b.* (\\d+) days`)).at(-1) ?? original;
}

function supported(papers: Paper[]) {
  const year = Number(/\d{4}/.exec(papers.find(({ title }) => title.includes('Analyst'))!.title)![0]);
  const causes = linesOf(papers, /Analyst/).flatMap((line) => {
    const [, cause, count] = /(?:If|point to) the (\w+).*(?:number of|fewer) (\w+)/.exec(line) ?? [];
    return count && figure(papers, count, `${year}`) < figure(papers, count, `${year - 1}`) ? [cause] : [];
  });
  return sole(causes);
}

const COMPLAINTS = {
  'late delivery': /after the agreed date/,
  'damage in transit': /broken/,
  'a shortfall in quantity': /only half/,
  overcharging: /above the agreed price/,
};

function remedy(papers: Paper[], order: string) {
  const complaint = linesOf(papers, /Letter/).find((line) => line.startsWith(`Order ${order}`)) ?? '';
  const amended = linesOf(papers, /Amendment/);
  const replaced = matches(amended, /^(Schedule \d) is replaced/);
  const schedules = papers.filter(({ title }) => !replaced.some((name) => title.includes(name)));
  const rules = [...linesOf(schedules, /Schedule/), ...amended].map((line) =>
    line.toLowerCase().split(/ (counts as|falls under|calls for|entitles the buyer to) |\.$/),
  );
  let subject = Object.entries(COMPLAINTS).find(([, told]) => told.test(complaint))?.[0];
  while (subject) {
    const [, verb, outcome] = sole(rules.filter(([from]) => from === subject)) ?? [];
    if (verb?.startsWith('entitles')) return outcome!.replace(/^a /, '');
    subject = outcome;
  }
  return undefined;
}

function rootCause(papers: Paper[]) {
  const sources = new Map<string, string>();
  for (const line of linesOf(papers, /fault tracing/)) {
    const [first, second] = [...line.matchAll(/\bthe (\w+)/gi)].map(([, part]) => part!);
    if (line.includes('cannot run without')) sources.set(first!, second!);
    else if (/will stop|so does/.test(line)) sources.set(second!, first!);
  }
  const log = linesOf(papers, /incident log/);
  const faulty = names(matches(log, /found faults in the (.*)\./)[0] ?? '');
  let part = sole(matches(log, /: the (\w+) stopped/));
  while (part && !faulty.includes(part)) part = sources.get(part);
  return part;
}

const QUESTIONS: [RegExp, (file: File, ...parts: string[]) => string | number | undefined][] = [
  [
    /^How many (\w+) did (.+) have (?:between them )?in (\d+)/,
    (file, count, listed, year) =>
      names(listed!).reduce((sum, name) => sum + figure(file(name), count!, year!), 0),
  ],
  [
    /^Of (.+), which had the most (\w+) in (\d+)/,
    (file, listed, count, year) => {
      const figures = names(listed!).map((name) => figure(file(name), count!, year!));
      return sole(names(listed!).filter((_, i) => figures[i] === Math.max(...figures)));
    },
  ],
  [/^Which explanation of (\w+)'s/, (file, company) => supported(file(company!))],
  [
    /amendment (\d+) to the (\w+) agreement (signed|take effect)/,
    (file, number, company, event) => {
      const minutes = linesOf(file(company!), /Memorandum/).filter(isAbout(`amendment ${number}`));
      if (minutes.length > 0) return sole(matches(minutes, MONTH));
      const lines = linesOf(file(company!), new RegExp(`Amendment ${number} `));
      return sole(matches(lines, event === 'signed' ? /^Signed on \d+ (\w+)/ : /takes effect on \d+ (\w+)/));
    },
  ],
  [
    /the (\w+) agreement, how many days was the (\w+) period on (.+)\?/,
    (file, company, term, date) => termOn(file(company!), term!, date!),
  ],
  [/the (\w+) agreement, what .* order (\d+)/, (file, company, order) => remedy(file(company!), order!)],
  [
    /engineer attended when the (\w+) \w+ showed code (\w+)/,
    (file, company, code) => {
      const entries = linesOf(file(company!), /incident log/).filter(isAbout(code!));
      return sole(matches(entries, ENGINEER));
    },
  ],
  [
    /has the (\w+) \w+ lost to a faulty (\w+)/,
    (file, company, part) => {
      const code = sole(matches(linesOf(file(company!), /fault codes/), new RegExp(`(E\\d+) \\| ${part} `)));
      const entries = linesOf(file(company!), /incident log/).filter((line) => code && line.includes(code));
      return matches(entries, /(\d+) minutes/).reduce((sum, minutes) => sum + Number(minutes), 0);
    },
  ],
  [/faults found in the (\w+) /, (file, company) => rootCause(file(company!))],
  [
    /quantity of (.+) did one firm sell in (.+)\?/,
    (file, goods, land) => byMeaning(file(), goods!, land!, /(\d+)/),
  ],
  [/consignment of (.+) due in (.+)\?/, (file, goods, land) => byMeaning(file(), goods!, land!, MONTH)],
  [/delayed (.+) bound for (.+)\?/, (file, goods, land) => byMeaning(file(), goods!, land!, ENGINEER)],
];

/** Answers from the text alone: the letter where there are options, else the value. */
export function solve(prompt: string): string | undefined {
  const blocks = prompt.split(/\n\n(?=# |[^\n]*\?)/);
  const [question, ...options] = blocks.pop()!.split('\n');
  const file: File = (company) =>
    blocks
      .filter((block) => !company || block.split('\n', 1)[0]!.split(/[ ']/).includes(company))
      .map((block) => block.split('\n'))
      .map(([title, ...lines]) => ({ title: title!, lines }));
  const [pattern, answer] = QUESTIONS.find(([form]) => form.test(question!))!;
  const value = answer(file, ...pattern.exec(question!)!.slice(1));
  if (!value) return undefined;
  return options.length === 0 ? String(value) : options.find((line) => line.slice(3) === String(value))?.[0];
}
