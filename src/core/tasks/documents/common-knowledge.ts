import { list } from '../text/words.ts';

/** A word that only a question uses, and the instances of it that only documents use. */
export interface Concept {
  name: string;
  instances: readonly string[];
}

/** One concept a line: its name, a colon, and its instances. */
function concepts(text: string): readonly Concept[] {
  return text
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.split(': ') as [string, string])
    .map(([name, instances]) => ({ name, instances: list(instances) }));
}

export const COUNTRIES = concepts(`
  Australia: Sydney, Melbourne
  Austria: Vienna, Salzburg
  Belgium: Brussels, Antwerp
  Brazil: Rio de Janeiro, Sao Paulo
  Canada: Toronto, Montreal
  China: Beijing, Shanghai
  Egypt: Cairo, Luxor
  France: Paris, Marseille
  Germany: Berlin, Munich
  Greece: Athens, Thessaloniki
  India: Mumbai, Delhi
  Italy: Rome, Milan
  Japan: Tokyo, Osaka
  Kenya: Nairobi, Mombasa
  Morocco: Casablanca, Marrakesh
  the Netherlands: Amsterdam, Rotterdam
  Nigeria: Lagos, Abuja
  Norway: Oslo, Bergen
  Pakistan: Karachi, Lahore
  Poland: Warsaw, Krakow
  Spain: Madrid, Barcelona
  Sweden: Stockholm, Gothenburg
  Switzerland: Zurich, Geneva
  Turkey: Istanbul, Ankara
`);

/** No instance belongs to a second of these, even loosely: so there is no tomato, and no wristwatch. */
export const GOODS = concepts(`
  baked goods: croissants, baguettes, muffins
  bedding: pillows, duvets, blankets
  books: novels, dictionaries, atlases
  cookware: saucepans, woks, frying pans
  cosmetics: lipsticks, eyeliners, mascaras
  cutlery: dessert forks, teaspoons, butter knives
  electrical appliances: dishwashers, fridges, vacuum cleaners
  flowers: tulips, roses, daffodils
  footwear: sandals, boots, slippers
  fruit: apples, peaches, bananas
  furniture: sofas, wardrobes, armchairs
  hand tools: hammers, chisels, screwdrivers
  headwear: berets, sombreros, top hats
  jewellery: necklaces, earrings, bracelets
  luggage: suitcases, holdalls, duffel bags
  musical instruments: violins, trumpets, flutes
  seafood: lobsters, oysters, prawns
  sports equipment: tennis rackets, golf clubs, hockey sticks
  toys: dolls, teddy bears, yo-yos
  vegetables: carrots, cabbages, onions
`);
