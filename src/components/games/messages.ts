import { counted } from '../../lib/common/counted.ts';

const moves = (count: number): string => counted(count, 'move');

export const messages = {
  count: moves,
  best: (count: number) => `best possible ${count}`,
  undo: 'Undo',
  restart: 'Start again',
  hint: 'Hint',
  solve: 'Solve from here',
  solverTitle: 'Solver',
  closeSolver: 'Close the solver',
  game: 'the game',
  solver: 'the solver',
  made: (move: string) => `${move}.`,
  refused: (rule: string) => `Not allowed. ${rule}`,
  undone: (move: string) => `Undone: ${move}.`,
  nothingToUndo: 'The undo stack is empty: there is no move to take back.',
  won: (count: number, best: number | null) => {
    if (best === null) return `Solved in ${moves(count)}.`;
    return count <= best
      ? `Solved in ${moves(count)}, the fewest possible.`
      : `Solved in ${moves(count)}. It can be done in ${best}.`;
  },
  array: 'The array',
  undoStack: 'The undo stack',
  emptyStack: 'Empty. A move pushes, and Undo pops.',
  below: (count: number) => `and ${count} more below`,
};
