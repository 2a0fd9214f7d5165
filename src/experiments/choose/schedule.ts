import { sumOf } from '../../core/lists.ts';
import { contextsNeeded, type Status } from './loss.ts';

/** How one set-up stands. A round is one context of each cell, with all its questions. */
export interface SetupState {
  status: Status;
  /** It has failed, or does not fit. */
  isOut: boolean;
  rounds: number;
  /** The estimate so far. */
  loss: number | null;
  secondsPerAnswer: number | null;
  secondsPerRound: number;
}

export interface ChoiceBounds {
  secondsLeft: number;
  /** Of all the time, the share that is gone. */
  spent: number;
  mostRounds: number;
  /** The rounds that it takes to show that a sound set-up is as good. */
  enoughRounds: number;
  maxLoss: number;
}

/** One set-up goes on up to so many rounds, unless it is decided first or its seconds run out. */
export interface Turn {
  place: number;
  rounds: number;
  seconds: number;
}

/** A first look at a set-up, for its speed and any gross loss, takes this share of `enoughRounds`. */
const FIRST_LOOK = 0.1;
/** Each time that the reference is loaded again, its rounds grow by this much. */
const GROWTH = 1.6;
/** A set-up that loses under this share of the margin will soon be shown to be as good, so the rest wait for it. */
const PROMISING = 0.6;
/** After this share of the time, set-ups that can no longer be the pick get turns too. */
const LATE = 0.85;
/** Loads and slow spells take the rest. */
const SAFETY = 0.85;

/** In its turn, a set-up is looked at each time that its rounds have grown by this much. */
export const LOOK_AGAIN = 1.15;

/** Leaves room for a loss of a fifth of the margin. */
export const roundsEnough = (maxLoss: number, candidates: number, contextsPerRound: number): number =>
  Math.ceil((1.25 * contextsNeeded(maxLoss, candidates)) / contextsPerRound);

/** The quickest set-up that is the reference or as good as it. A tie goes to the earlier, and none beats a reference with no time. */
export function pickOf(states: readonly Pick<SetupState, 'status' | 'secondsPerAnswer'>[]): number {
  const times = states.map(({ status, secondsPerAnswer }) =>
    status === 'reference'
      ? (secondsPerAnswer ?? 0)
      : status === 'as_good'
        ? (secondsPerAnswer ?? Infinity)
        : Infinity,
  );
  return times.indexOf(Math.min(...times));
}

/**
 * Who goes next, or undefined when no turn could change anything. The reference answers first and the others catch up
 * with it, so each set-up is loaded only a few times. Time goes first to those that could still be the pick.
 */
export function nextTurn(states: readonly SetupState[], limits: ChoiceBounds): Turn | undefined {
  const { secondsLeft, mostRounds, enoughRounds, maxLoss } = limits;
  const [reference] = states;
  if (!reference || secondsLeft <= 0) return undefined;
  const turn = (state: SetupState, rounds: number, seconds = secondsLeft): Turn => ({
    place: states.indexOf(state),
    rounds: Math.min(rounds, mostRounds),
    seconds,
  });
  const open = states.filter(
    ({ status, isOut, rounds }) => status === 'undecided' && !isOut && rounds < mostRounds,
  );
  if (reference.rounds === 0) return reference.isOut ? undefined : turn(reference, 1);

  const paceOf = ({ rounds, secondsPerRound }: SetupState): number =>
    rounds > 0 ? secondsPerRound : reference.secondsPerRound;
  /** The round that these could all reach in the time. */
  const reach = (some: readonly SetupState[]): number =>
    Math.floor((SAFETY * secondsLeft + sumOf(some, (one) => one.rounds * paceOf(one))) / sumOf(some, paceOf));
  const canGoOn = !reference.isOut && reference.rounds < mostRounds;

  const unseen = open.filter(({ rounds }) => rounds === 0);
  if (unseen[0]) {
    const forAll = reach([reference, ...open]);
    const mayDecide = enoughRounds <= Math.min(mostRounds, reach([reference, unseen[0]]));
    // Where time is ample, or too short to show any as good, one load each with equal shares tells most.
    const isOnePass = !mayDecide || forAll >= 4 * enoughRounds;
    const goal = Math.min(mayDecide ? enoughRounds : forAll, mostRounds);
    if (canGoOn && unseen.length === open.length && reference.rounds < goal * SAFETY)
      return turn(reference, goal);
    const rounds = isOnePass ? reference.rounds : Math.ceil(FIRST_LOOK * enoughRounds);
    return turn(unseen[0], Math.min(rounds, reference.rounds), secondsLeft / unseen.length);
  }

  const toBeat = states[pickOf(states)]?.secondsPerAnswer ?? Infinity;
  const quicker = open.filter(({ secondsPerAnswer }) => (secondsPerAnswer ?? 0) < toBeat);
  const isDoubtful = ({ loss }: SetupState): number => Number((loss ?? 0) > maxLoss);
  const queue = (quicker.length > 0 && limits.spent < LATE ? quicker : open).toSorted(
    (a, b) => isDoubtful(a) - isDoubtful(b) || (a.secondsPerAnswer ?? 0) - (b.secondsPerAnswer ?? 0),
  );
  const [first] = queue;
  if (!first) return undefined;
  const isBehind = ({ rounds }: SetupState): boolean => rounds < reference.rounds;
  const affordable = canGoOn ? reach([reference, first]) : 0;
  const goal = Math.min(affordable, Math.max(enoughRounds, Math.ceil(GROWTH * reference.rounds)));
  const isNearlyShown = !isBehind(first) && (first.loss ?? 0) <= PROMISING * maxLoss;
  if (goal > reference.rounds && (isNearlyShown || !queue.some(isBehind))) return turn(reference, goal);
  const behind = [...queue, ...open].find(isBehind);
  return behind && turn(behind, reference.rounds);
}
