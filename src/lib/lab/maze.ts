import * as v from 'valibot';
import { checkOrder } from '../puzzles/maze/input.ts';
import { DIRECTIONS, FLOOR, type Maze } from '../puzzles/maze/rules.ts';
import type { SolverName } from '../puzzles/maze/solve.ts';
import type { LabLink } from './link.ts';
import { packedMaze, point } from './packed-maze.ts';
import { count, landmark } from './schemas.ts';

/** Each traced solver, and the untraced search that gives the same answer. */
export const SEARCHES = {
  'greedy-loop': 'greedy',
  'greedy-recursive': 'greedy',
  'depth-first-stack': 'dfs',
  'depth-first-recursive': 'dfs',
  'breadth-first': 'bfs',
  'a-star': 'astar',
} as const satisfies Record<string, SolverName>;

export type MazeSolver = keyof typeof SEARCHES;

/** A queue makes no tree of pushes and pops, and the greedy loop keeps no stack at all. */
export const hasTree = (solver: MazeSolver): boolean =>
  SEARCHES[solver] === 'dfs' || solver === 'greedy-recursive';

/** The twin that keeps its own stack, for a recursive solver that has run out of frames. */
export const LOOP_FORMS: Partial<Record<MazeSolver, MazeSolver>> = {
  'greedy-recursive': 'greedy-loop',
  'depth-first-recursive': 'depth-first-stack',
};

/** A 512 × 512 maze with no walls at all. Much more would pass the limit on a run's steps. */
export const MOST_FLOOR_TRACED = 512 * 512;

export function isTraceable({ grid }: Maze): boolean {
  let floor = 0;
  for (const row of grid) for (const cell of row) if (cell === FLOOR) floor++;
  return floor <= MOST_FLOOR_TRACED;
}

const solver = v.picklist(Object.keys(SEARCHES) as MazeSolver[]);

const schema = v.object({
  maze: packedMaze,
  view: v.picklist(['play', 'build', 'solve', 'race']),
  moves: v.array(v.picklist(DIRECTIONS)),
  solver,
  rival: solver,
  order: v.pipe(v.string(), v.transform(checkOrder)),
  /** Where the game handed over to the solver, if it did. */
  from: v.optional(point),
  at: landmark,
  beat: count,
});

export type MazeLinkState = v.InferOutput<typeof schema>;
export type MazeSettings = Omit<MazeLinkState, 'maze'>;

export const mazeLink: LabLink<MazeLinkState> = { lab: 'maze', schema };
