// Structures that never live at once take turns in one place.
import { largest } from '../collections.ts';
import type { Period, Structure } from '../structure.ts';

/** A structure's time in its place. It stays there, faded, until the next one starts. */
export interface Turn extends Period {
  /** The places are counted from the top. */
  readonly place: number;
}

/** For each structure. At every step, exactly one has its turn in each place. */
export function takeTurns(structures: readonly Structure[]): Turn[] {
  const lives = structures.map(({ nodes }, at) => ({
    at,
    start: -largest(nodes, ({ start }) => -start),
    end: largest(nodes, ({ end }) => end),
  }));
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

/** The height of each place, which is that of the tallest picture that it ever has. */
export function placeHeights(turns: readonly Turn[], heights: readonly number[]): number[] {
  const tallest: number[] = [];
  for (const [at, { place }] of turns.entries())
    tallest[place] = Math.max(tallest[place] ?? 0, heights[at]);
  return tallest;
}
