import type { Random } from '../random.ts';
import { inventName } from '../text/names.ts';
import { list } from '../text/words.ts';
import { oneOf, SHARE_PREFIX, type Scene } from './scene.ts';

/** Each move's sign and its range, in tenths of a percent. A sample uses the first few. */
const MOVES = new Map<string, readonly [sign: string, least: number, most: number]>([
  ['rise', ['+', 8, 19]],
  ['fall', ['-', 8, 19]],
  ['surge', ['+', 40, 69]],
  ['plunge', ['-', 40, 69]],
  ['rally', ['+', 20, 39]],
  ['slide', ['-', 20, 39]],
  ['dip', ['-', 1, 7]],
  ['lift', ['+', 1, 7]],
]);
const TRADES = list('Mining Foods Energy Shipping Steel Media Motors Textiles');
const TRADING = list('light volume, heavy volume, thin trading, busy trading, average volume');
const UPHEAVALS = list(
  'the shares moved to another exchange, a new fund bought in, the trading rules changed',
);
const NEWS = list('earnings merger dividend lawsuit tariff buyback product contract strike audit');

/** What follows the name of a move. */
function sizeOf(move: string, { int }: Random): string {
  const [sign, least, most] = MOVES.get(move) ?? ['+', 0, 0];
  const tenths = int(least, most);
  return `, ${sign}${Math.floor(tenths / 10)}.${tenths % 10}%`;
}

type Cause = Omit<Scene, 'outcomes' | 'notice' | 'answerForm'>;

/** Version 1: a Markov chain. Its situations are its outcomes, so they cannot be rare. */
function afterMoves(firm: string, moves: readonly string[]): Cause {
  return {
    situations: moves,
    chained: true,
    intro: `Daily moves of ${firm} shares: ${oneOf(moves)}. The odds of each move depend on the move of the day before.`,
    entry(position, _yesterday, move, random) {
      const size = sizeOf(move, random);
      const remark = random.int(0, 3) === 0 ? ` on ${random.pick(TRADING)}` : '';
      return [`Day ${position + 1}:`, size + remark];
    },
    given: (move) => `on the day after a ${move}`,
    askLikeliest: (move) => ({
      question: `Suppose that a later day brings a ${move}. Which move is most likely on the day after it?`,
      answerPrefix: `A ${move} is usually followed by a`,
    }),
    askProbability: (move, next) => ({
      question: `Suppose that a later day brings a ${move}. What is the probability of a ${next} on the day after it?`,
      answerPrefix: 'The probability is about',
    }),
  };
}

function afterNews(firm: string, moves: readonly string[], news: readonly string[]): Cause {
  return {
    situations: news,
    intro: `Each day's news about ${firm}, and how its stock then moved: ${oneOf(moves)}.`,
    entry: (position, topic, move, random) => [`Day ${position + 1}, ${topic} news:`, sizeOf(move, random)],
    given: (topic) => `after ${topic} news`,
    askLikeliest: (topic) => ({
      question: `which move most often followed ${topic} news?`,
      answerPrefix: `The commonest case: ${topic} news:`,
    }),
    askProbability: (topic, move) => ({
      question: `what share of the days with ${topic} news brought a ${move}?`,
      answerPrefix: SHARE_PREFIX,
    }),
  };
}

export function marketStage(size: number, random: Random, version: number): Scene {
  const moves = random.shuffle([...MOVES.keys()].slice(0, size));
  const firm = `${inventName(random)} ${random.pick(TRADES)}`;
  return {
    outcomes: moves,
    notice: `Note: ${random.pick(UPHEAVALS)} here, and the odds have been different since.`,
    answerForm: 'the name of the move',
    ...(version === 1 ? afterMoves(firm, moves) : afterNews(firm, moves, random.shuffle(NEWS))),
  };
}
