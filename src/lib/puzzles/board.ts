import type { ArrowsBoard } from './arrows/board.ts';
import type { HanoiBoard } from './hanoi/board.ts';
import type { MazeBoard } from './maze/board.ts';

export type Board = ArrowsBoard | HanoiBoard | MazeBoard;
export type Puzzle = Board['puzzle'];
