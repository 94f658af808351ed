import type { Random } from '../../../common/random.ts';
import type { Maze } from '../../../puzzles/maze/rules.ts';
import { findPath as backtrack } from '../../../puzzles/maze/solvers/depth-first-recursive.ts';
import { findPath as walk } from '../../../puzzles/maze/solvers/greedy-recursive.ts';
import type { Cell } from '../../../puzzles/maze/solvers/grid.ts';
import { VISITED } from '../../../puzzles/maze/solvers/grid.ts';
import { drawUntil, type Program, type Source, withWalls } from '../../authoring.ts';
import { fewestMoves, mazeOfRows, onMaze, scatter } from '../../kits/maze.ts';

export const greedy: Source = {
  typescript: `
    function explore(x, y) {
      grid[y][x] = VISITED;
      path.push([x, y]);
      if (isExit(exits, x, y)) return true;
      for (const direction of order) {
        const [dx, dy] = OFFSETS[direction];
        if (isFree(grid, x + dx, y + dy)) {
          return explore(x + dx, y + dy);
        }
      }
      return false;
    }`,
  python: `
    def explore(x, y):
        grid[y][x] = VISITED
        path.append((x, y))
        if is_exit(exits, x, y):
            return True
        for direction in order:
            dx, dy = OFFSETS[direction]
            if is_free(grid, x + dx, y + dy):
                return explore(x + dx, y + dy)
        return False`,
};

export const depthFirst: Source = {
  typescript: `
    function explore(x, y) {
      grid[y][x] = VISITED;
      path.push([x, y]);
      if (isExit(exits, x, y)) return true;
      for (const direction of order) {
        const [dx, dy] = OFFSETS[direction];
        if (isFree(grid, x + dx, y + dy)) {
          if (explore(x + dx, y + dy)) return true;
        }
      }
      path.pop();
      return false;
    }`,
  python: `
    def explore(x, y):
        grid[y][x] = VISITED
        path.append((x, y))
        if is_exit(exits, x, y):
            return True
        for direction in order:
            dx, dy = OFFSETS[direction]
            if is_free(grid, x + dx, y + dy):
                if explore(x + dx, y + dy):
                    return True
        path.pop()
        return False`,
};

export const ORDER_TRIED = 'It tries right, down, left and up, in that order.';

export function exploring(source: Source, maze: Maze): Program {
  return { source, ...onMaze('explore', maze) };
}

function outcome(solver: typeof walk, maze: Maze): { path: Cell[] | null; visited: number } {
  const grid = maze.grid.map((row) => [...row]);
  const exits = maze.exits.map(({ x, y }): Cell => [x, y]);
  const path = solver(grid, [maze.start.x, maze.start.y], exits, 'rdlu');
  return { path, visited: grid.flat().filter((cell) => cell === VISITED).length };
}

/** What the library's solvers make of a maze, for choosing one that suits an exercise. */
export const greedyOn = (maze: Maze) => outcome(walk, maze);
export const depthFirstOn = (maze: Maze) => outcome(backtrack, maze);

/** Every maze that is this one with one more wall. */
export function withOneWall(maze: Maze): Maze[] {
  return maze.grid
    .flatMap((row, y) => row.map((_, x) => withWalls(maze, [[x, y]])))
    .filter(({ grid }) => grid.join() !== maze.grid.join());
}

export function defeatsGreedy(maze: Maze): boolean {
  return greedyOn(maze).path === null && fewestMoves(maze) !== null;
}

/** Smallest first: a corridor, no way out, a dead end, a climb, and a larger maze. */
export function mazesToTry(random: Random): Maze[] {
  return [
    mazeOfRows('..', '#.'),
    mazeOfRows('..#', '.#.'),
    mazeOfRows('...', '.##', '...'),
    mazeOfRows('.#...', '.#.#.', '...#.'),
    drawUntil(() => scatter(random, 7, 6), defeatsGreedy),
  ];
}
