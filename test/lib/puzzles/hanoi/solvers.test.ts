import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as hanoi from '../../../../src/lib/entries/hanoi.ts';
import { moveAfterYears } from '../../../../src/lib/puzzles/hanoi/years.ts';
import answers from '../answers.json';
import { SEEDED } from '../stories.ts';

const {
  afterMove,
  brokenRule,
  hanoiAt,
  movesLeft,
  positionGraph,
  positionId,
  solveHanoi,
  startPegs,
} = hanoi;
const named = ({ disc, from, to }) => ({ disc, from: 'ABC'[from], to: 'ABC'[to] });

test.each(answers.hanoi)('$discs discs take the known moves', ({ discs, moves }) => {
  expect(solveHanoi({ discs }).map(named)).toEqual(moves);
});

test.each([1, 2, 5, 8])('%i discs: legal moves, twins that agree, and the closed form', (discs) => {
  const moves = solveHanoi({ discs });
  expect(moves).toHaveLength(2 ** discs - 1);
  expect(hanoi.movesMadeBy(hanoi.solveOnStack, startPegs(discs))).toEqual(moves);
  let pegs = startPegs(discs);
  moves.forEach((move, index) => {
    expect(brokenRule(pegs, move)).toBeNull();
    pegs = afterMove(pegs, move);
    expect(hanoiAt(discs, index + 1)).toMatchObject({ move, pegs });
  });
  expect(hanoi.isWon(pegs)).toBe(true);
});

test.each(answers.hanoiAt)('move $at of $discs discs is known', ({ discs, at, move, pegs }) => {
  const moment = hanoiAt(discs, at);
  expect(named(moment.move)).toEqual(move);
  expect(moment.pegs).toEqual([pegs.A, pegs.B, pegs.C]);
});

test('a move or a time is read as people type it, and refused past the end', () => {
  expect(hanoiAt(12, ' 1,024 ').move.disc).toBe(11);
  expect(hanoiAt(3, 0)).toEqual({ move: null, pegs: [[3, 2, 1], [], []], calls: [] });
  for (const bad of ['8', '-1', '2.5', '1,0', '', 'x']) {
    expect(() => hanoiAt(3, bad)).toThrow(/whole number from 0 to 7/);
  }
  expect(() => hanoiAt(64, 2 ** 60)).toThrow(/whole number/);
  expect(moveAfterYears('0.5', 64)).toBe(15_778_800n);
  expect(moveAfterYears('2,000', 64)).toBe(63_115_200_000n);
  expect(moveAfterYears('13.8 billion', 64)).toBe(435_494_880_000_000_000n);
  expect(() => moveAfterYears('585 billion', 64)).toThrow(/from 0 to about 584,542,046,09/);
});

test('a refused move names the rule that it breaks', () => {
  const pegs = [[2], [], [1]];
  const rule = (from, to, variant?) => brokenRule(pegs, { from, to }, variant);
  expect([rule(0, 2), rule(1, 0), rule(0, 0), rule(0, 3), rule(2, 0)]).toEqual([
    'larger-on-smaller',
    'empty-peg',
    'same-peg',
    'no-such-peg',
    null,
  ]);
  expect([rule(2, 0, 'neighbours'), rule(2, 1, 'clockwise')]).toEqual([
    'not-neighbours',
    'not-clockwise',
  ]);
});

test('the variants take their known numbers of moves', () => {
  const counts = (pegs, goal, variant) =>
    [1, 2, 3, 4, 5].map((n) => movesLeft(startPegs(n, pegs), goal, variant));
  expect(counts(3, 2, 'neighbours')).toEqual([2, 8, 26, 80, 242]);
  expect(counts(3, 1, 'clockwise')).toEqual([1, 5, 15, 43, 119]);
  expect(counts(4, 3, 'classic')).toEqual([1, 3, 5, 9, 13]);
});

test('the way home is as short as a search of the whole graph finds', () => {
  const { nodes, edges } = positionGraph(5);
  const distances = new Map([[positionId([[], [], [5, 4, 3, 2, 1]]), 0]]);
  for (const [id, distance] of distances) {
    const others = edges.filter((edge) => edge.includes(id)).flat();
    for (const other of others) if (!distances.has(other)) distances.set(other, distance + 1);
  }
  fc.assert(
    fc.property(fc.nat(242), (id) => {
      let { pegs } = nodes[id];
      const moves = solveHanoi({ discs: 5, pegs });
      expect([moves.length, movesLeft(pegs)]).toEqual([distances.get(id), distances.get(id)]);
      expect(hanoi.nextMove(pegs)).toEqual(moves[0] ?? null);
      for (const move of moves) {
        expect(brokenRule(pegs, move)).toBeNull();
        pegs = afterMove(pegs, move);
      }
      expect(hanoi.isWon(pegs)).toBe(true);
    }),
    SEEDED,
  );
});

test('the graph is drawn with every move the same length', () => {
  const { nodes, edges } = positionGraph(4);
  expect([nodes.length, edges.length]).toEqual([81, 120]);
  for (const [a, b] of edges) {
    expect(Math.hypot(nodes[a].x - nodes[b].x, nodes[a].y - nodes[b].y)).toBeCloseTo(1 / 15);
  }
  expect(() => positionGraph(6)).toThrow(/from 1 to 5/);
});
