import type { WholeTree } from '../../../lib/puzzles/arrows/whole-tree.ts';

export const WIDTH = 720;
export const HEIGHT = 460;
export const MARGIN = 16;

/** A branch narrower than this is drawn as one line, down to its deepest position. */
const FINEST_DETAIL = 1.5;

export interface WholeTreeLayout {
  place(id: number): readonly [x: number, y: number];
  /** The nodes that are drawn one by one: all of them, unless the tree is huge. */
  readonly shown: readonly number[];
  /** SVG paths of the moves that can still win, and of the rest. */
  readonly winning: string;
  readonly losing: string;
}

/** Each ending has a column of its own, and a position sits above the middle of its endings. */
export function layoutWholeTree({ nodes }: WholeTree): WholeTreeLayout {
  const firstEnding = new Int32Array(nodes.length);
  const lastEnding = new Int32Array(nodes.length);
  const deepest = new Int32Array(nodes.length);
  let endings = 0;
  for (const { id, children } of nodes)
    firstEnding[id] = children.length === 0 ? endings++ : endings;
  for (let id = nodes.length - 1; id >= 0; id--) {
    const { children, level } = nodes[id];
    lastEnding[id] = Math.max(firstEnding[id], ...children.map((child) => lastEnding[child]));
    deepest[id] = Math.max(level, ...children.map((child) => deepest[child]));
  }

  const column = (WIDTH - 2 * MARGIN) / endings;
  const row = (HEIGHT - 2 * MARGIN) / Math.max(1, deepest[0]);
  const rounded = (value: number): number => Math.round(value * 10) / 10;
  const place = (id: number): [number, number] => [
    rounded(MARGIN + ((firstEnding[id] + lastEnding[id] + 1) / 2) * column),
    rounded(MARGIN + nodes[id].level * row),
  ];

  const paths = { winning: '', losing: '' };
  const shown = [0];
  for (const id of shown) {
    const { children, wins } = nodes[id];
    if (!wins && (lastEnding[id] - firstEnding[id] + 1) * column < FINEST_DETAIL) {
      paths.losing += `M${place(id)}V${rounded(MARGIN + deepest[id] * row)}`;
      continue;
    }
    for (const child of children) {
      paths[nodes[child].wins ? 'winning' : 'losing'] += `M${place(id)}L${place(child)}`;
      shown.push(child);
    }
  }
  return { place, shown, ...paths };
}
