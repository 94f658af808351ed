import { InputError } from '../../common/input-error.ts';
import { isCell } from './drawing-terms.ts';
import { searchArgs } from './input.ts';
import { directionsAlong, type Maze, type Point, VISITED } from './rules.ts';
import { findPath as astar } from './solvers/a-star.ts';
import { findPath as bfs } from './solvers/breadth-first.ts';
import { findPath as dfs } from './solvers/depth-first-stack.ts';
import { findPath as greedy } from './solvers/greedy-loop.ts';

// The loop forms, since a large maze is deeper than the call stack.
const SOLVERS = { dfs, greedy, bfs, astar };

export type SolverName = keyof typeof SOLVERS;
export const SOLVER_NAMES = Object.keys(SOLVERS) as SolverName[];

export interface SolveOptions {
  readonly solver?: SolverName;
  /** The order in which directions are tried. */
  readonly order?: string;
}

export interface MazeSolution {
  /** The greedy walker is `stuck` when it fails, since it has not looked everywhere. */
  readonly outcome: 'solved' | 'stuck' | 'no-path';
  /** Letters from `rdlu`. Like `visited`, in a wall drawing's own terms. */
  readonly path: string | null;
  /** How many cells were marked. */
  readonly visited: number;
  /** The places on the grid from the start to the exit; empty without a path. */
  readonly trail: readonly Point[];
  /** The solver's copy of the grid, with its marks. */
  readonly marks: Maze['grid'];
}

export function checkSolver(name: string): SolverName {
  const solver = SOLVER_NAMES.find((known) => known === name);
  if (solver) return solver;
  throw new InputError(`The solver must be one of ${SOLVER_NAMES.join(', ')}, not "${name}".`);
}

export function solveMaze(maze: Maze, { solver = 'dfs', order }: SolveOptions = {}): MazeSolution {
  const args = searchArgs({ maze, order });
  const found = SOLVERS[checkSolver(solver)](...args);
  const [marks] = args;
  let visited = 0;
  for (let y = 0; y < marks.length; y++) {
    for (let x = 0; x < marks[y].length; x++) {
      if (marks[y][x] === VISITED && isCell(maze, { x, y })) visited++;
    }
  }
  if (!found) {
    const outcome = solver === 'greedy' ? 'stuck' : 'no-path';
    return { outcome, path: null, visited, trail: [], marks };
  }
  const trail = found.map(([x, y]) => ({ x, y }));
  const moves = directionsAlong(trail).filter((_, i) => isCell(maze, trail[i]));
  return { outcome: 'solved', path: moves.join(''), visited, trail, marks };
}
