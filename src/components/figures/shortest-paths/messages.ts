import { counted } from '../../../lib/common/counted.ts';

export const messages = {
  row: (y: number, cells: readonly string[]) => `Row ${y}: ${cells.join(', ')}`,
  wall: 'wall',
  blank: 'blank',
  ripples: {
    legend: 'Moves',
    ring: (cells: number, moves: number) =>
      `${counted(cells, 'cell')} at exactly ${counted(moves, 'move')}`,
    withExit: ', and one is the exit',
  },
  totals: {
    legend: 'Show',
    moves: ['Moves', 'The fewest moves from the start, going round the walls.'],
    guess: ['Guess', 'The moves still to go, if there were no walls.'],
    total: ['Total', 'The two added up. A* takes only the shaded cells.'],
  },
  finishes: {
    legend: 'Maze',
    names: {
      'maze/depth-first-stack': 'Depth-first',
      'maze/breadth-first': 'Breadth-first',
      'maze/a-star': 'A*',
    },
    moves: (moves: number) => counted(moves, 'move'),
    visited: (cells: number) => `${counted(cells, 'cell')} visited`,
  },
};
