import { list } from '../text/words.ts';

const ONSETS = list('B C D F G H J K L M N P R S T V W Z');
const RHYMES = list('al ar av el er ev il ir iv ol or ov ul ur uv yl yr');

/** A firm's name is one of each. The first two have fixed lengths, so no two choices spell the same name. */
export const FIRM_OPENINGS = ONSETS.flatMap((onset) => RHYMES.map((rhyme) => onset + rhyme));
export const FIRM_MIDDLES = list('ad al an ar as at el em en er es et il in is it ol or os un');
export const FIRM_ENDINGS = list(`
  a ant aris ax berg brook by co com core corp crest dale data dyne ent era ex field flow ford form gate gen grove hall
  ia ica ico ion is ium ix land ley line link logic mann mark max mont more net o on ora ova point port power ridge sen
  shore side soft son star stone tec ton trade tron us vale vest via view ware way well wick wood works worth
`);

export const TOWN_OPENINGS = list(`
  Ash Birch Black Broad Clay Cold Deep East Elm Fair Fox Glen Green Hart Hazel High Holm Kings Lake Long Marsh Mill
  Moor New North Oak Pine Red Rock Rose Salt Sand South Stan Stone Swan Thorn West White Wood
`);
export const TOWN_ENDINGS = list(`
  bank borough bridge brook bury by cliff combe croft dale field ford gate ham haven hill hurst ley mouth port ridge
  stead ton wick
`);
const QUARTERS = list(
  'Bay Common Creek Cross Gap Green Harbor Heath Junction Lane Meadow Park Point Quay Road Springs Street Valley',
);
const KINDS = list(`
  airfield bakery brewery brickworks cannery dairy depot distillery dock factory farm forge foundry hotel laboratory
  marina mill mine orchard pipeline plant quarry refinery sawmill shipyard smelter studio tannery terminal vineyard
  warehouse workshop
`);
export const SITES = QUARTERS.flatMap((quarter) => KINDS.map((kind) => `${quarter} ${kind}`));
