import type { Direction, MazeRule } from './rules.ts';

export const mazeRuleMessages: Record<MazeRule, string> = {
  edge: 'That is the edge of the maze: there is no cell beyond it.',
  wall: 'A wall is in the way.',
};

export const directionNames: Record<Direction, string> = {
  r: 'right',
  d: 'down',
  l: 'left',
  u: 'up',
};
