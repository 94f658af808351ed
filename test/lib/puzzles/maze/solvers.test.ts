import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as library from '../../../../src/lib/entries/maze.ts';
import { searchArgs } from '../../../../src/lib/puzzles/maze/input.ts';
import answers from '../answers.json';
import { SEEDED } from '../stories.ts';

const { afterMove, brokenRule, mazeOfGrid, perfectMaze, scatteredMaze, solveMaze } = library;

test.each(answers.mazes)('$name has the known answers', ({ grid, greedy, dfs, shortest }) => {
  const path = (solver) => solveMaze(mazeOfGrid(grid), { solver }).path;
  expect([path('greedy'), path('dfs')]).toEqual([greedy, dfs]);
  expect([path('bfs')?.length ?? null, path('astar')?.length ?? null]).toEqual([
    shortest,
    shortest,
  ]);
});

/** Relaxes every cell until nothing changes: slow, and nothing like the solvers. */
function distanceOut({ grid, start, exits }) {
  const far = grid.map((row) => row.map(() => Infinity));
  far[start.y][start.x] = 0;
  for (const _ of grid.flat()) {
    for (const [y, row] of grid.entries()) {
      for (const [x, cell] of row.entries()) {
        const around = [far[y][x - 1], far[y][x + 1], far[y - 1]?.[x], far[y + 1]?.[x]];
        if (cell === 0) far[y][x] = Math.min(far[y][x], ...around.map((d) => (d ?? Infinity) + 1));
      }
    }
  }
  return Math.min(...exits.map(({ x, y }) => far[y][x]));
}

test('moves are legal, twins agree, and a path is found exactly when there is one', () => {
  const side = fc.integer({ min: 1, max: 8 });
  const recipes = fc.record({ rows: side, cols: side, seed: fc.nat() });
  const orders = fc.shuffledSubarray([...'rdlu'], { minLength: 4 }).map((order) => order.join(''));
  fc.assert(
    fc.property(
      recipes,
      orders,
      fc.array(fc.nat(), { minLength: 2, maxLength: 4 }),
      (recipe, order, picks) => {
        const { grid } = scatteredMaze(recipe, 0.35);
        const floor = grid.flatMap((row, y) =>
          row.flatMap((cell, x) => (cell === 0 ? [{ x, y }] : [])),
        );
        const [start, ...exits] = picks.map((pick) => floor[pick % floor.length]);
        const maze = { grid, start, exits };
        const distance = distanceOut(maze);
        for (const solver of ['greedy', 'dfs', 'bfs', 'astar']) {
          const { path, outcome } = solveMaze(maze, { solver, order });
          if (solver === 'greedy') expect(outcome).not.toBe('no-path');
          else expect(outcome).toBe(distance === Infinity ? 'no-path' : 'solved');
          if (path === null) continue;
          if (solver === 'bfs' || solver === 'astar') expect(path).toHaveLength(distance);
          let at = start;
          for (const direction of path) {
            expect(brokenRule(maze, at, direction)).toBeNull();
            at = afterMove(at, direction);
          }
          expect(exits).toContainEqual(at);
        }
        const run = (solver) => solver(...searchArgs({ maze, order }));
        expect(run(library.depthFirstRecursive)).toEqual(run(library.depthFirstStack));
        expect(run(library.greedyRecursive)).toEqual(run(library.greedyLoop));
        expect(library.shortestWay(maze)?.length ?? Infinity).toBe(distance);
      },
    ),
    SEEDED,
  );
});

test('by hand, an edge or a wall leaves the player in place', () => {
  const grid = [
    [1, 0],
    [2, 0],
  ];
  const maze = mazeOfGrid(grid);
  expect([...'udr'].map((way) => brokenRule(maze, maze.start, way))).toEqual([
    'edge',
    'wall',
    null,
  ]);
  expect([...'wasd'].map((key) => library.moveByHand(grid, [0, 0], key))).toEqual([
    [0, 0],
    [0, 0],
    [0, 0],
    [1, 0],
  ]);
  expect(grid).toEqual([
    [0, 1],
    [2, 0],
  ]);
});

test('a perfect maze is a tree that reaches its exit, at odd and even sizes', () => {
  for (const [rows, cols] of [
    [1, 1],
    [1, 4],
    [2, 2],
    [7, 7],
    [8, 7],
    [7, 8],
    [10, 12],
  ]) {
    const maze = perfectMaze({ rows, cols, seed: 'tree' });
    const isFloor = (x, y) => Number(maze.grid[y]?.[x] === 0);
    const links = maze.grid.flatMap((row, y) =>
      row.map((_, x) => isFloor(x, y) * (isFloor(x + 1, y) + isFloor(x, y + 1))),
    );
    expect(links.reduce((a, b) => a + b)).toBe(
      maze.grid.flat().filter((cell) => cell === 0).length - 1,
    );
    expect(distanceOut(maze)).toBeLessThan(Infinity);
  }
});

test('a seed gives the maze that it always gave', () => {
  const recipe = { rows: 5, cols: 7, seed: 1 };
  expect(library.mazeToText(perfectMaze(recipe))).toMatchInlineSnapshot(`
    "S#...#.
    .#.#.#.
    .#.#.#.
    .#.#.#.
    ...#..E
    "
  `);
  expect(library.mazeToText(scatteredMaze(recipe))).toMatchInlineSnapshot(`
    "S......
    .#.##..
    .#.....
    .##....
    #.#...E
    "
  `);
  expect(() => perfectMaze({ ...recipe, rows: 1025 })).toThrow(/from 1 to 1,024/);
});

test('the loops solve the largest maze', () => {
  const maze = scatteredMaze({ rows: 1024, cols: 1024, seed: 1 }, 0);
  expect(solveMaze(maze, { solver: 'dfs', order: 'rdlu' }).path).toHaveLength(2046);
  expect(solveMaze(maze, { solver: 'astar' })).toMatchObject({ outcome: 'solved', visited: 2047 });
});
