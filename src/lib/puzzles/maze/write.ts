import { isCell } from './drawing-terms.ts';
import { FLOOR, isWon, type Maze, type Point, WALL } from './rules.ts';

/** Marks a start that is itself an exit, since a cell holds one character. */
export const START_AND_EXIT = '§';

/** Editing can put a wall on a drawing's cell or take a post away, which no drawing can show. */
function isDrawable(maze: Maze): boolean {
  const { grid, start, exits } = maze;
  const isOuter = (x: number, y: number): boolean =>
    x === 0 || y === 0 || y === grid.length - 1 || x === grid[0].length - 1;
  const fits = (cell: number, x: number, y: number): boolean => {
    if (isOuter(x, y) || (x % 2 === 0 && y % 2 === 0)) return cell === WALL;
    return cell === FLOOR || !isCell(maze, { x, y });
  };
  return (
    maze.thinWalls === true &&
    [start, ...exits].every((end) => isCell(maze, end)) &&
    grid.every((row, y) => row.every((cell, x) => fits(cell, x, y)))
  );
}

/** A maze as text. Without a trail, which is drawn in stars, `readMaze` reads it back. */
export function mazeToText(maze: Maze, trail: readonly Point[] = []): string {
  const drawn = isDrawable(maze);
  // Floor is a dot, since editors strip spaces from the ends of lines.
  const rows = maze.grid.map((row, y) =>
    row.map((cell, x): string => {
      if (!drawn) return cell === WALL ? '#' : '.';
      if (x % 2 === 0) return y % 2 === 0 ? '+' : cell === WALL ? '|' : ' ';
      return cell === WALL ? '---' : '   ';
    }),
  );
  const put = ({ x, y }: Point, mark: string): void => {
    rows[y][x] = rows[y][x].length === 1 ? mark : ` ${mark} `;
  };
  for (const place of trail) put(place, '*');
  for (const exit of maze.exits) put(exit, 'E');
  put(maze.start, isWon(maze, maze.start) ? START_AND_EXIT : 'S');
  return rows.map((row) => `${row.join('')}\n`).join('');
}
