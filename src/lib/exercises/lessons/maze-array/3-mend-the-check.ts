import { FLOOR } from '../../../puzzles/maze/rules.ts';
import { mend, remove, replace, returns } from '../../authoring.ts';

const WIDE = [
  [0, 2, 0],
  [0, 0, 0],
];
const TALL = [
  [0, 0],
  [2, 0],
  [0, 0],
];

const BUGS = [
  {
    edit: replace('grid[y][x]', 'grid[x][y]'),
    misconception: 'index-is-value' as const,
    message: 'Watch which cell it reads. Does x pick the row, or the column?',
  },
  {
    edit: replace({ typescript: 'grid[0].length', python: 'len(grid[0])' }, 'grid.length'),
    misconception: 'index-is-value' as const,
    message: '`grid.length` counts the rows, and this maze is wider than it is tall.',
  },
  {
    edit: replace('y >= grid.length', 'y > grid.length'),
    misconception: 'index-off-by-one' as const,
    message: 'Is there a row whose index is `grid.length`?',
  },
];

export default mend('Right on some mazes', ({ random }) => ({
  prompt: `\`canEnter\` should say whether (x, y) is inside the maze and is not a wall, which is a 2.
    It has one mistake. Check it to find a cell that it gets wrong, and then mend it.`,
  entry: 'canEnter',
  otherNames: ['isOpen', 'canStand', 'mayEnter', 'isWalkable', 'canVisit'],
  solution: {
    typescript: `
      function canEnter(grid, x, y) {
        if (x < 0 || y < 0) return false;
        if (y >= grid.length) return false;
        if (x >= grid[0].length) return false;
        return grid[y][x] !== 2;
      }`,
    python: `
      def can_enter(grid, x, y):
          if x < 0 or y < 0:
              return False
          if y >= len(grid):
              return False
          if x >= len(grid[0]):
              return False
          return grid[y][x] != 2`,
  },
  bug: random.pick(BUGS).edit,
  cases: returns(
    (grid: number[][], x: number, y: number) => grid[y]?.[x] === FLOOR,
    [
      [WIDE, 0, 0],
      [WIDE, 1, 0],
      [WIDE, 2, 1],
      [WIDE, 0, 2],
      [WIDE, 3, 0],
      [WIDE, -1, 0],
      [TALL, 1, -1],
      [TALL, 1, 2],
      [TALL, 2, 0],
    ],
  ),
  hints: [
    'Draw the grid of the failing call, and mark (x, y) on it: x across, y down.',
    'y is measured against the number of rows, and x against the length of one row.',
    'An index that equals the length is already outside. A cell is read row first.',
  ],
  mistakes: [
    ...BUGS,
    {
      edit: remove('x < 0'),
      message: 'A maze has four edges. What stops the walker at the left and at the top?',
    },
  ],
  worked: `y must be from 0 to one less than the number of rows, and x from 0 to one less than the
    length of a row. Only then is it safe to read \`grid[y][x]\`.`,
}));
