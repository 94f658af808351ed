/** The parent of the nodes at the top, and the current node when there is none. */
export const NO_NODE = -1;

export interface TreeNode {
  /** Short enough to draw. */
  readonly label: string;
  /** In full, for a tooltip and a screen reader. */
  readonly title: string;
  readonly startStep: number;
  readonly endStep: number | null;
  /** What it gave back, or empty. */
  readonly result: string;
  /** A `repeat` is marked from its start, the others from their end. */
  readonly mark?: 'dead' | 'threw' | 'repeat';
}

/** A tree of calls, recursive or not, or a search tree. A parent's id is always below its children's. */
export interface Tree {
  readonly kind: 'calls' | 'recursion' | 'search';
  readonly size: number;
  readonly hasRepeats?: boolean;
  parent(id: number): number;
  children(id: number): readonly number[];
  /** The node and all beneath it. */
  weight(id: number): number;
  node(id: number): TreeNode;
  /** The node on top of the stack at a step. */
  nodeAt(step: number): number;
}

const MOST_REMEMBERED = 2000;

export function remembering<Result>(compute: (id: number) => Result): (id: number) => Result {
  const known = new Map<number, Result>();
  return (id) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    if (!known.has(id)) known.set(id, compute(id));
    return known.get(id) as Result;
  };
}

/** Indexes a tree in one pass. Nodes are described only when they are drawn. */
export function buildTree(
  kind: Tree['kind'],
  parents: ArrayLike<number>,
  describe: (id: number) => TreeNode,
  nodeAt: (step: number) => number,
): Tree {
  const size = parents.length;
  // These are indexed by id + 1, to leave room for NO_NODE.
  const weights = new Int32Array(size + 1).fill(1);
  const firstChild = new Int32Array(size + 1).fill(NO_NODE);
  const nextSibling = new Int32Array(size + 1);
  for (let id = size - 1; id >= 0; id--) {
    const parent = parents[id] + 1;
    weights[parent] += weights[id + 1];
    nextSibling[id + 1] = firstChild[parent];
    firstChild[parent] = id;
  }
  return {
    kind,
    size,
    nodeAt,
    parent: (id) => parents[id],
    weight: (id) => weights[id + 1],
    node: remembering(describe),
    children: remembering((id) => {
      const children: number[] = [];
      for (let child = firstChild[id + 1]; child !== NO_NODE; child = nextSibling[child + 1]) {
        children.push(child);
      }
      return children;
    }),
  };
}

/** From the top of the tree down to a node. */
export function pathTo(tree: Tree, id: number): number[] {
  const path: number[] = [];
  for (let at = id; at !== NO_NODE; at = tree.parent(at)) path.push(at);
  return path.reverse();
}
