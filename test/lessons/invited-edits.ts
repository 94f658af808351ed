// Every change that a lesson or its teacher's guide invites, with what the prose says will happen.
// The expected values were worked out by hand from the puzzles' rules.
import { expect } from 'vitest';
import { mazeOfRows } from '../../src/lib/exercises/kits/maze.ts';

const both = (...replacements) => ({ typescript: replacements, python: replacements });
const NO_MARK = both([/ *grid\[y\]\[x\] = VISITED;?\n/, '']);

const place = ({ x, y }) => `(${x}, ${y})`;
const boards = ({ story }, kind) => story.stepsOf(kind).map((step) => story.boardAt(step));
const walked = (run) => boards(run, 'move').map(({ walker }) => place(walker));
const places = (text) => text.split(' ').map(([x, y]) => place({ x, y }));
const lastBoard = ({ story, last }) => story.boardAt(last);
const ending = ({ sentence, last }) => sentence(last);
const result = ({ recording, last }) => recording.at(last).result;
const steps = ({ last }) => Array.from({ length: last + 1 }, (_, step) => step);
const calls = ({ recording }) =>
  Array.from({ length: recording.callCount }, (_, id) => recording.call(id));

function arrayAtEnd({ recording, last }, array) {
  const snapshot = recording.at(last);
  const plain = (value) =>
    typeof value === 'object'
      ? snapshot
          .object(value)
          .entries()
          .map((entry) => plain(entry.value))
      : value;
  return plain(array);
}

/** With two arrows a side, the blank goes 2 1 3 4 2 0 1 3 2 in the solution that the book finds. */
const MIRRORED_BLANKS = [2, 3, 1, 0, 2, 4, 3, 1, 2];
const blankIn = (label) => label.indexOf('·');

export const INVITED = [
  {
    lesson: 'arrows-array',
    figure: 'eagerOnTwo',
    invitation: 'set both numbers above the player to 2',
    check(run) {
      expect(boards(run, 'move')).toHaveLength(2);
      expect(lastBoard(run).cells).toEqual([0, 1, 1, -1, -1]);
      expect(ending(run)).toContain('unsolved');
    },
  },
  {
    lesson: 'arrows-array',
    figure: 'eagerOnTwo',
    invitation: 'turn `[-2, -1, 1, 2]` into `[-2, 2, -1, 1]`',
    edit: both(['[-2, -1, 1, 2]', '[-2, 2, -1, 1]']),
    check(run) {
      expect(boards(run, 'move').map(({ cells }) => cells.indexOf(0))).toEqual([1, 3, 2, 0, 1]);
      const jump = run.story.stepsOf('move')[1];
      expect(run.sentence(jump)).toBe('The up arrow in cell 3 jumps to cell 1.');
      expect(run.inFrames(jump, 'blank')).toEqual(['1']);
      expect(lastBoard(run).cells).toEqual([-1, 0, 1, 1, -1]);
      expect(ending(run)).toContain('unsolved');
    },
  },
  {
    lesson: 'hanoi-array',
    figure: 'four',
    invitation: 'set Discs to 4 and go to the end',
    check(run) {
      expect(lastBoard(run).pegs).toEqual([[], [4, 3, 2, 1], []]);
      expect([boards(run, 'move').length, run.trouble]).toEqual([15, null]);
      expect(ending(run)).toContain('not every disc is on C');
    },
  },
  {
    lesson: 'hanoi-array',
    figure: 'four',
    invitation: 'make it work for four discs',
    edit: both([/(table, 0, )2([\s\S]*?table, 0, )1/, (_, a, b) => `${a}1${b}2`]),
    check(run) {
      const [first] = run.story.stepsOf('move');
      expect(run.sentence(first)).toBe('Disc 1 moves from A to B.');
      expect(run.inFrames(first, 'b')).toEqual(['1']);
      expect(lastBoard(run).pegs).toEqual([[], [], [4, 3, 2, 1]]);
      expect(ending(run)).toBe('Solved in 15 moves.');
    },
  },
  {
    lesson: 'maze-array',
    figure: 'walk',
    invitation: 'delete the check for a wall',
    edit: both([/ *if \(?grid\[y\]\[x\] ===? WALL\W+return false;?/i, '']),
    check(run) {
      const { step } = run.trouble;
      expect(run.sentence(step)).toBe('Move right to (2, 0). Illegal: (2, 0) is a wall.');
      expect(run.story.boardAt(step)).toMatchObject({ walker: { x: 2, y: 0 }, status: 'illegal' });
      expect([run.inFrames(step, 'x'), run.inFrames(step, 'y')]).toEqual([['2'], ['0']]);
      expect(walked(run)).toEqual(places('10 20 21 31 41 42'));
      expect(ending(run)).toContain('broke the rules');
    },
  },
  {
    lesson: 'maze-array',
    figure: 'walk',
    invitation: 'block the route',
    input: { maze: mazeOfRows('..#..', '#.#.#', '..#..') },
    check(run) {
      expect(walked(run)).toEqual(places('10 11 12'));
      expect(ending(run)).toBe('The walk has ended at (1, 2), which is not the exit.');
    },
  },
  ...[{ input: { pushes: 3, pops: 4 }, error: 'Underflow' }, { input: { pushes: 3, pops: 3 } }].map(
    ({ input, error }) => ({
      lesson: 'hanoi-stack',
      figure: 'guarded',
      invitation: error
        ? 'make it underflow instead'
        : 'the most pushes and pops that it can survive',
      input,
      check(run) {
        expect(run.trouble?.text).toEqual(error && expect.stringContaining(error));
        expect(calls(run).filter(({ name }) => name === 'pop')).toHaveLength(input.pops);
      },
    }),
  ),
  {
    lesson: 'hanoi-stack',
    figure: 'undo',
    invitation: 'add the four moves that finish it',
    edit: both(['move(c, b)', '$&; move(a, c); move(b, a); move(b, c); move(a, c)']),
    check(run) {
      expect(lastBoard(run).pegs).toEqual([[], [], [3, 2, 1]]);
      expect(run.items(run.last)).toEqual(['A→C', 'A→B', 'C→B', 'A→C', 'B→A', 'B→C', 'A→C']);
      expect(run.sentence(run.story.stepsOf('push').at(-1))).toBe(
        'Push a note of a move from A to C.',
      );
      // Seven moves stand, and two more were made and taken back.
      expect(ending(run)).toBe('Solved in 11 moves.');
    },
  },
  {
    lesson: 'hanoi-stack',
    figure: 'undo',
    invitation: 'a run of undos that is longer than the history',
    edit: both(['move(c, b)', `$&${'; undo()'.repeat(5)}`]),
    check(run) {
      const pops = run.story.stepsOf('pop');
      expect(pops).toHaveLength(5);
      expect(run.sentence(pops[4])).toBe('Pop the note of the move from A to C.');
      expect([run.trouble, run.items(run.last)]).toEqual([null, []]);
      expect(lastBoard(run).pegs).toEqual([[3, 2, 1], [], []]);
      const { startStep, endStep } = calls(run).at(-1);
      expect(run.sentence(startStep + 1)).toMatch(/(asks whether|tests) `.*history/);
      expect(run.sentence(endStep)).toContain('`undo()` is finished');
    },
  },
  {
    lesson: 'arrows-stack',
    figure: 'search',
    invitation: 'change `kind = top.next` to `kind = 3 - top.next`',
    input: { down: 2, up: 2 },
    edit: both(
      ['kind = top.next', 'kind = 3 - top.next'],
      ['top.next = kind + 1', 'top.next += 1'],
    ),
    check(run) {
      const [first] = run.story.stepsOf('move');
      expect(run.sentence(first)).toContain('The up arrow in cell 3 slides to cell 2.');
      const pops = run.story.stepsOf('pop');
      expect(run.sentence(pops[0])).toBe('Pop, and try kind 1 from the frame below.');
      // Whatever kind a pop announces is the kind that the program goes on to try.
      for (const pop of pops) {
        const kind = /try kind (\d)/.exec(run.sentence(pop))?.[1];
        const tried = calls(run).find(
          ({ name, startStep }) => startStep > pop && /^can_?move$/i.test(name),
        );
        const popsFirst = pops.some((other) => other > pop && other < tried.startStep);
        expect(kind).toBe(popsFirst ? undefined : String(tried.args[2]));
      }
      expect(run.items(run.last).map(blankIn)).toEqual(MIRRORED_BLANKS);
      expect(lastBoard(run).cells).toEqual([-1, -1, 0, 1, 1]);
      expect(ending(run)).toBe('Solved in 8 moves.');
    },
  },
  {
    lesson: 'maze-stack',
    figure: 'search',
    invitation: 'delete the line that marks a cell as visited',
    edit: NO_MARK,
    check(run) {
      expect(walked(run).slice(0, 12)).toEqual(places('10 20 30 40 41 51 61 62 61 62 61 62'));
      for (const push of run.story.stepsOf('push')) {
        const { to, label } = run.story.containerAt(push);
        expect(place(run.story.boardAt(push).walker)).toBe(label(to - 1));
      }
      expect(run.sentence(run.story.stepsOf('move')[8])).toBe(
        'Push (6, 1). Move up to (6, 1) again: it is not marked as visited.',
      );
      expect(run.story.stepsOf('pop')).toEqual([]);
      expect(run.trouble.text).toContain('was still going');
    },
  },
  {
    lesson: 'maze-stack',
    figure: 'search',
    invitation: 'wall off the exit',
    input: { maze: mazeOfRows('.....#.', '.#.#...', '.#.#.#.', '...####', '.#...#.') },
    check(run) {
      expect(run.items(run.last)).toEqual([]);
      // The maze has 23 open cells, and only the exit is out of reach.
      expect(lastBoard(run)).toMatchObject({ status: 'no-path', visited: 22 });
      expect(ending(run)).toContain('No path');
    },
  },
  {
    lesson: 'first-recursion',
    figure: 'countdown',
    invitation: 'move the line that prints to below the call',
    edit: both([/^(.*(?:log|print)\(n\).*\n)(.*\n)/m, '$2$1']),
    check(run) {
      expect(run.recording.output).toBe('1\n2\n3\n');
      const first = steps(run).find((step) => run.recording.at(step).output);
      expect(run.inFrames(first, 'n')).toEqual(['3', '2', '1']);
      expect(run.sentence(first)).toMatch(
        /\(1\)` reaches its end, and gives back `(undefined|None)`/,
      );
    },
  },
  {
    lesson: 'first-recursion',
    figure: 'countdown',
    invitation: 'if you start it at -1',
    input: { n: -1 },
    check(run) {
      expect(run.inFrames(run.last, 'n').at(-1)).toBe('-1000');
      expect(ending(run)).toContain('ran out of room');
      expect(run.trouble.text).toContain('further and further below 0');
    },
  },
  {
    lesson: 'first-recursion',
    figure: 'sum',
    invitation: 'Delete the last `return` of the sum',
    edit: both(['return n + rest', 'n + rest']),
    check(run) {
      const nothing = run.language === 'python' ? 'None' : 'undefined';
      const { endStep } = calls(run).find(({ args }) => args[0] === 1);
      expect(run.sentence(endStep)).toContain(`reaches its end, and gives back \`${nothing}\``);
      expect(run.inFrames(endStep + 1, 'rest')).toEqual([nothing]);
    },
  },
  {
    lesson: 'hanoi-recursion',
    figure: 'three',
    invitation: 'in the first of the two recursive calls',
    edit: both([/(count - 1, \w+), spare, (\w+)/, '$1, $2, spare']),
    check(run) {
      const { step } = run.trouble;
      expect(run.sentence(step)).toBe(
        'Disc 2 moves from A to C. Illegal: disc 2 is on disc 1, which is smaller.',
      );
      expect(run.story.boardAt(step)).toMatchObject({ pegs: [[3], [], [1, 2]], status: 'illegal' });
      expect(run.inFrames(step, 'count')).toEqual(['3', '2']);
      expect(run.inFrames(step, 'spare')).toEqual(['B', 'B']);
    },
  },
  {
    lesson: 'hanoi-recursion',
    figure: 'three',
    invitation: 'Change the base case to 1',
    edit: both([/(count ===?) 0/, '$1 1']),
    check(run) {
      expect(boards(run, 'move').map(({ move }) => move.disc)).toEqual([1, 2, 1]);
      expect(lastBoard(run).pegs).toEqual([[3], [], [2, 1]]);
      expect(ending(run)).toContain('not every disc is on C');
    },
  },
  {
    lesson: 'maze-recursion',
    figure: 'search',
    invitation: 'Seal off the exit',
    input: { maze: mazeOfRows('.....', '#.##.', '...#.', '.####', '...#.') },
    check(run) {
      expect(lastBoard(run)).toMatchObject({ status: 'no-path', visited: 15 });
      expect(ending(run)).toContain('No path');
    },
  },
  {
    lesson: 'maze-recursion',
    figure: 'search',
    invitation: 'Take away the wall at (0, 1)',
    input: { maze: mazeOfRows('.....', '..##.', '...#.', '.####', '.....') },
    check(run) {
      const [solved] = run.story.stepsOf('solved');
      expect(lastBoard(run).trail().map(place)).toEqual(places('00 10 11 12 02 03 04 14 24 34 44'));
      expect(run.inFrames(solved, 'x').join('')).toBe('01110001234');
      expect(ending(run)).toContain('Out in 10 moves');
    },
  },
  {
    lesson: 'maze-recursion',
    figure: 'search',
    invitation: 'delete the line that marks the cell',
    edit: NO_MARK,
    check(run) {
      const moves = run.story.stepsOf('move');
      expect(walked(run).slice(0, 10)).toEqual(places('10 20 30 40 41 42 41 42 41 42'));
      for (const step of [...moves.slice(0, 20), moves.at(-1)]) {
        const [x, y] = ['x', 'y'].map((name) => run.inFrames(step, name).at(-1));
        expect(place(run.story.boardAt(step).walker)).toBe(place({ x, y }));
      }
      expect(run.sentence(moves[6])).toBe('Move up to (4, 1) again: it is not marked as visited.');
      expect(run.story.stepsOf('solved')).toEqual([]);
      expect(ending(run)).toContain('ran out of room');
      expect(run.trouble.text).toMatch(
        /same arguments keep coming back, as in `explore\(4, [12]\)`/,
      );
    },
  },
  {
    lesson: 'arrows-recursion',
    figure: 'two',
    invitation: 'take its kinds from `[3, 2, 1, 0]`',
    edit: {
      typescript: [[/let kind = 0.*\+\+/, 'const kind of [3, 2, 1, 0]']],
      python: [['range(len(OFFSETS))', '[3, 2, 1, 0]']],
    },
    check(run) {
      const [first] = run.story.stepsOf('move');
      expect(run.sentence(first)).toContain('The up arrow in cell 3 slides to cell 2.');
      const [solved] = run.story.stepsOf('solved');
      expect(run.inFrames(solved, 'blank').map(Number)).toEqual(MIRRORED_BLANKS);
      expect(arrayAtEnd(run, result(run))).toEqual(MIRRORED_BLANKS);
      expect(lastBoard(run).cells).toEqual([-1, -1, 0, 1, 1]);
      expect(ending(run)).toBe('Solved in 8 moves.');
    },
  },
  {
    lesson: 'counting-calls',
    figure: 'memo',
    invitation: 'delete the line that writes to the memo',
    input: { n: 15 },
    edit: both([/ *memo(\.set\(n, |\[n\] = )answer.*\n/, '']),
    check(run) {
      // With no memo, fib(n) makes 2 fib(n + 1) - 1 calls, and fib(16) is 987.
      expect(run.recording.callCount).toBe(2 * 987 - 1);
      expect(run.recording.deepestBy(run.last)).toBe(15);
      expect(ending(run)).toContain('`610`');
    },
  },
  {
    lesson: 'shortest-paths',
    figure: 'queue',
    invitation: 'turn the queue back into a stack',
    edit: {
      typescript: [
        ['queue[front]', 'queue.pop()'],
        ['front++;', ''],
      ],
      python: [['popleft', 'pop']],
    },
    check(run) {
      const { story } = run;
      // The item that is marked as the next to leave is the one that does.
      for (const pop of story.stepsOf('pop')) {
        const { kind, next, label } = story.containerAt(pop - 1);
        expect(kind).toBe('stack');
        expect(place(story.boardAt(pop).walker)).toBe(label(next));
        expect(run.sentence(pop)).toContain(`Pop ${label(next)}, the newest cell`);
      }
      expect(walked(run).slice(0, 5)).toEqual(places('12 11 10 00 20'));
      expect(lastBoard(run).status).toBe('solved');
      expect(lastBoard(run).moves).toBeGreaterThan(8);
      expect(lastBoard(run).trail()).toHaveLength(
        run.recording.at(run.last).object(result(run)).size,
      );
    },
  },
  {
    lesson: 'bug-hunt',
    figure: 'edge',
    invitation: 'Changing the 1 in this guard to a 2',
    input: { cells: [1, 0, -1] },
    edit: both(['blank + 1 <', 'blank + 2 <']),
    check(run) {
      // The up arrow can slide, and is no longer counted.
      expect(run.trouble).toBe(null);
      expect(ending(run)).toContain('`0`');
    },
  },
  {
    lesson: 'bug-hunt',
    figure: 'stuck',
    invitation: 'Return at once only if the call gives',
    edit: {
      typescript: [[/return (hasPath\(.*\));/, 'if ($1) return true;']],
      python: [[/return (has_path\(.*\))/, 'if $1: return True']],
    },
    check(run) {
      const { startStep } = calls(run).at(-1);
      expect(run.inFrames(startStep, 'x').join('')).toBe('00012');
      expect(run.inFrames(startStep, 'y').join('')).toBe('01222');
      expect(run.inFrames(startStep, 'way')[0]).toBe('1');
      expect(ending(run)).toMatch(/`true`/i);
    },
  },
  {
    lesson: 'bug-hunt',
    figure: 'wall',
    invitation: 'skip the key if `grid[ny][nx]` is 2',
    edit: {
      typescript: [['const held', 'if (grid[ny][nx] === 2) continue;\n$&']],
      python: [[/( +)held =/, '$1if grid[ny][nx] == 2: continue\n$&']],
    },
    check(run) {
      const [{ args, endStep }] = calls(run);
      expect(arrayAtEnd(run, args[0])).toEqual([
        [0, 0, 1],
        [0, 2, 0],
        [0, 0, 0],
      ]);
      expect(run.sentence(endStep)).toContain('reaches its end');
    },
  },
];
