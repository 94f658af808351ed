// Puts a list's nodes in order once, as they were when each was first linked in.
import { Groups } from '../../common/collections.ts';
import { isMain, isOn, type Link, type ShapeNode, type Structure } from '../structure.ts';

const [LEFT, RIGHT] = [0, 1];
const FARTHEST_LOOKED = 200;

/** Lists that were each built before they met, as in a merge, keep a row each. */
export function findRows({ nodes, links }: Structure): ShapeNode[][] {
  const beside: (ShapeNode | undefined)[][] = nodes.map(() => [undefined, undefined]);
  const rows = new Groups<ShapeNode>();
  const isAlone = ({ index }: ShapeNode): boolean => !beside[index][LEFT] && !beside[index][RIGHT];

  function sideOf(node: ShapeNode, other?: ShapeNode): number | undefined {
    return [RIGHT, LEFT].find((side) => {
      let at = beside[node.index][side];
      for (let i = 0; other && at && at !== other && i < FARTHEST_LOOKED; i++)
        at = beside[at.index][side];
      return other && at === other;
    });
  }
  /** The side of a node to which its list ran just before a step. */
  function onward(node: ShapeNode, step: number): number {
    const was = (link: Link): boolean =>
      isMain(link) && isOn(link, step - 1) && step <= link.from.end;
    const behind = sideOf(node, node.into.findLast(was)?.from);
    const ahead = sideOf(node, node.out.findLast(was)?.to);
    // At the ends of a circular list, what is behind and what is ahead are on the same side.
    return behind === ahead ? RIGHT : (ahead ?? 1 - (behind as number));
  }
  function put(node: ShapeNode, side: number, neighbour: ShapeNode): void {
    const beyond = beside[neighbour.index][side];
    beside[neighbour.index][side] = node;
    beside[node.index][1 - side] = neighbour;
    if (beyond) {
      beside[node.index][side] = beyond;
      beside[beyond.index][1 - side] = node;
    }
    rows.join(neighbour, node);
  }

  const dummies = nodes.filter(({ isDummy }) => isDummy).slice(0, FARTHEST_LOOKED);
  /** Dummy heads that would break into a row, each with the node at which it first points. */
  const apart = new Map<ShapeNode, ShapeNode>();
  const breaksIn = ({ from, to, start }: Link): boolean =>
    Boolean(from.isDummy) &&
    isAlone(from) &&
    !isAlone(to) &&
    (beside[to.index][LEFT] !== undefined ||
      dummies.some((other) => other !== from && isOn(other, start) && isAlone(other)));

  for (const link of links.filter(isMain)) {
    const { from, to, start } = link;
    if (!apart.has(from) && breaksIn(link)) apart.set(from, to);
    if (apart.has(from) || rows.leader(from) === rows.leader(to)) continue;
    // A node that is being put between two goes after the first, which in a circle may be the last.
    const after = from.into.find(
      (own) =>
        isMain(own) &&
        own.from !== from &&
        own.start >= start &&
        own.from.out.some((old) => old.to === to && old.end === own.start),
    )?.from;
    if (isAlone(from) && after && rows.leader(after) === rows.leader(to))
      put(from, onward(after, start), after);
    else if (isAlone(to)) put(to, onward(from, start), from);
    else if (isAlone(from)) put(from, 1 - onward(to, start), to);
    else if (!beside[from.index][RIGHT] && !beside[to.index][LEFT]) put(to, RIGHT, from);
  }

  const found = nodes
    .filter((node) => !beside[node.index][LEFT] && !apart.has(node))
    .map((first) => {
      const row: ShapeNode[] = [];
      for (let at: ShapeNode | undefined = first; at; at = beside[at.index][RIGHT]) row.push(at);
      return row;
    });
  if (apart.size === 0) return found;
  // They have a row of their own, in an order in which their arrows do not cross.
  const order = new Map(found.flat().map((node, at) => [node, at]));
  const heads = [...apart].sort(([, a], [, b]) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
  return [...found, heads.map(([head]) => head)];
}
