import type { Random } from '../random.ts';
import { capitalise } from './names.ts';
import { list, MONTHS, WEEKDAYS } from './words.ts';

const PEOPLE = list(`
  the farmers, most visitors, the older residents, a few students, the builders, local traders, the children,
  some travellers, the fishermen, the new owners, the neighbours, the town council
`);
const DEEDS = list(`
  walked out to, argued about, repaired, wrote about, stayed away from, gathered near, made drawings of,
  paid little attention to, raised money for, told stories about, took shelter by, cleared a path to
`);
const PLACES = list(`
  the old mill, the market hall, the railway station, the north road, the stone church, the public library,
  the school yard, the ferry landing, the town wall, the boat house, the upper field, the post office
`);
const TIMES = list(`
  in the spring, after the flood, for many years, on most evenings, during the long winter, before the harvest,
  later that summer, from time to time, as the days grew shorter, when the weather allowed
`);
const REASONS = list(`
  though few remember why, as their parents had done, because there was little else to do,
  and the habit has lasted, which surprised nobody, but the papers took no notice, until the money ran out,
  while the rest of the county slept
`);

/** A sentence of local history. It holds no digit and no name. */
export function proseSentence({ pick, int }: Random): string {
  const event = `${pick(PEOPLE)} ${pick(DEEDS)} ${pick(PLACES)}`;
  switch (int(0, 3)) {
    case 0:
      return `${capitalise(pick(TIMES))}, ${event}.`;
    case 1:
      return `${capitalise(event)} ${pick(TIMES)}, ${pick(REASONS)}.`;
    case 2:
      return `It is said that ${event} ${pick(TIMES)}.`;
    default:
      return `${capitalise(pick(TIMES))}, ${event}, ${pick(REASONS)}.`;
  }
}

const SUPPLIES = list('chairs folders lamps stamps cables notebooks towels plates batteries envelopes');
const MEETINGS = list('budget design safety planning hiring training sales travel');
const TEAMS = list(
  'the front office, the supplier, the night shift, the finance team, the caretaker, the printer',
);

/** An office note, which often holds a small number. */
export function officeNote({ pick, int }: Random): string {
  switch (int(0, 4)) {
    case 0:
      return `Order ${int(2, 40)} more ${pick(SUPPLIES)} before ${pick(WEEKDAYS)}.`;
    case 1:
      return `The ${pick(MEETINGS)} meeting has moved to ${pick(MONTHS)} ${int(1, 28)}.`;
    case 2:
      return `Ask ${pick(TEAMS)} about the ${pick(SUPPLIES)} on ${pick(WEEKDAYS)}.`;
    case 3:
      return `The ${pick(MEETINGS)} report for ${pick(MONTHS)} is ${int(2, 14)} days late.`;
    default:
      return `${capitalise(pick(TEAMS))} still has ${int(2, 20)} of our ${pick(SUPPLIES)}.`;
  }
}
