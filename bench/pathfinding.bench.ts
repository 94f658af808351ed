import pathfinding from 'pathfinding';
import { perfectMaze, scatteredMaze } from '../src/lib/puzzles/maze/generate.ts';
import type { Maze } from '../src/lib/puzzles/maze/rules.ts';
import { findPath as aStar } from '../src/lib/puzzles/maze/solvers/a-star.ts';
import { findPath as breadthFirst } from '../src/lib/puzzles/maze/solvers/breadth-first.ts';
import { copyOf, type Grid } from '../src/lib/puzzles/maze/solvers/grid.ts';
import { figure, medianMilliseconds, type Row } from './harness.ts';

const SIZE = { rows: 512, cols: 512 };

const SEARCHES = [
  { name: 'Breadth-first', ours: breadthFirst, Finder: pathfinding.BreadthFirstFinder },
  { name: 'A*', ours: aStar, Finder: pathfinding.AStarFinder },
];

// Both searches mark their grid, so each side's time includes making one from the same array.
async function compare(kind: string, maze: Maze, search: (typeof SEARCHES)[number]): Promise<Row> {
  const {
    start,
    exits: [exit],
  } = maze;
  const array = maze.grid as Grid;
  const ours = (): number | undefined =>
    search.ours(copyOf(array), [start.x, start.y], [[exit.x, exit.y]], 'rdlu')?.length;
  const theirs = (): number =>
    new search.Finder().findPath(start.x, start.y, exit.x, exit.y, new pathfinding.Grid(array))
      .length;
  if (ours() !== theirs())
    throw new Error(`${search.name} on ${kind}: the paths differ in length.`);

  const ourTime = await medianMilliseconds(ours, 5);
  const theirTime = await medianMilliseconds(theirs, 5);
  return {
    what: `${search.name}, untraced, 512 × 512 ${kind}`,
    ours: `${figure(ourTime)} ms`,
    baseline: `${figure(theirTime)} ms (npm pathfinding)`,
    ratio: `${figure(ourTime / theirTime)} times its time`,
    target: { text: 'at most twice its time', met: ourTime <= 2 * theirTime },
  };
}

export default async function run(): Promise<Row[]> {
  const mazes = {
    'perfect maze': perfectMaze({ ...SIZE, seed: 1 }),
    'scattered walls': scatteredMaze({ ...SIZE, seed: 1 }),
  };
  const rows: Row[] = [];
  for (const [kind, maze] of Object.entries(mazes)) {
    for (const search of SEARCHES) rows.push(await compare(kind, maze, search));
  }
  return rows;
}
