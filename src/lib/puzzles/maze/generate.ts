import { InputError } from '../../common/input-error.ts';
import { seededRandom } from '../../common/random.ts';
import { checkWhole } from '../check-whole.ts';
import { MAZE_SIDE } from './input.ts';
import { afterMove, DIRECTIONS, FLOOR, type Maze, type Point, WALL } from './rules.ts';

/** The same recipe gives the same maze for ever: links and assignments depend on it. */
export interface Recipe {
  readonly rows: number;
  readonly cols: number;
  readonly seed: number | string;
}

function filled({ rows, cols }: Recipe, cell: () => number): number[][] {
  checkWhole(rows, 'The number of rows', MAZE_SIDE);
  checkWhole(cols, 'The number of columns', MAZE_SIDE);
  return Array.from({ length: rows }, () => Array.from({ length: cols }, cell));
}

function cornerToCorner(grid: number[][]): Maze {
  const exit = { x: grid[0].length - 1, y: grid.length - 1 };
  grid[0][0] = grid[exit.y][exit.x] = FLOOR;
  return { grid, start: { x: 0, y: 0 }, exits: [exit] };
}

/** Exactly one way between any two floor cells. */
export function perfectMaze(recipe: Recipe): Maze {
  const random = seededRandom(recipe.seed);
  const grid = filled(recipe, () => WALL);
  const stack: Point[] = [{ x: 0, y: 0 }];
  grid[0][0] = FLOOR;
  while (stack.length > 0) {
    const here = stack[stack.length - 1];
    const ways = DIRECTIONS.map((direction) => {
      const door = afterMove(here, direction);
      return [door, afterMove(door, direction)];
    }).filter(([, room]) => grid[room.y]?.[room.x] === WALL);
    if (ways.length === 0) {
      stack.pop();
      continue;
    }
    const [door, room] = random.pick(ways);
    grid[door.y][door.x] = grid[room.y][room.x] = FLOOR;
    stack.push(room);
  }
  // Rooms are at even places, so with two even sides the corner needs a door of its own.
  const { rows, cols } = recipe;
  if (rows % 2 === 0 && cols % 2 === 0) grid[rows - 2][cols - 1] = FLOOR;
  return cornerToCorner(grid);
}

/** Each cell is a wall with the chance given, so there may be no path. */
export function scatteredMaze(recipe: Recipe, walls = 0.26): Maze {
  if (!(walls >= 0 && walls <= 1)) {
    throw new InputError(`The share of walls must be from 0 to 1, not ${walls}.`);
  }
  const random = seededRandom(recipe.seed);
  return cornerToCorner(filled(recipe, () => (random.fraction() < walls ? WALL : FLOOR)));
}
