import type { Frame } from './frames.ts';

export interface Point {
  x: number;
  y: number;
}

/** A variable at one instant of a step. */
export interface Sprite {
  place: number;
  name: string;
  /** What it held when the step began, and what it holds when it ends. */
  before: number;
  after: number;
  /** From 0 to 1 as it arrives, and back as it leaves. */
  presence: number;
  /** Its part in the step. One that is only named keeps its value. */
  part: 'none' | 'named' | 'swap' | 'add' | 'set';
  /** In a swap: the other's place, and whether the step names this one first. */
  partner: number;
  leads: boolean;
}

export interface Snapshot {
  sprites: Sprite[];
  /** How far the step has gone, from 0 to 1. */
  progress: number;
}

/** The stage is a pure function of time, counted in steps, so it can be scrubbed in either direction. */
export function snapshotAt(frames: readonly Frame[], time: number): Snapshot {
  const step = Math.min(Math.max(Math.ceil(time), 0), frames.length - 1);
  const progress = step === 0 ? 1 : Math.min(time - step + 1, 1);
  const { places, kind, named } = frames[step] as Frame;
  const earlier = frames[step - 1]?.places ?? places;
  const sprites = places.flatMap((now, place): Sprite[] => {
    const was = earlier[place];
    const still = { place, partner: place, leads: named[0] === place };
    if (now && was?.name === now.name) {
      const partner = named.find((other) => other !== place) ?? place;
      const moves = kind === 'swap' ? partner !== place : was.value !== now.value;
      const part = !kind || !named.includes(place) ? 'none' : moves ? kind : 'named';
      const values = { before: was.value, after: now.value };
      return [
        { ...still, ...values, name: now.name, presence: 1, part, ...(part === 'swap' && { partner }) },
      ];
    }
    const passing = [
      { holder: was, presence: 1 - phase(progress, 0, 0.5) },
      { holder: now, presence: phase(progress, 0.5, 1) },
    ];
    return passing.flatMap(({ holder, presence }) =>
      holder && presence > 0
        ? [
            {
              ...still,
              name: holder.name,
              before: holder.value,
              after: holder.value,
              presence,
              part: 'named',
            },
          ]
        : [],
    );
  });
  return { sprites, progress };
}

/** Eases from 0 to 1 while `progress` goes from `from` to `to`. */
export function phase(progress: number, from: number, to: number): number {
  const share = Math.min(Math.max((progress - from) / (to - from), 0), 1);
  return share * share * (3 - 2 * share);
}

/** 0 at both ends, and 1 in the middle. */
export const bump = (share: number): number => 4 * share * (1 - share);

/** A point on an arc that is `rise` above the straight line at its middle. */
export function along(from: Point, to: Point, share: number, rise = 0): Point {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share - rise * bump(share),
  };
}
