import { expect, it } from 'vitest';
import { momentAt } from '../../../src/components/views/moment.ts';
import { readScene } from '../../../src/components/views/shapes/reading.ts';
import { findShapes } from '../../../src/lib/shapes/find-shapes.ts';
import { labelAt } from '../../../src/lib/shapes/structure.ts';
import { trace as tracePython } from '../python/run-python.ts';
import { trace } from '../trace/run-natively.ts';
import { redBlack } from './programs.ts';

/** What the nodes of each colour read at the end, and the names of what is in small type. */
function coloursOf(recording) {
  const step = recording.length - 1;
  const { structures, notes } = findShapes(recording);
  const { marks, columns } = notes[0].at(step, recording.at(step));
  const read = (mark) =>
    structures[0].nodes.flatMap((node) => (mark.has(node) ? labelAt(node, step).text : []));
  return {
    ...Object.fromEntries(marks.map((mark) => [mark.style, read(mark).sort().join('')])),
    small: columns.map(({ name }) => name),
  };
}

it.each([
  ['true', 'false'],
  ['0', '1'],
  ['1', '0'],
  ["'R'", "'B'"],
])('colours a red-black tree in which red is %s and black is %s', (red, black) => {
  const untraced = new Function(`${redBlack(red, black)}
const keysOf = (node, kind) =>
  node ? keysOf(node.a, kind) + (node.kind === kind ? node.key : '') + keysOf(node.b, kind) : '';
return { red: keysOf(root, ONE), black: keysOf(root, TWO) };`);
  expect(coloursOf(trace(redBlack(red, black)))).toEqual({ ...untraced(), small: [] });
});

it('goes by the words, even where the tree breaks the rules', async () => {
  const recording = await tracePython(`from enum import Enum
Shade = Enum("Shade", "BLACK RED")
class N:
    def __init__(self, key, shade, a=None, b=None):
        self.key, self.shade, self.a, self.b = key, shade, a, b
top = N(2, Shade.RED, N(1, Shade.RED), N(3, Shade.BLACK))`);
  expect(coloursOf(recording)).toEqual({ red: '12', black: '3', small: [] });
}, 60_000);

it('gives no colour to a flag that marks the leaves, or to one that breaks the rules', () => {
  const leaves = `const node = (key) => ({ key, isLeaf: true, a: null, b: null });
function put(at, key) {
  if (!at) return node(key);
  at.isLeaf = false;
  at[key < at.key ? 'a' : 'b'] = put(key < at.key ? at.a : at.b, key);
  return at;
}
let top = null;
for (const key of [4, 2, 6, 1, 3, 5, 7]) top = put(top, key);`;
  expect(coloursOf(trace(leaves))).toEqual({ fill: '1357', small: [] });
  const toggled = leaves.replace('at.isLeaf = false', 'at.isLeaf = !at.isLeaf');
  expect(coloursOf(trace(toggled))).not.toHaveProperty('red');
});

it('marks the nodes that a step recoloured', () => {
  const recording = trace(`${redBlack(1, 0)}\nroot.a.kind = ONE;`);
  const step = recording.length - 1;
  const { structures, notes, pointersAt } = findShapes(recording);
  const fit = { structure: structures[0], notes: notes[0] };
  const { hasNewColour } = readScene(fit, step, momentAt(recording, step), pointersAt(step)[0]);
  expect(fit.structure.nodes.filter(hasNewColour).map((node) => labelAt(node, step).text)).toEqual([
    'E',
  ]);
});
