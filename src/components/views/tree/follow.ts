import type { Size } from '../room.ts';
import { type Layout, MARGIN, type Placed, type Point } from './layout-tree.ts';
import type { Tree } from './tree.ts';
import { LEAST_SCALE } from './tree-forms.ts';

/** A call with more children than this is seldom in view with all of them. */
const FEW_CHILDREN = 7;
/** Callers and ended calls are above a node, so a window is raised by this share of its height. */
const LOOK_BACK = 0.15;

/** The node to keep in view: the current one or, if that makes many calls, the latest of those. */
export function followedIn(tree: Tree, step: number, startOf: (node: number) => number): number {
  const current = tree.nodeAt(step);
  const children = tree.children(current);
  if (children.length <= FEW_CHILDREN) return current;
  let [started, later] = [0, children.length];
  while (started < later) {
    const middle = (started + later) >> 1;
    if (startOf(children[middle]) <= step) started = middle + 1;
    else later = middle;
  }
  return children[started - 1] ?? current;
}

/** The middle of a window of some length, as near to a point as it can be without passing an end. */
const middleOf = (point: number, length: number, from: number, to: number): number =>
  to - from <= length
    ? (from + to) / 2
    : Math.min(to - length / 2, Math.max(from + length / 2, point));

const rootOf = (node: Placed): Placed => (node.parent ? rootOf(node.parent) : node);

/** Where to centre a window on a node, so that it is not blank on one side and cut on the other. */
export function aimAt(layout: Layout, id: number, room: Size): Point | undefined {
  const [across, down] = [room.width / LEAST_SCALE, room.height / LEAST_SCALE];
  if (layout.width <= across && layout.height <= down) return undefined;
  const node = layout.nodes.find(({ branch }) => branch.id === id && !branch.standsFor);
  if (!node) return undefined;
  const y = middleOf(node.y - down * LOOK_BACK, down, 0, layout.height);
  const seen = layout.nodes.filter((each) => Math.abs(each.y - y) <= down / 2);
  const left = Math.min(...seen.map(({ x, width }) => x - width / 2)) - MARGIN;
  const right = Math.max(...seen.map(({ x, width }) => x + width / 2)) + MARGIN;
  const x = middleOf(node.x, across, left, right);
  // An earlier outermost call is left out, and not cut through, if this one then stays whole.
  const root = rootOf(node);
  const own = seen.filter((each) => rootOf(each) === root);
  const start = Math.min(...own.map((each) => each.x - each.width / 2));
  const edge = x - across / 2;
  const ends = seen
    .filter((each) => rootOf(each) !== root && Math.abs(each.x - edge) < each.width / 2)
    .map((each) => each.x + each.width / 2 + 1);
  const clear = Math.max(edge, ...ends);
  return { x: clear <= start ? clear + across / 2 : x, y };
}
