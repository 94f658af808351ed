import { type Direction, directionsAlong, type Point } from '../../../puzzles/maze/rules.ts';

const KEYS: Record<Direction, string> = { u: 'w', l: 'a', d: 's', r: 'd' };

/** The presses of W, A, S and D that walk a trail. */
export function keysAlong(trail: readonly Point[]): string {
  return directionsAlong(trail)
    .map((way) => KEYS[way])
    .join('');
}
