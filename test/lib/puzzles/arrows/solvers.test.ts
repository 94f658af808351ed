import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as arrows from '../../../../src/lib/entries/arrows.ts';
import answers from '../answers.json';
import { SEEDED } from '../stories.ts';

const { afterMove, brokenRule, legalMoves, solveArrows, startCells, wholeTree } = arrows;
const side = fc.integer({ min: 1, max: 6 });

test.each(answers.arrows)('$down against $up has the known answer', ({ down, up, ...answer }) => {
  expect(solveArrows({ down, up })).toMatchObject(answer);
});

test('pushes and whole trees have their known sizes', () => {
  expect([6, 7, 8, 12].map((down) => solveArrows({ down }).pushes)).toEqual([
    425, 864, 1800, 28787,
  ]);
  const trees = [1, 2, 3, 4, 5, 8].map((n) => wholeTree(startCells(n)));
  expect(trees.map((tree) => tree.nodes.length)).toEqual([7, 31, 101, 271, 653, 6683]);
  expect(trees.map((tree) => tree.solutions.length)).toEqual([2, 2, 2, 2, 2, 2]);
  expect([2, 3, 4].map((up) => wholeTree(startCells(1, up)).solutions.length)).toEqual([3, 5, 8]);
});

test('the whole tree is in the order of the pushes', () => {
  const tree = wholeTree(startCells(3));
  expect(tree.solutions[0] + 1).toBe(answers.arrows[2].pushes);
  expect(tree.movesTo(tree.solutions[0])).toEqual(answers.arrows[2].blanks.slice(1));
  expect(tree.cellsAt(tree.solutions[1])).toEqual([-1, -1, -1, 0, 1, 1, 1]);
  expect(tree.nodes.filter((node) => node.wins)).toHaveLength(1 + 2 * 15);
});

test('every move is legal, the twins agree, and a solution takes mn + m + n moves', () => {
  fc.assert(
    fc.property(side, side, (down, up) => {
      const { blanks } = solveArrows({ down, up });
      let cells = startCells(down, up);
      expect(arrows.searchRecursively(cells, down)).toEqual(blanks);
      for (const from of blanks.slice(1)) {
        expect(brokenRule(cells, from)).toBeNull();
        cells = afterMove(cells, from);
      }
      expect(cells).toEqual(startCells(down, up).reverse());
      expect(blanks.length - 1).toBe(arrows.movesNeeded(down, up));
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test('a refused move names the rule that it breaks', () => {
  const cells = [1, 1, 1, 0, 1, -1, -1];
  expect([0, 1, 2, 3, 4, 5, 9].map((from) => brokenRule(cells, from))).toEqual([
    'too-far',
    'jumps-own-kind',
    null,
    'no-arrow',
    'backwards',
    null,
    'no-arrow',
  ]);
  expect(legalMoves(cells)).toEqual([2, 5]);
});

test('a game is lost at the first move that leaves every solution', () => {
  fc.assert(
    fc.property(side, side, fc.array(fc.nat(3), { maxLength: 12 }), (down, up, choices) => {
      const start = startCells(Math.min(down, 4), Math.min(up, 4));
      const tree = wholeTree(start);
      const line = [tree.nodes[0]];
      for (const choice of choices) {
        const { children } = line.at(-1);
        if (children.length > 0) line.push(tree.nodes[children[choice % children.length]]);
      }
      const lost = line.findIndex((node) => !node.wins);
      const last = line.at(-1);
      expect(arrows.lostAt(start, tree.movesTo(last.id))).toBe(lost < 0 ? null : lost);
      const winning = last.children.map((id) => tree.nodes[id]).find((node) => node.wins);
      expect(arrows.nextMove(tree.cellsAt(last.id))).toBe(winning?.move ?? null);
    }),
    { ...SEEDED, numRuns: 60 },
  );
});
