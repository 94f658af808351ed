import { startCells } from '../../../puzzles/arrows/rules.ts';
import { solveArrows } from '../../../puzzles/arrows/solve.ts';
import { type Case, inTurn, mend, remove, replace } from '../../authoring.ts';
import { arrowCases } from '../../kits/arrows.ts';
import { ADVANCE, solve } from '../arrows-stack/search.ts';

/** Each kind is found on a copy of the bookmark, and the frame's own moves on by one. */
const forget = inTurn(
  replace(ADVANCE, {
    typescript: `while (kind < 3) {
      if (canMove(top.cells, top.blank, kind)) break;
      kind++;
    }
    top.next = top.next + 1`,
    python: `while kind < 3:
            if can_move(top.cells, top.blank, kind): break
            kind += 1
        top.next = top.next + 1`,
  }),
  replace(
    { typescript: 'const kind', python: 'kind = top' },
    { typescript: 'let kind', python: 'kind = top' },
  ),
);

/** A legal solution, found with no more moves than there are positions to try. */
function thriftyCase(down: number, up: number): Case {
  const [legal] = arrowCases([startCells(down, up)]);
  const enough = solveArrows({ down, up }).pushes - 1;
  return {
    ...legal,
    judge(run) {
      const made = run.calls('moved').length;
      const waste = `The solution is right, but the search tries ${made} moves, and ${enough} are enough.`;
      return legal.judge(run) ?? (made > enough ? { message: waste } : null);
    },
  };
}

export default mend('Right, but slow', ({ random }) => ({
  prompt: `This \`solve\` makes no copy of a frame, and yet it searches dead ends again in just the same way.
    Mend it, so that no frame tries a move twice. Keep the kinds in their order.`,
  entry: 'solve',
  otherNames: ['search', 'findMoves', 'backtrack', 'solveArrows', 'findWay'],
  solution: solve,
  bug: forget,
  cases: [
    thriftyCase(1, 1),
    thriftyCase(2, 2),
    thriftyCase(2, 3),
    thriftyCase(3, random.int(1, 3)),
  ],
  hints: [
    'Check it, and find two branches of the tree that are the same. Go to the push of the second.',
    'Compare `kind` with `top.next` just after a move has been chosen.',
    'The frame must carry on from the kind after the one that it pushed.',
  ],
  mistakes: [
    { edit: forget, message: '`kind` may skip ahead, but the frame’s `next` goes up by only one.' },
    {
      edit: remove(ADVANCE),
      message: 'Now the frame’s `next` never changes, so it tries the same kind for ever.',
    },
  ],
  worked: `Set \`top.next\` to \`kind + 1\`. The resume point must record the move that was really made. The
    inner loop may stay or go: the outer one skips illegal kinds by itself.`,
}));
