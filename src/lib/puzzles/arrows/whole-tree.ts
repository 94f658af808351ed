import { afterMove, type Cells, isWon, legalMoves } from './rules.ts';

export interface TreeNode {
  readonly id: number;
  readonly parent: number | null;
  readonly children: readonly number[];
  /** Moves from the root. */
  readonly level: number;
  /** The index of the arrow whose move led here. */
  readonly move: number | null;
  /** Whether a solution passes through it. */
  readonly wins: boolean;
}

/** Every way to play from a position. Ids count in the order that the solvers would push. */
export interface WholeTree {
  readonly nodes: readonly TreeNode[];
  /** Each is a node at the goal. The solvers stop at the first. */
  readonly solutions: readonly number[];
  movesTo(id: number): number[];
  cellsAt(id: number): Cells;
}

export function wholeTree(start: Cells): WholeTree {
  const nodes: TreeNode[] = [];
  const solutions: number[] = [];

  function grow(cells: Cells, parent: TreeNode | null, move: number | null): TreeNode {
    const children: number[] = [];
    const level = parent ? parent.level + 1 : 0;
    const node = {
      id: nodes.length,
      parent: parent?.id ?? null,
      children,
      level,
      move,
      wins: isWon(cells),
    };
    nodes.push(node);
    if (node.wins) solutions.push(node.id);
    for (const from of legalMoves(cells)) {
      const child = grow(afterMove(cells, from), node, from);
      children.push(child.id);
      node.wins ||= child.wins;
    }
    return node;
  }

  function movesTo(id: number): number[] {
    const { parent, move } = nodes[id];
    return parent === null || move === null ? [] : [...movesTo(parent), move];
  }

  grow(start, null, null);
  return {
    nodes,
    solutions,
    movesTo,
    cellsAt: (id) => movesTo(id).reduce<Cells>(afterMove, start),
  };
}
