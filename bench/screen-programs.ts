// Programs such as learners bring, one for each kind of picture.

export const mergeSort = `function merge(left, right) {
  const out = [];
  let i = 0, j = 0;
  while (i < left.length && j < right.length) {
    if (left[i] <= right[j]) out.push(left[i++]);
    else out.push(right[j++]);
  }
  return out.concat(left.slice(i), right.slice(j));
}
function sort(items) {
  if (items.length < 2) return items;
  const mid = items.length >> 1;
  return merge(sort(items.slice(0, mid)), sort(items.slice(mid)));
}
console.log(sort([38, 27, 43, 3, 9, 82, 10, 15]));`;

export const searchTree = `class Node {
  constructor(key) {
    this.key = key;
    this.left = null;
    this.right = null;
  }
}
function insert(node, key) {
  if (node === null) return new Node(key);
  if (key < node.key) node.left = insert(node.left, key);
  else node.right = insert(node.right, key);
  return node;
}
let root = null;
for (const key of [50, 30, 70, 20, 40, 60, 80, 35]) root = insert(root, key);`;

export const reversedList = (nodes: number): string => `let head = null;
for (let value = ${nodes}; value > 0; value--) head = { value, next: head };
function reverse(cur) {
  let prev = null;
  while (cur !== null) {
    const next = cur.next;
    cur.next = prev;
    prev = cur;
    cur = next;
  }
  return prev;
}
for (let turn = 0; turn < 3; turn++) head = reverse(head);`;

export const filledTable = (size: number): string => `function paths(size) {
  const table = Array.from({ length: size }, () => Array(size).fill(1));
  for (let row = 1; row < size; row++) {
    for (let col = 1; col < size; col++) {
      table[row][col] = (table[row - 1][col] + table[row][col - 1]) % 997;
    }
  }
  return table[size - 1][size - 1];
}
console.log(paths(${size}));`;
