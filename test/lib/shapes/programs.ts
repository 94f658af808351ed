import { seededRandom } from '../../../src/lib/common/random.ts';

export const REVERSAL = (size) => `
let head = null;
for (let v = ${size}; v > 0; v--) head = { v, on: head };
function reverse(cur) {
  let prev = null;
  while (cur) {
    const rest = cur.on;
    cur.on = prev;
    prev = cur;
    cur = rest;
  }
  return prev;
}
head = reverse(head);`;

/** The fields' names say the opposite of what they are. */
export const SEARCH_TREE = `
class Node {
  constructor(key) {
    this.key = key;
    this.right = null;
    this.left = null;
  }
}
function insert(node, key) {
  if (node === null) return new Node(key);
  if (key < node.key) node.right = insert(node.right, key);
  else node.left = insert(node.left, key);
  return node;
}
function remove(node, key) {
  if (key < node.key) node.right = remove(node.right, key);
  else if (key > node.key) node.left = remove(node.left, key);
  else if (!node.right || !node.left) return node.right ?? node.left;
  else {
    let after = node.left;
    while (after.right) after = after.right;
    node.key = after.key;
    node.left = remove(node.left, after.key);
  }
  return node;
}
let root = null;`;

export const grown = (keys) =>
  `${SEARCH_TREE}\nfor (const key of [${keys}]) root = insert(root, key);`;

export const balanced = (keys) => `
const depth = (t) => (t ? t.height : 0);
function mend(t) {
  t.height = 1 + Math.max(depth(t.a), depth(t.b));
  return t;
}
function turn(t, from, to) {
  const top = t[from];
  t[from] = top[to];
  top[to] = mend(t);
  return mend(top);
}
function insert(t, key) {
  if (!t) return { key, a: null, b: null, height: 1 };
  const [near, far] = key < t.key ? ['a', 'b'] : ['b', 'a'];
  t[near] = insert(t[near], key);
  if (depth(t[near]) - depth(t[far]) < 2) return mend(t);
  if (depth(t[near][far]) > depth(t[near][near])) t[near] = turn(t[near], far, near);
  return turn(t, near, far);
}
let root = null;
for (const key of [${keys}]) root = insert(root, key);`;

export const shuffled = (seed, size) =>
  seededRandom(seed).shuffled(Array.from({ length: size }, (_, at) => 10 + at));

/** Links and unlinks nodes at random, with cycles, sharing and garbage, in one statement a line. */
export function tangle(seed, fields) {
  const random = seededRandom(seed);
  const names = ['p', 'q', 'r', 's'];
  const make = (v) => `{ v: ${v}, ${fields.map((field) => `${field}: null`)} }`;
  const lines = [`let ${names.map((name, v) => `${name} = ${make(v)}`)};`, `p.${fields[0]} = q;`];
  for (let v = 4; v < 40; v++) {
    const [x, y, field] = [random.pick(names), random.pick(names), random.pick(fields)];
    const link = `${x}.${field}`;
    lines.push(
      random.pick([
        `${link} = ${y};`,
        `${link} = ${make(v % 9)};`,
        `${link} = null;`,
        `${x} = ${y}.${field} ?? ${x};`,
        `${x} = ${make(v % 9)};`,
      ]),
    );
  }
  return lines.join('\n');
}

/** A connected graph, and its edges as pairs of names. */
export function network(seed, size) {
  const random = seededRandom(seed);
  const names = [...'ABCDEFGHIJKLMNOP'.slice(0, size)];
  const edges = names.slice(1).map((name, at) => [random.pick(names.slice(0, at + 1)), name]);
  for (let more = 0; more < size / 2; more++) {
    const [a, b] = random.shuffled(names).slice(0, 2).sort();
    if (!edges.some(([c, d]) => a === c && b === d)) edges.push([a, b]);
  }
  const text = `
const graph = { ${names.map((name) => `${name}: {}`)} };
${edges.map(([a, b], at) => `graph.${a}.${b} = graph.${b}.${a} = ${at + 1};`).join('\n')}
const seen = new Set();
function visit(here) {
  seen.add(here);
  for (const there in graph[here]) if (!seen.has(there)) visit(there);
}
visit('A');`;
  return { text, edges };
}

/** A B-tree whose nodes hold up to three keys, and split on the way down. */
export const splitting = (keys) => `
function split(parent, at) {
  const full = parent.kids[at];
  const half = { keys: full.keys.splice(2), kids: full.kids.splice(2) };
  parent.keys.splice(at, 0, full.keys.pop());
  parent.kids.splice(at + 1, 0, half);
}
function add(node, key) {
  let at = node.keys.filter((each) => each < key).length;
  if (node.kids.length === 0) return node.keys.splice(at, 0, key);
  if (node.kids[at].keys.length === 3) {
    split(node, at);
    if (key > node.keys[at]) at++;
  }
  add(node.kids[at], key);
}
let root = { keys: [], kids: [] };
for (const key of [${keys}]) {
  if (root.keys.length === 3) {
    root = { keys: [], kids: [root] };
    split(root, 0);
  }
  add(root, key);
}
0;`;

/** A red-black tree whose red links lean left. The names say nothing of colour. */
export const redBlack = (red, black) => `const ONE = ${red}, TWO = ${black};
const is = (node) => node?.kind === ONE;
function turn(node, from, to) {
  const top = node[from];
  node[from] = top[to];
  top[to] = node;
  [top.kind, node.kind] = [node.kind, ONE];
  return top;
}
function put(node, key) {
  if (!node) return { key, a: null, b: null, kind: ONE };
  if (key < node.key) node.a = put(node.a, key);
  else node.b = put(node.b, key);
  if (is(node.b) && !is(node.a)) node = turn(node, 'b', 'a');
  if (is(node.a) && is(node.a.a)) node = turn(node, 'a', 'b');
  if (is(node.a) && is(node.b)) [node.kind, node.a.kind, node.b.kind] = [ONE, TWO, TWO];
  return node;
}
let root = null;
for (const key of 'SEARCHXMPL') {
  root = put(root, key);
  root.kind = TWO;
}`;
