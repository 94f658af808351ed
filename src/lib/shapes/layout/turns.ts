// Structures that never live at once take turns in one place.
import { largest } from '../../common/collections.ts';
import type { Period, Structure } from '../structure.ts';

/** A structure's time in its place. It stays there, faded, until the next one starts. */
export interface Turn extends Period {
  /** The places are counted in reading order. */
  readonly place: number;
}

/** From its first node's start to its last node's end. */
export const lifeSpan = ({ nodes }: Structure): Period => ({
  start: -largest(nodes, ({ start }) => -start),
  end: largest(nodes, ({ end }) => end),
});

/** For each structure. At every step, exactly one has its turn in each place. */
export function takeTurns(structures: readonly Structure[]): Turn[] {
  const lives = structures.map((structure, at) => ({ at, ...lifeSpan(structure) }));
  const turns: Turn[] = [];
  const latest: typeof lives = [];
  for (const life of lives.sort((a, b) => a.start - b.start)) {
    const free = latest.findIndex(({ end }) => end <= life.start);
    const place = free < 0 ? latest.length : free;
    if (free >= 0) turns[latest[free].at].end = life.start;
    turns[life.at] = { place, start: free < 0 ? 0 : life.start, end: Infinity };
    latest[place] = life;
  }
  return turns;
}

/** For each place, the largest of some lengths that its structures have. */
export function largestByPlace(turns: readonly Turn[], lengths: readonly number[]): number[] {
  const most: number[] = [];
  for (const [at, { place }] of turns.entries())
    most[place] = Math.max(most[place] ?? 0, lengths[at]);
  return most;
}
