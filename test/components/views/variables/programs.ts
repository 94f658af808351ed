// The names say nothing of what they are for, since the panel must not go by names.
export const SEARCH = `function find(xs, wanted) {
  let p = 0, q = xs.length - 1, tries = 0;
  while (p <= q) {
    const r = (p + q) >> 1;
    tries++;
    if (xs[r] === wanted) return r;
    if (xs[r] < wanted) p = r + 1;
    else q = r - 1;
  }
}
find([1, 3, 5, 7, 9, 11, 13, 15, 17], 7);`;

export const QUICKSORT = `function trade(xs, u, v) {
  const kept = xs[u];
  xs[u] = xs[v];
  xs[v] = kept;
}
function split(xs, p, q) {
  let s = p;
  for (let t = p; t < q; t++) {
    if (xs[t] < xs[q]) {
      trade(xs, s, t);
      s++;
    }
  }
  trade(xs, s, q);
  return s;
}
function sort(xs, p, q) {
  if (p >= q) return;
  const s = split(xs, p, q);
  sort(xs, p, s - 1);
  sort(xs, s + 1, q);
}
const data = [5, 8, 1, 7, 2, 9, 3, 6, 4];
sort(data, 0, 8);`;

export const MERGE_SORT = `function merge(one, two) {
  const out = [];
  let i = 0, j = 0;
  while (i < one.length && j < two.length) {
    if (one[i] <= two[j]) out.push(one[i++]);
    else out.push(two[j++]);
  }
  return out.concat(one.slice(i), two.slice(j));
}
function sort(xs) {
  if (xs.length < 2) return xs;
  const half = xs.length >> 1;
  const first = sort(xs.slice(0, half));
  const second = sort(xs.slice(half));
  return merge(first, second);
}
sort([38, 27, 43, 3, 9, 82, 10, 15]);`;

export const table = (size) => `const t = [];
for (let r = 0; r < ${size}; r++) t.push(Array(${size}).fill(1));
for (let r = 1; r < ${size}; r++) {
  for (let c = 1; c < ${size}; c++) {
    t[r][c] = (t[r - 1][c] + t[r][c - 1]) % 97;
  }
}`;

export const RECORDS = `const home = { street: 'High St', number: 4 };
const ann = { name: 'Ann', home, marks: [7, 9] };
const bob = { name: 'Bob', home, friend: ann };
ann.friend = bob;
const rows = [[1, 2], [3, 4]];
const copy = rows.slice();
const again = ann;
ann.self = ann;`;

export const MANY_ARRAYS = Array.from(
  { length: 14 },
  (_, n) =>
    `const list${n} = [4, 5, 6, 7, 8, 9];\nfor (let i = 0; i < 2; i++)\n  list${n}[i] += 1;`,
).join('\n');
