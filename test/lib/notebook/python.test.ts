import { expect, test } from 'vitest';
import * as arrows from '../../../src/lib/puzzles/arrows/rules.ts';
import * as hanoi from '../../../src/lib/puzzles/hanoi/rules.ts';
import * as maze from '../../../src/lib/puzzles/maze/rules.ts';
import { runLast } from './run-last.ts';
import { testStarters } from './starter-checks.ts';

// Python is slow to start, so all that the notebook asks of it is in this one file.
testStarters('python');

test('a mistake is placed in its cell', async () => {
  const failed = await runLast('python', 'a = [1]\nprint(a)', 'print("own")\nprint(a[5])');
  expect(failed[2].outcome.problem.position).toMatchObject({ file: 'Cell 2', line: 2 });
  expect(failed[2].recording.output).toBe('own\n');
  const unread = await runLast('python', 'a = 1', 'b = (1,', 'print(a)');
  expect(unread[3].blockedBy).toBe('Cell 2');
});

async function inPython(puzzle, expression) {
  const source = `import json\nfrom stackbook.${puzzle} import *\nprint(json.dumps(${expression}))`;
  const result = (await runLast('python', source))[1];
  expect(result.outcome).toEqual({ status: 'done' });
  return JSON.parse(result.recording.output);
}

const json = JSON.stringify;

test('the arrow rules in Python agree with the library', async () => {
  const positions = [arrows.startCells(2), [1, -1, 1, 0, -1], [-1, 0, 1, 1, -1], [-1, -1, 0, 1, 1]];
  const indices = [-1, 0, 1, 2, 3, 4, 5];
  const expression = `[[is_won(c), [broken_rule(c, i) for i in ${json(indices)}],
    [after_move(c, i) for i in legal_moves(c)], moves_needed(2, 3)] for c in ${json(positions)}]`;
  expect(await inPython('arrows', expression)).toEqual(
    positions.map((cells) => [
      arrows.isWon(cells),
      indices.map((index) => arrows.brokenRule(cells, index)),
      arrows.legalMoves(cells).map((index) => arrows.afterMove(cells, index)),
      arrows.movesNeeded(2, 3),
    ]),
  );
});

test('the Hanoi rules in Python agree with the library', async () => {
  const positions = [hanoi.startPegs(3), [[3], [1], [2]], [[], [], [2, 1]]];
  const variants = ['classic', 'neighbours', 'clockwise'];
  const moves = [0, 1, 2].flatMap((from) => [-1, 0, 1, 2].map((to) => [from, to]));
  const expression = `[[is_won(p), [broken_rule(p, m, v) for m in ${json(moves)}],
    [after_move(p, m) for m in legal_moves(p, v)], moves_needed(5), peg_name(2)]
    for p in ${json(positions)} for v in ${json(variants)}]`;
  expect(await inPython('hanoi', expression)).toEqual(
    positions.flatMap((pegs) =>
      variants.map((variant) => [
        hanoi.isWon(pegs),
        moves.map(([from, to]) => hanoi.brokenRule(pegs, { from, to }, variant)),
        hanoi.legalMoves(pegs, variant).map((move) => hanoi.afterMove(pegs, move)),
        31,
        'C',
      ]),
    ),
  );
});

test('the maze rules in Python agree with the library', async () => {
  const grid = [
    [0, 2, 0],
    [0, 1, 0],
  ];
  const points = [0, 1].flatMap((y) => [0, 1, 2].map((x) => [x, y]));
  const expression = `[[m["start"], is_won(m, p), [broken_rule(m, p, d) for d in DIRECTIONS]]
    for m in [maze_of_grid(${json(grid)})] for p in ${json(points)}]`;
  const own = maze.mazeOfGrid(grid);
  expect(await inPython('maze', expression)).toEqual(
    points.map(([x, y]) => [
      [own.start.x, own.start.y],
      maze.isWon(own, { x, y }),
      maze.DIRECTIONS.map((direction) => maze.brokenRule(own, { x, y }, direction)),
    ]),
  );
});
