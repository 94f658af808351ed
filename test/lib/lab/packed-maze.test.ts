import { expect, test } from 'vitest';
import { packMaze, unpackMaze } from '../../../src/lib/lab/packed-maze.ts';
import { scatteredMaze } from '../../../src/lib/puzzles/maze/generate.ts';

// Cells 4 and 5 are walls: the two lowest bits of the second digit.
const packed = {
  kind: 'drawn',
  rows: 3,
  cols: 3,
  walls: '030',
  start: { x: 0, y: 0 },
  exits: [{ x: 2, y: 2 }],
};

test('the digits are cells, row by row and lowest bit first', () => {
  expect(unpackMaze(packed).grid.map((row) => row.join(''))).toEqual(['000', '022', '000']);
});

test('a maze of any shape comes back as it was', () => {
  for (let seed = 0; seed < 40; seed++) {
    const maze = scatteredMaze({ rows: 1 + (seed % 7), cols: 1 + (seed % 9), seed }, 0.5);
    expect(unpackMaze(packMaze(maze))).toEqual(maze);
  }
});

test.each([
  [{ walls: '03' }, 'do not fit'],
  [{ start: { x: 1, y: 1 } }, 'The start is in a wall'],
  [{ exits: [{ x: 3, y: 0 }] }, 'from 0 to 2'],
  [{ exits: [] }, 'The number of exits'],
])('parts that do not fit together are refused: %o', (fields, cause) => {
  expect(() => unpackMaze({ ...packed, ...fields })).toThrow(cause);
});
