import { InputError } from '../../../common/input-error.ts';
import { isCell, pointAt, type RowCol, rowColOf, sizeOf } from '../drawing-terms.ts';
import { MAZE_EXITS } from '../input.ts';
import { directionBetween, FLOOR, type Maze, type Point, samePoint, WALL } from '../rules.ts';
import { type End, notes, optionRefusals, refusals } from './messages.ts';
import type { Layout, Source } from './source.ts';

const WIDEST_GAP = 3;

function chosen(layout: Layout, end: End, at: RowCol): Point {
  const { rows, cols } = sizeOf(layout);
  const fits = (index: number, size: number): boolean =>
    Number.isInteger(index) && index >= 0 && index < size;
  if (!fits(at[0], rows) || !fits(at[1], cols))
    throw new InputError(optionRefusals.outside(end, at, rows, cols));
  const point = pointAt(layout, at);
  if (layout.grid[point.y][point.x] === WALL) throw new InputError(optionRefusals.inWall(end, at));
  return point;
}

/** The places of the outer wall, in reading order. */
export function borderOf(grid: Maze['grid']): Point[] {
  return grid.flatMap((row, y) => {
    const columns = y === 0 || y === grid.length - 1 ? row.keys() : new Set([0, row.length - 1]);
    return [...columns].map((x) => ({ x, y }));
  });
}

/** A cell for each gap in the outer wall that is not already an end. */
function gapsOf(layout: Layout, ends: readonly Point[]): Point[] {
  const { grid, thinWalls } = layout;
  const border = borderOf(grid);
  const open = border.filter(({ x, y }) => grid[y][x] === FLOOR);
  const isEnd = (cell: Point): boolean => ends.some((end) => samePoint(end, cell));
  if (thinWalls) {
    const within = (place: number, size: number): number => Math.max(1, Math.min(place, size - 2));
    const cells = open.map(({ x, y }) => ({
      x: within(x, grid[0].length),
      y: within(y, grid.length),
    }));
    return cells.filter((cell) => !isEnd(cell));
  }
  // In a wall that is otherwise whole, a few open cells side by side are one wide gap.
  const isWalled = open.length <= 2 * WIDEST_GAP && open.length * 4 <= border.length;
  const unmarked = open.filter((cell) => !isEnd(cell));
  if (!isWalled) return unmarked;
  const marked = open.filter(isEnd);
  const widens = (cell: Point, index: number): boolean =>
    [...marked, ...unmarked.slice(0, index)].some((other) => directionBetween(cell, other));
  return unmarked.filter((cell, index) => !widens(cell, index));
}

/** The first or last open cell that is not the other end, if there is one. */
function openCell(layout: Layout, end: End, taken: readonly Point[]): Point | undefined {
  const { grid } = layout;
  const width = grid[0].length;
  const size = width * grid.length;
  for (let i = 0; i < size; i++) {
    const index = end === 'start' ? i : size - 1 - i;
    const cell = { x: index % width, y: Math.floor(index / width) };
    const isOpen = grid[cell.y][cell.x] === FLOOR && isCell(layout, cell);
    if (isOpen && !taken.some((other) => samePoint(other, cell))) return cell;
  }
  return taken[0];
}

function checkMarks(source: Source, layout: Layout, from?: RowCol, to?: RowCol): void {
  const { starts, exits, offsetOf } = layout;
  if (!layout.grid.some((row) => row.includes(FLOOR))) {
    source.refuse(offsetOf({ x: 0, y: 0 }), refusals.noFloor);
  }
  if (starts.length > 1 && !from) {
    const { line, column } = source.placeOf(offsetOf(starts[0]));
    const [a, b] = starts.slice(0, 2).map((start) => rowColOf(layout, start));
    const hint = layout.isBook && starts.length > 2 ? refusals.maybeOneIsWall : '';
    source.refuse(
      offsetOf(starts[1]),
      refusals.twoStarts(`line ${line}, column ${column}`, a, b) + hint,
    );
  }
  if (exits.length > MAZE_EXITS.max && !to) {
    source.refuse(offsetOf(exits[MAZE_EXITS.max]), refusals.tooManyExits);
  }
}

/** Settles the start and the exits: as asked for, else as marked, else by a guess that is noted. */
export function endsOf(
  source: Source,
  layout: Layout,
  from?: RowCol,
  to?: RowCol,
): Pick<Maze, 'start' | 'exits'> {
  checkMarks(source, layout, from, to);
  const { grid, isBook } = layout;
  const starts = from ? [chosen(layout, 'start', from)] : [...layout.starts];
  const exits = to ? [chosen(layout, 'exit', to)] : [...layout.exits];
  const missing = (...lists: (readonly Point[])[]): number =>
    lists.filter((list) => list.length === 0).length;
  if (missing(starts, exits) === 0) return { start: starts[0], exits };
  const gaps = isBook ? [] : gapsOf(layout, [...starts, ...exits]);
  const gapsFit = [missing(starts, exits), missing(layout.starts, layout.exits)].includes(
    gaps.length,
  );

  function guess(end: End, taken: readonly Point[]): Point {
    const isStart = end === 'start';
    const corner = isStart ? { x: 0, y: 0 } : { x: grid[0].length - 1, y: grid.length - 1 };
    if (isBook && grid[corner.y][corner.x] === WALL) {
      source.refuse(layout.offsetOf(corner), refusals.cornerIsWall(end));
    }
    const how = isBook ? 'corner' : gapsFit ? 'gap' : 'open';
    const cell =
      (how === 'gap'
        ? gaps.at(isStart ? 0 : -1)
        : how === 'open' && openCell(layout, end, taken)) || corner;
    source.notes.push(notes[how](end, rowColOf(layout, cell)));
    return cell;
  }

  const start = starts[0] ?? guess('start', exits);
  return { start, exits: exits.length > 0 ? exits : [guess('exit', [start])] };
}
