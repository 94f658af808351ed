import type { Branch } from './fold-tree.ts';
import {
  boxOf,
  GAP,
  type Labeller,
  type LayOut,
  type Layout,
  MARGIN,
  type Placed,
  widthOf,
} from './layout-tree.ts';

const ROW_HEIGHT = 22;
const INDENT = 16;
/** How far inside its box an outline's edges leave a node. */
const JOINT = 8;
const TOP = 3;

/** A row has room for one line. */
const inOneLine = (labelOf?: Labeller): Labeller | undefined =>
  labelOf && ((id) => ({ ...labelOf(id), lines: [labelOf(id).lines.join('')] }));

function sized(nodes: readonly Placed[], rows: number): Layout {
  const rights = nodes.map(({ x, width, result, resultAt }) =>
    Math.max(x + width / 2, x + (resultAt.x ?? 0) + widthOf(result) / 2),
  );
  return { nodes, width: Math.max(0, ...rights) + MARGIN, height: rows * ROW_HEIGHT + 2 * TOP };
}

/** The root is on the left and each leaf has a row. A result lies in the edge back to its caller. */
export const layoutSideways: LayOut = (tree, roots, labelOf) => {
  const nodes: Placed[] = [];
  let rows = 0;

  function place(branches: readonly Branch[], parent: Placed | null): Placed[] {
    const siblings = branches.map((branch) => boxOf(tree, branch, parent, inOneLine(labelOf)));
    const gap = siblings[0]?.gap ?? GAP;
    const edgeLength = 3 * gap;
    const start = parent ? parent.x + parent.width / 2 + edgeLength : MARGIN;
    const left =
      start + Math.max(0, ...siblings.map(({ result }) => (result ? widthOf(result) + gap : 0)));
    for (const node of siblings) {
      nodes.push(node);
      node.x = left + node.width / 2;
      // A call still to come is a dot at its joint, so siblings' dots stand in a line.
      node.joint = JOINT - node.width / 2;
      node.resultAt = { x: -(node.width + widthOf(node.result)) / 2 - gap - 1, y: 4 };
      const children = place(node.branch.children, node);
      const [first, last] = [children[0], children.at(-1)];
      node.y = last ? (first.y + last.y) / 2 : TOP + (rows++ + 0.5) * ROW_HEIGHT;
      const from = node.x + node.width / 2;
      const bend = from + edgeLength / 2;
      for (const child of children) {
        child.edge = `M${left + JOINT} ${node.y}H${from}C${bend} ${node.y} ${bend} ${child.y} ${from + edgeLength} ${child.y}H${child.x + child.joint}`;
      }
    }
    return siblings;
  }

  place(roots, null);
  return sized(nodes, rows);
};

/** Each node has a row, indented under its caller, with its result after it. */
export const layoutOutline: LayOut = (tree, roots, labelOf) => {
  const nodes: Placed[] = [];

  function place(branch: Branch, parent: Placed | null): void {
    const box = boxOf(tree, branch, parent, inOneLine(labelOf));
    const node = { ...box, result: box.result && `→ ${box.result}` };
    const left = MARGIN + node.level * INDENT;
    node.x = left + node.width / 2;
    node.y = TOP + (nodes.length + 0.5) * ROW_HEIGHT;
    node.joint = JOINT - node.width / 2;
    node.resultAt = { x: (node.width + widthOf(node.result)) / 2 + 6, y: 4 };
    if (parent) node.edge = `M${parent.x + parent.joint} ${parent.y}V${node.y}H${left + JOINT}`;
    nodes.push(node);
    for (const child of branch.children) place(child, node);
  }

  for (const root of roots) place(root, null);
  return sized(nodes, nodes.length);
};
