import type { Direction, Point } from '../../../lib/puzzles/maze/rules.ts';

export const messages = {
  legend: 'Choose a numbered cell. The numbers count the calls.',
  cell: (call: number, { x, y }: Point) => `Call ${call}, at (${x}, ${y})`,
  stack: 'The call stack as the walker arrives, top frame first',
  arrows: { r: '→', d: '↓', l: '←', u: '↑' } satisfies Record<Direction, string>,
  ways: { dead: 'no good', waiting: 'being tried', untried: 'not tried yet' },
};
