import { movesLeft, nextMove } from '../../../lib/puzzles/arrows/advice.ts';
import { arrowsRuleMessages } from '../../../lib/puzzles/arrows/rule-messages.ts';
import {
  afterMove,
  BLANK,
  brokenRule,
  type Cells,
  isWon,
} from '../../../lib/puzzles/arrows/rules.ts';
import type { Rules } from '../use-game.ts';
import { messages } from './messages.ts';

export function arrowsRules(start: Cells): Rules<Cells, number> {
  return {
    start,
    refusal(cells, from) {
      const rule = brokenRule(cells, from);
      return rule && arrowsRuleMessages[rule];
    },
    after: afterMove,
    isWon,
    describe: (cells, from) => messages.move(from, cells.indexOf(BLANK)),
    hint(cells) {
      const move = nextMove(cells);
      return { move, text: move === null ? messages.noHint : messages.hint(move) };
    },
    best: () => movesLeft(start),
  };
}
