import { expect, test } from 'vitest';
import {
  cellsBetween,
  resized,
  withCells,
  withEnd,
} from '../../../../src/lib/puzzles/maze/edit.ts';
import { mazeOfGrid, WALL } from '../../../../src/lib/puzzles/maze/rules.ts';
import { mazeToText } from '../../../../src/lib/puzzles/maze/write.ts';

const maze = mazeOfGrid(['100', '022', '000'].map((row) => [...row].map(Number)));
const drawn = (edited) => mazeToText(edited).trim().split('\n');

test('a stroke walls every cell that it crosses, but no end and nothing outside', () => {
  const stroke = cellsBetween({ x: 0, y: -1 }, { x: 0, y: 3 });
  expect(drawn(withCells(maze, stroke, WALL))).toEqual(['S..', '###', '#.E']);
  expect(drawn(maze)).toEqual(['S..', '.##', '..E']);
});

test('an end that is put on a wall clears it', () => {
  expect(drawn(withEnd(maze, 'start', { x: 1, y: 1 }))).toEqual(['...', '.S#', '..E']);
});

test('resizing keeps the walls, and the exit keeps to its corner', () => {
  expect(drawn(resized(maze, 3, 5))).toEqual(['S....', '.##..', '....E']);
  expect(drawn(resized(maze, 2, 3))).toEqual(['S..', '.#E']);
});
