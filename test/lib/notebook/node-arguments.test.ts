import { describe, expect, test } from 'vitest';
import { runCode } from '../../../src/lib/engines/node.ts';
import { returnedBy } from '../../../src/lib/notebook/returned.ts';
import { planNotebook, runCell } from '../../../src/lib/notebook/running.ts';
import { notebookOf } from './notebooks.ts';
import { runLast } from './run-last.ts';

const called = async (language, text, name, ...args) =>
  (await runLast(language, { text, call: { name, args } }))[1];

const REVERSE = {
  python: `class Solution:
    def reverse(self, head: Optional[ListNode]) -> Optional[ListNode]:
        before = None
        while head:
            before, head = ListNode(head.val, before), head.next
        return before`,
  javascript: `/** function ListNode(val, next) { this.val = val } */
/** @param {ListNode} a */
var reverse = function (a) {
  for (before = null; a; a = a.next) before = new ListNode(a.val, before);
  return before;
};`,
  typescript: `class Solution {
  reverse(a: ListNode | null, before: ListNode | null = null) {
    return a ? this.reverse(a.next, new ListNode(a.val, before)) : before;
  }
}`,
};

describe.each(Object.entries(REVERSE))('in %s', (language, text) => {
  const name = language === 'javascript' ? 'reverse' : 'Solution.reverse';

  test('a linked list is typed and read as a list, and building it takes no step', async () => {
    const result = await called(language, text, name, '[1,2,3]');
    expect(returnedBy(result)).toBe('[3, 2, 1]');
    const { recording } = result;
    expect(recording.children(null)).toEqual([0]);
    expect(recording.call(0)).toMatchObject({
      name: expect.stringMatching(/reverse$/),
      startStep: 1,
    });
    expect(recording.positionAt(1)).toEqual({
      file: 'Cell 1',
      line: language === 'javascript' ? 3 : 2,
    });
  });

  test('an empty list is no node', async () => {
    expect(returnedBy(await called(language, text, name, '[]'))).toMatch(/^(None|null)$/);
  });
});

describe.each([
  ['python', 'def right(root):\n    return root.right', 'None'],
  ['javascript', 'const right = (root) => root.right', 'null'],
])('a tree in %s', (language, text, none) => {
  test('is typed level by level, where a missing node has no children', async () => {
    const result = await called(language, text, 'right', '[1,null,2,null,3,4]');
    expect(returnedBy(result)).toBe(`[2, ${none}, 3, 4]`);
  });

  test.each(['[1,null,null,5]', '[null,5]'])('is refused as %s', async (tree) => {
    const { outcome } = await called(language, text, 'right', tree);
    expect(outcome.problem.message).toContain('5 has no parent');
  });
});

test.each([
  [
    'python',
    'class Link:\n  def __init__(self, rest, first):\n    self.rest = rest\n    self.first = first\ndef f(s): return s.rest',
  ],
  [
    'python',
    'class Node:\n  def __init__(self):\n    self.data = self.nxt = None\ndef f(head): return head.nxt',
  ],
  [
    'typescript',
    'class Car { constructor(public load: number, public behind: Car | null) {} }\nfunction f(c: Car) { return c.behind }',
  ],
  [
    'javascript',
    'function ListNode(v) { this.item = v; this.next = null }\nfunction f(head) { return head.next }',
  ],
])('the program’s own node class is used, with no steps in it: %s %j', async (language, text) => {
  const result = await called(language, text, 'f', '[7, 8, 9]');
  expect(returnedBy(result)).toBe('[8, 9]');
  expect(result.inputs.trial.choices).toEqual(['f']);
  expect(result.recording.callCount).toBe(1);
});

test('lists of lists, and a node of a tree by its value', async () => {
  const many = 'def f(lists: List[Optional[ListNode]]): return lists[::-1]';
  expect(returnedBy(await called('python', many, 'f', '[[1,2],[],[3]]'))).toBe(
    '[[3], None, [1, 2]]',
  );
  const within = 'function f(root: TreeNode, p: TreeNode) { return root.left === p }';
  expect(returnedBy(await called('typescript', within, 'f', '[2,1,3]', '1'))).toBe('true');
  const { outcome } = await called('typescript', within, 'f', '[2,1,3]', '9');
  expect(outcome.problem.message).toContain('No node holds 9');
});

test('a list that loops is not written as one that ends', async () => {
  const result = await called(
    'javascript',
    'function f(head) { return head.next = head }',
    'f',
    '[1]',
  );
  expect(returnedBy(result)).toBe('ListNode {val: 1, next: ListNode {…}}');
});

test('Python has LeetCode’s imports and words, and the program’s own names win', async () => {
  const text = `from __future__ import annotations
def gcd(a, b): return "own"
class Solution:
    @cache
    def f(self, a):
        return [*deque(a), heapq.nsmallest(1, [2, inf]), bisect.bisect([1], 2), gcd(1, 2), pow(2, 3, 5)]`;
  const result = await called('python', text, 'Solution.f', '(null, true, "null")');
  expect(returnedBy(result)).toBe("[None, True, 'null', [2], 1, 'own', 3]");
});

test('a class from one of LeetCode’s packages is named', async () => {
  const { outcome } = await called('javascript', 'var f = () => new MinPriorityQueue()', 'f');
  expect(outcome.problem.explanation).toContain('`MinPriorityQueue` comes from a package');
});

test('what a cell printed before its call is still shown', async () => {
  const text = 'console.log("first");\nfunction f(head) { return head.next }';
  expect((await called('javascript', text, 'f', '[1]')).recording.output).toBe('first\n');
});

test.each([
  [
    'python',
    'main.py',
    '#!/usr/bin/env python\nfrom __future__ import annotations\nprint(__name__, input())\n1 / 0',
    '__main__ a\n',
  ],
  [
    'javascript',
    'main.js',
    '#!/usr/bin/env node\n"use strict";\nconsole.log(prompt());\nx = 1',
    'a\n',
  ],
])(
  'a lone cell in %s runs as the file %s, with the notebook’s input',
  async (language, file, text, output) => {
    const plan = planNotebook({ ...notebookOf(language, text), input: 'a\n' }, file).get('1');
    const { recording, outcome } = (await runCell(plan, (run) => runCode(run))).get('1');
    expect(recording.output).toBe(output);
    expect(outcome.problem.position).toMatchObject({ file, line: 4 });
  },
);
