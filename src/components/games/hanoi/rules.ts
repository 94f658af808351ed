import { movesLeft, nextMove } from '../../../lib/puzzles/hanoi/advice.ts';
import { hanoiRuleMessages } from '../../../lib/puzzles/hanoi/rule-messages.ts';
import {
  afterMove,
  brokenRule,
  type HanoiVariant,
  isWon,
  type PegMove,
  type Pegs,
} from '../../../lib/puzzles/hanoi/rules.ts';
import type { Rules } from '../use-game.ts';
import { messages } from './messages.ts';

export function hanoiRules(start: Pegs, goal: number, variant: HanoiVariant): Rules<Pegs, PegMove> {
  return {
    start,
    refusal(pegs, move) {
      const rule = brokenRule(pegs, move, variant);
      return rule && hanoiRuleMessages[rule];
    },
    after: afterMove,
    isWon: (pegs) => isWon(pegs, goal),
    describe: (pegs, move) => messages.move({ ...move, disc: pegs[move.from].at(-1) ?? 0 }),
    hint(pegs) {
      const move = nextMove(pegs, goal, variant);
      return { move, text: move ? messages.hint(move) : messages.noHint };
    },
    best: () => movesLeft(start, goal, variant),
  };
}
