import type { JSX } from 'preact';
import { mazeBoard, type Tile } from '../../../lib/puzzles/maze/board.ts';
import { isWon, type Maze, type Point, samePoint, WALL } from '../../../lib/puzzles/maze/rules.ts';
import { BoardFrame } from '../../boards/BoardFrame.tsx';
import { middleOf, viewOf } from '../../boards/maze/layout.ts';
import { Tiles } from '../../boards/maze/Tiles.tsx';
import { eachCell } from './distances.ts';
import { messages } from './messages.ts';
import '../../boards/maze/maze.css';
import './paths.css';

interface NumberedMazeProps {
  maze: Maze;
  label: string;
  numberAt(cell: Point): number | null;
  tileAt(cell: Point): Tile;
}

/** A maze with a number written in its cells, and a ring round its start and its exit. */
export function NumberedMaze({ maze, label, numberAt, tileAt }: NumberedMazeProps): JSX.Element {
  const isWall = ({ x, y }: Point): boolean => maze.grid[y][x] === WALL;
  const tile = (x: number, y: number): Tile => (isWall({ x, y }) ? 'wall' : tileAt({ x, y }));
  const board = { ...mazeBoard(maze), tile };
  const words = eachCell(maze, (cell) =>
    isWall(cell) ? messages.wall : String(numberAt(cell) ?? messages.blank),
  );

  function draw(cell: Point): JSX.Element {
    const end = isWon(maze, cell) ? 'exit' : samePoint(cell, maze.start) ? 'start' : null;
    return (
      <g
        class={`paths-cell paths-${end ?? tile(cell.x, cell.y)}`}
        transform={`translate(${middleOf(cell).join(' ')})`}
      >
        {end && <circle r={8} />}
        <text>{numberAt(cell)}</text>
      </g>
    );
  }

  return (
    <div class="paths-numbered">
      <BoardFrame
        puzzle="maze"
        status="playing"
        view={viewOf(board)}
        label={label}
        lines={words.map((cells, y) => messages.row(y, cells))}
      >
        <Tiles board={board} />
        {eachCell(maze, (cell) => !isWall(cell) && draw(cell))}
      </BoardFrame>
      <p>{label}</p>
    </div>
  );
}
