/*
 * Samples draw from these lists by position, so a released list never changes. Add a new one instead.
 */

/** A list written as text: words apart by spaces, or phrases apart by commas. */
export function list(text: string): readonly string[] {
  return text.trim().split(text.includes(',') ? /\s*,\s*/ : /\s+/);
}

export const FIRST_NAMES = list(`
  Adam Alice Amir Anna Ben Carla Carlos Clara Daniel David Diana Elena Emma Eric Eva Felix Fiona George Hannah
  Helen Henry Hugo Irene Ivan Jack James Julia Karen Kevin Laura Leo Linda Lucas Lucy Maria Martin Maya Nadia
  Nina Noah Nora Oliver Omar Oscar Paul Peter Rachel Ravi Rosa Ruth Sam Sara Simon Sofia Thomas Tom Victor Yuki
`);

export const SURNAMES = list(`
  Adler Baker Bennett Berg Brooks Carter Chen Costa Diaz Ellis Fischer Foster Garcia Grant Hassan Hayes Jensen
  Keller Khan Kim Lambert Lopez Meyer Miller Morgan Murphy Nelson Novak Palmer Park Patel Porter Reed Rossi
  Santos Sato Shaw Silva Singh Turner Walsh Ward Weber Wong Young
`);

export const NOUNS = list(`
  anchor apple arrow badge barrel basket beacon bridge candle canyon castle cedar comet copper coral crane
  desert dragon eagle engine falcon feather forest garden glacier hammer harbor island jacket jungle kettle
  ladder lantern lemon magnet maple marble meadow mirror monkey ocean orchard otter pepper piano planet rabbit
  river rocket saddle shadow spider summit temple thunder tiger tower tunnel turtle valley violin walnut willow
`);

export const ADJECTIVES = list(`
  bright broad calm clear cold dark dusty early empty faded fine gentle heavy hidden large little long narrow
  new old pale plain quiet rough round simple small smooth steep strong tall warm wide wild wooden worn
`);

export const WEEKDAYS = list('Monday Tuesday Wednesday Thursday Friday Saturday Sunday');

export const MONTHS = list(
  'January February March April May June July August September October November December',
);
