import { shortestWay } from '../../../lib/puzzles/maze/advice.ts';
import { mazeRuleMessages } from '../../../lib/puzzles/maze/rule-messages.ts';
import {
  afterMove,
  brokenRule,
  type Direction,
  isWon,
  type Maze,
  type Point,
} from '../../../lib/puzzles/maze/rules.ts';
import type { Rules } from '../use-game.ts';
import { messages } from './messages.ts';

export function mazeRules(maze: Maze): Rules<Point, Direction> {
  return {
    start: maze.start,
    refusal(at, direction) {
      const rule = brokenRule(maze, at, direction);
      return rule && mazeRuleMessages[rule];
    },
    after: afterMove,
    isWon: (at) => isWon(maze, at),
    describe: (at, direction) => messages.move(direction, afterMove(at, direction)),
    hint(at) {
      const move = shortestWay(maze, at)?.[0] ?? null;
      return { move, text: move ? messages.hint(move) : messages.noHint };
    },
    best: () => shortestWay(maze, maze.start)?.length ?? null,
  };
}
