import { type Maze, mazeOfGrid } from './rules.ts';

/** From a C tutorial on arrays and recursion by 玄道公子; the README has the credit. */
export const BOOK_MAZE: Maze = mazeOfGrid(
  [
    '1020000000',
    '0022220000',
    '0020002000',
    '0000202022',
    '2020002002',
    '0000200002',
    '0200020200',
    '0202000020',
    '0000202000',
    '0000000000',
  ].map((row) => [...row].map(Number)),
);
