import type { JSX } from 'preact';
import type { MazeBoard, Tile } from '../../../lib/puzzles/maze/board.ts';
import { CELL, hasAxes, RIM } from './layout.ts';

// Each is drawn from a cell's top left corner. A round stroke gives the square its soft corners.
const SQUARE = 'm3 3h14v14h-14z';
const MARKS: Partial<Record<Tile, string>> = {
  visited: 'm10 10h.01',
  dead: 'm7 7l6 6m0-6l-6 6',
  waiting: 'm8 7v6m4-6v6',
  junk: 'm10 5v6m0 4v.01',
};

/** A small maze's tray and cells: one path for each kind of tile, however many there are. */
export function Tiles({ board }: { board: MazeBoard }): JSX.Element {
  const corners: Partial<Record<Tile, string[]>> = {};
  for (let y = 0; y < board.height; y++) {
    for (let x = 0; x < board.width; x++) {
      const tile = board.tile(x, y);
      corners[tile] ??= [];
      corners[tile].push(`M${x * CELL} ${y * CELL}`);
    }
  }
  const each = (tile: Tile, shape: string): string =>
    corners[tile]?.map((at) => at + shape).join('') ?? '';
  const floor = { width: board.width * CELL, height: board.height * CELL };
  const tray = { x: -RIM, y: -RIM, width: floor.width + 2 * RIM, rx: 7 };
  const axis = (count: number, place: (along: number) => { x: number; y: number }): JSX.Element[] =>
    Array.from({ length: hasAxes(board) ? count : 0 }, (_, index) => (
      <text key={index} class="board-index" font-size={8.5} {...place((index + 0.5) * CELL)}>
        {index}
      </text>
    ));

  return (
    <>
      <rect class="board-wood-edge" {...tray} height={floor.height + 2.5 * RIM} />
      <rect class="board-wood" {...tray} height={floor.height + 2 * RIM} />
      <rect class="maze-grout" {...floor} rx={3} />
      {axis(board.width, (x) => ({ x, y: -RIM - 7 }))}
      {axis(board.height, (y) => ({ x: -RIM - 7, y }))}
      {(Object.keys(corners) as Tile[]).sort().map((tile) => (
        <g key={tile} class={`maze-${tile}`}>
          <path class="maze-tile" d={each(tile, SQUARE)} />
          {tile === 'wall' && (
            <path class="maze-tile maze-wall-top" d={each(tile, 'm4 4h12v9.5h-12z')} />
          )}
          {MARKS[tile] && <path class="maze-mark" d={each(tile, MARKS[tile])} />}
        </g>
      ))}
    </>
  );
}
