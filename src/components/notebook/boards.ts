import { interpretArrows } from '../../lib/puzzles/arrows/interpret.ts';
import { interpretHanoi } from '../../lib/puzzles/hanoi/interpret.ts';
import { interpretMaze } from '../../lib/puzzles/maze/interpret.ts';
import { Board as ArrowsBoard } from '../boards/arrows/Board.tsx';
import { Board as HanoiBoard } from '../boards/hanoi/Board.tsx';
import { Board as MazeBoard } from '../boards/maze/Board.tsx';

export const boards = {
  arrows: { interpret: interpretArrows, Board: ArrowsBoard },
  hanoi: { interpret: interpretHanoi, Board: HanoiBoard },
  maze: { interpret: interpretMaze, Board: MazeBoard },
};
