import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { summarise } from '../../../src/lib/sandbox/summary.ts';
import { toPlain } from '../../../src/lib/trace/to-plain.ts';
import { lastOf, shown, stepsOf, trace } from './run-python.ts';

const outline = (recording) =>
  stepsOf(recording).map(({ kind, position }) => `${kind} ${position.line}`);

describe('steps and frames', () => {
  test('a step is a statement, a call or a return', async () => {
    const recording = await trace(
      'def double(n):\n    "Twice."\n    return n * 2\n\nprint(double(4))\n',
    );
    expect(outline(recording)).toEqual([
      'statement 1',
      'statement 5',
      'call 1',
      'statement 3',
      'return 3',
      'end 5',
    ]);
    expect(recording.call(0)).toMatchObject({ name: 'double', args: [4], result: 8 });
    expect(recording.at(4).output).toBe('');
    expect(recording.at(5).output).toBe('8\n');
  });

  test("a loop's head counts each time round, after a continue too", async () => {
    const recording = await trace(
      'for i in range(2):\n    if i == 0: continue\n    pass\nwhile i:\n    i -= 1\n',
    );
    expect(stepsOf(recording).map(({ position }) => position.line)).toEqual([
      1, 2, 1, 2, 3, 1, 4, 5, 4, 5,
    ]);
  });

  test('each frame has its own variables, and a closure shows what it uses', async () => {
    const recording = await trace(`
def outer(n, *rest, key=None):
    total = 0
    def add(k):
        nonlocal total
        total += k * n
    add(2)
    return total
outer(5, 6)`);
    const step = stepsOf(recording).find(({ kind }) => kind === 'return');
    expect(shown(step, step.frame(0).variables)).toEqual({
      n: '5',
      rest: '(6,)',
      key: 'None',
      total: '10',
      add: 'def add',
    });
    expect(shown(step, step.frame(1).variables)).toEqual({ k: '2' });
    expect(shown(step, step.frame(1).captured)).toEqual({ total: '10', n: '5' });
    expect(step.frame(0).position.line).toBe(7);
  });

  test('a generator leaves the stack at each yield, and comes back with its variables', async () => {
    const recording = await trace(`
def inner():
    yield 1
def outer():
    kept = 'here'
    yield from inner()
    yield kept
print(list(outer()))`);
    const calls = Array.from({ length: recording.callCount }, (_, id) => recording.call(id));
    expect(calls.map(({ name, level, result }) => [name, level, result])).toEqual([
      ['outer', 0, 1],
      ['inner', 1, 1],
      ['outer', 0, 'here'],
      ['inner', 1, null],
      ['outer', 0, null],
    ]);
  });

  test('calls a function with arguments, across files', async () => {
    const recording = await trace(
      'from stackbook.rules import twice\nimport queue\ndef solve(items):\n    return [twice(items[0]), queue.NAME]\nif __name__ == "__main__":\n    print("script")\n',
      {
        name: 'solve',
        args: [[21]],
        others: {
          'stackbook/rules.py': 'def twice(n):\n    return 2 * n\n',
          'queue.py': 'NAME = "mine"',
        },
      },
    );
    expect(toPlain(lastOf(recording), lastOf(recording).result)).toEqual([42, 'mine']);
    expect(recording.output).toBe('');
    expect(recording.positionAt(recording.call(1).startStep)).toEqual({
      file: 'stackbook/rules.py',
      line: 1,
    });
  });
});

describe('values', () => {
  test('have private fields as they were written, unless that would mislead', async () => {
    const recording = await trace(`
class A:
    def __init__(self):
        self.__x = 1
class B(A):
    def __init__(self):
        super().__init__()
        self.__x = 2
class C:
    def __init__(self):
        self.__y = 1
plain, both, poked, not_yet = A(), B(), C(), C()
poked.__y = 3
pass`);
    expect(shown(lastOf(recording))).toMatchObject({
      plain: 'A(__x=1)',
      poked: 'C(_C__y=1, __y=3)',
      not_yet: 'C(_C__y=1)',
      both: 'B(_A__x=1, _B__x=2)',
    });
  });

  test('read as Python', async () => {
    const recording = await trace(`
from collections import deque, namedtuple
from enum import Enum
from queue import LifoQueue
class Node:
    __slots__ = ('value', 'next')
    def __init__(self, value):
        self.value = value
        self.next = self
nothing, yes, half, whole, large = None, True, 0.5, 4 / 2, 2 ** 64
pair, table, seen, line = (1, 'a'), {(0, 1): [2]}, {3}, deque([1, 2])
node, point, colour = Node(1), namedtuple('Point', 'x y')(1, 2), Enum('Colour', 'RED').RED
span, pile = range(3), LifoQueue()
pile.put(7)`);
    expect(shown(lastOf(recording))).toMatchObject({
      nothing: 'None',
      yes: 'True',
      half: '0.5',
      whole: '2.0',
      large: '18446744073709551616',
      pair: "(1, 'a')",
      table: '{(0, 1): [2]}',
      seen: '{3}',
      line: 'deque([1, 2])',
      node: 'Node(value=1, next=Node(…))',
      point: 'Point(x=1, y=2)',
      colour: 'Colour.RED',
      span: 'range(0, 3)',
      pile: 'LifoQueue(queue=[7])',
    });
  });

  test('lists that are one list are one object', async () => {
    const last = lastOf(
      await trace('grid = [[0] * 2] * 2\nother = [list(grid[0])]\ngrid[0][1] = 5'),
    );
    const [grid, other] = last.globals.map(({ value }) => last.object(value));
    expect(grid.get(0)).toEqual(grid.get(1));
    expect(grid.get(0)).not.toEqual(other.get(0));
    expect(shown(last).grid).toBe('[[0, 5], [0, 5]]');
  });

  test('lists that the program has dropped are let go, and the rest keep their identity', async () => {
    const recording = await trace(`
import sys
grid, inner = [[0]], {}
for i in range(5000):
    dropped = [inner]
grid[0].append(sys.getrefcount(inner) < 5000)`);
    expect(shown(lastOf(recording)).grid).toBe('[[0, True]]');
  });

  test('reads are seen, from the end and past it', async () => {
    const recording = await trace('a = [5, 6, 7]\nb = a[-1]\nb = a[3]');
    expect(recording.at(2).reads).toMatchObject([{ index: 2, inBounds: true }]);
    expect(recording.at(3).reads).toMatchObject([{ index: 3, inBounds: false }]);
  });

  test('a change to a long collection is recorded as that change alone', async () => {
    const lines = [
      'a.append(1)',
      'a.pop()',
      'a.pop(0)',
      'a[9] = 0',
      'a += [1]',
      'q.popleft()',
      'q.appendleft(1)',
      'd[5] = 1',
      'd[-1] = 1',
      'del d[7]',
      's.add(-1)',
      's.remove(3)',
    ];
    const recording = await trace(
      `from collections import deque\na = list(range(500)); q = deque(a); d = dict.fromkeys(a); s = set(a)\n${lines.join('\n')}`,
    );
    const cells = (step) => step.changes.filter(({ place }) => place.kind === 'cell').length;
    expect(stepsOf(recording).slice(-lines.length).map(cells)).toEqual(lines.map(() => 1));
  });

  test('a linked list of any length is taken in without recursion', async () => {
    const last = lastOf(
      await trace(
        'from functools import reduce\nfrom collections import namedtuple\nchain = reduce(namedtuple("Link", "rest value"), range(5000), None)',
      ),
    );
    expect(last.object(last.globals[0].value).get('value')).toBe(4999);
  });
});

const PROGRAMS = new URL('../../../../shared/programs/', import.meta.url);

test.skipIf(!existsSync(PROGRAMS))(
  'sticky-default.py, from ../shared/programs where that is present',
  async () => {
    const read = (name) => readFileSync(new URL(name, PROGRAMS), 'utf8');
    const {
      file,
      shows: _,
      ...expected
    } = JSON.parse(read('expected.json')).find(({ file }) => file.endsWith('.py'));
    const recording = await trace(read(file));
    expect(summarise(recording)).toMatchObject(expected);
    expect(recording.call(0).args[1]).toEqual(recording.call(1).args[1]);
  },
);
