import type { Tile } from '../../../lib/puzzles/maze/board.ts';
import { directionNames } from '../../../lib/puzzles/maze/rule-messages.ts';
import type { Direction, Point } from '../../../lib/puzzles/maze/rules.ts';
import { messages as board, tileNames } from '../../boards/maze/messages.ts';

const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);

export const messages = {
  name: 'Maze game',
  board: 'Maze: walk with W, A, S, D or the arrow keys',
  instructions:
    'Walk to the flag. Use the pad, or choose the maze and press W, A, S, D or the arrow keys.',
  go: (direction: Direction) => `Go ${directionNames[direction]}`,
  move: (direction: Direction, to: Point) =>
    `${capital(directionNames[direction])} to ${board.place(to)}`,
  hint: (direction: Direction) => `Go ${directionNames[direction]}.`,
  noHint: 'There is no path from here to an exit.',
};

export const editorMessages = {
  board: 'Maze editor: the arrow keys move, and Space changes the cell',
  tool: 'What to place',
  tools: { wall: 'Walls', start: 'Start', exit: 'Exit' },
  instructions: {
    wall: 'Tap or drag to build and clear walls, or use the arrow keys and Space.',
    start: 'Choose the cell to start from.',
    exit: 'Choose the cell for the exit.',
  },
  cell: (at: Point, content: Tile | 'start' | 'exit') =>
    `${board.place(at)}: ${content === 'start' || content === 'exit' ? content : tileNames[content]}`,
  keepEnds: 'The start and the exit cannot be walls.',
  keepApart: 'The start and the exit need a cell each.',
};
