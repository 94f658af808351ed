import { countUpTo } from '../../../lib/puzzles/story/count-up-to.ts';
import { NO_NODE, pathTo, type Tree } from './tree.ts';

/** What is drawn of a tree: its nodes, and stand-ins for the runs of nodes left out. */
export interface Branch {
  /** The node drawn, or the one that a click on a stand-in goes to. */
  readonly id: number;
  readonly standsFor?: 'above' | 'beside';
  /** How many nodes are folded away here. */
  readonly folded: number;
  readonly children: readonly Branch[];
}

/** A larger tree is always folded. */
export const MOST_WHOLE = 130;
const NEARBY_NODES = 15;
const PATH_LEVELS = 10;
const SIBLINGS_A_SIDE = 3;

export function unfolded(tree: Tree, id: number): Branch {
  return { id, folded: 0, children: tree.children(id).map((child) => unfolded(tree, child)) };
}

/** The node to fold around. It holds still while a run stays inside one small subtree. */
export function anchorOf(tree: Tree, current: number): number {
  // With no call running, the first call's branches say more than one folded node would.
  let anchor = current === NO_NODE && tree.size > 0 ? 0 : current;
  while (anchor !== NO_NODE) {
    const parent = tree.parent(anchor);
    if (parent === NO_NODE || tree.weight(parent) > NEARBY_NODES) break;
    anchor = parent;
  }
  return anchor;
}

/** The anchor's surroundings in full, the path to it, and the path's siblings folded. */
export function foldTree(tree: Tree, anchor: number): Branch[] {
  const path = pathTo(tree, anchor);
  const beside = (ids: readonly number[], from: number, to: number): Branch[] =>
    from < to
      ? [{ id: ids[(from + to) >> 1], standsFor: 'beside', folded: to - from, children: [] }]
      : [];

  function rowAt(level: number): Branch[] {
    const ids = tree.children(path[level - 1] ?? NO_NODE);
    const onPath = path[level] ?? NO_NODE;
    const centre = countUpTo(ids, onPath) - 1;
    const from = Math.max(0, centre - SIBLINGS_A_SIDE);
    const to = Math.min(ids.length, from + 2 * SIBLINGS_A_SIDE + 1);
    const shown = ids.slice(from, to).map((id): Branch => {
      if (id !== onPath) return { id, folded: tree.weight(id) - 1, children: [] };
      if (id === anchor && tree.weight(id) <= NEARBY_NODES) return unfolded(tree, id);
      return { id, folded: 0, children: rowAt(level + 1) };
    });
    return [...beside(ids, 0, from), ...shown, ...beside(ids, to, ids.length)];
  }

  const above = path.length - PATH_LEVELS;
  if (above < 2) return rowAt(0);
  return [{ id: path[above - 1], standsFor: 'above', folded: above, children: rowAt(above) }];
}
