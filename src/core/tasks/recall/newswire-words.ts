import { list } from '../text/words.ts';

/** One meaning, in the words of a news item and in those of a question. They share no word of substance. */
export interface Meaning {
  told: readonly string[];
  asked: string;
}

function meanings(table: string): readonly Meaning[] {
  return table
    .trim()
    .split(/\s*\n\s*/)
    .map((row) => {
      const [asked = '', ...told] = row.split(' | ');
      return { asked, told };
    });
}

/** No description fits a place of another row. */
export const PLACES = meanings(`
  a shop that makes bread | bakery
  a firm that makes beer | brewery
  a shop that sells medicine | pharmacy | drugstore
  a shop that sells flowers | florist
  a place that shows films | cinema | movie theatre
  a firm that bottles milk | dairy | creamery
  a firm that builds boats | shipyard
  a firm that cuts logs into planks | sawmill | lumber mill
  a place where travellers stay the night | hotel | guest house
  a place where people lift weights | gym | fitness club
  a place that washes clothes | laundry | launderette
  a firm that grows grapes | vineyard
  a shop that sells rings and necklaces | jeweller
  a shop that sells glasses | optician
  a shop that sells meat | butcher
  a place that keeps lions and monkeys | zoo | safari park
  a place that cuts hair | barber
  a place that lends books | library
  a place that treats teeth | dental clinic | dental practice
  a firm that repairs cars | garage | auto workshop
  a firm that makes leather | tannery
  a firm that makes things from clay | pottery | ceramics studio
`);

/** No event implies that of another row. */
export const EVENTS = meanings(`
  have a fire | was gutted by a blaze | went up in flames
  get robbed | was burgled | was raided by thieves
  get flooded | was swamped when the river burst its banks | was left under water by heavy rain
  run out of money | was declared insolvent | filed for bankruptcy
  win a prize | was awarded a gold medal | received a national trophy
  have its workers go on strike | was hit by a staff walkout | was picketed by its own employees
  hire more people | recruited extra staff | took on several new employees
  turn one hundred years old | celebrated its centenary | marked a century since its founding
  lose its electricity | was hit by a blackout | suffered a power outage
  move to a different address | relocated across the street | left its premises for a larger building
  get taken to court | was sued by a neighbour | was served with a lawsuit
  change its name | was rebranded | began trading under a new title
  get a royal visit | welcomed the king | gave the queen a tour
  have a problem with rodents | was found infested with rats | was overrun by mice
  give to a good cause | made a donation to charity | donated its takings to an orphanage
  suffer a cyber attack | was targeted by hackers | had its computers locked by ransomware
  become more expensive | raised its prices | began charging higher rates
  start to get energy from the sun | installed solar panels | switched on a rooftop solar array
`);

export const QUALITIES = list('oldest, largest, best-known, busiest, smallest, most popular');

export const TIMES = list(`
  on Monday, on Tuesday, on Wednesday, on Thursday, on Friday, at the weekend, last week, yesterday,
  earlier this month, this morning
`);

export const SOURCES = list(`
  residents said, the manager said, local radio reported, officials confirmed, according to a statement,
  a spokesperson said
`);

/** Each suits any event, and tells nothing about it. */
export const FOLLOW_UPS = list(`
  More details are expected., The manager declined to comment., Word spread quickly.,
  A statement is due later., Regulars were surprised., It is the talk of the district.,
  No date was set for an update., Few had seen it coming.
`);

/** Other news, for a town and a time. None has a place or an event of the tables. */
export const BRIEFS: readonly ((town: string, time: string) => string)[] = [
  (town, time) => `Thick fog slowed traffic around ${town} ${time}.`,
  (town, time) => `The council in ${town} approved next year's budget ${time}.`,
  (town, time) => `${town}'s football side drew at home ${time}.`,
  (town, time) => `Roadworks began on the ${town} bypass ${time}.`,
  (town, time) => `A new bus timetable took effect in ${town} ${time}.`,
  (town, time) => `Volunteers planted trees along the main road in ${town} ${time}.`,
  (town, time) => `Voters in ${town} chose a new mayor ${time}.`,
  (town, time) => `A missing hiker was found safe near ${town} ${time}.`,
];
