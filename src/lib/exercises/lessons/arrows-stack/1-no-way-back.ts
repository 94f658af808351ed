import { legalMoves } from '../../../puzzles/arrows/rules.ts';
import { play } from '../../authoring.ts';
import { opening } from './search.ts';

export default play('Finish the game', ({ random, arrows }) => {
  const cells = opening(random, arrows(2, 4), random.int(2, 4));

  return {
    prompt: `Make the two groups change places. If you reach a dead end, undo: the moves that you
      keep are your stack, and they are your answer.`,
    start: { kind: 'arrows', cells },
    hints: [
      'Arrows never go back, so look one move ahead before each slide.',
      'Two neighbours that point the same way, with others still to pass them, make a wall.',
      'Keep down and up arrows taking turns along the column. Jump whenever you can.',
    ],
    mistakes: () =>
      legalMoves(cells).map((move) => ({
        moves: [move],
        message: 'Undo all the way, and try another first move, as the search would.',
      })),
    worked: `Jump when you can. When you must slide, choose the slide that leaves the two kinds
      taking turns, so that a jump comes next.`,
  };
});
