// Decides which seat each node of a tree has at each step, so that it moves only when it must.
import { addTo, rising } from '../../common/collections.ts';
import {
  isMain,
  isOn,
  type Link,
  type Period,
  type ShapeNode,
  type Structure,
} from '../structure.ts';
import { goneSteps } from './layout.ts';
import { Seat } from './seats.ts';

export interface Sitting extends Period {
  readonly seat: Seat;
}

/** A node that is linked in again within this many changes is only in the middle of a rotation. */
const PATIENCE = 4;
/** After this many moves nodes keep their seats. Their links are still drawn as they are. */
const MOST_MOVES = 150_000;

export const keyOf = ({ field, key }: Link): string =>
  key === null ? `${field}` : `${field} ${key}`;

export function seatNodes(structure: Structure): Sitting[][] {
  const { nodes, sentinel } = structure;
  const holds = (link: Link): boolean =>
    isMain(link) && link.to !== sentinel && link.from !== sentinel;
  const gone = goneSteps(structure);
  const sittings: Sitting[][] = nodes.map(() => []);
  /** The link from which each node hangs. It keeps that one for as long as it can. */
  const hangs = new Map<ShapeNode, Link>();
  /** Nodes that lost their parent, and those with a parent from which they cannot hang yet. */
  const loose = new Set<ShapeNode>();
  const waiting = new Set<ShapeNode>();
  const unseated = new Set<ShapeNode>();
  let moves = 0;

  const seatOf = ({ index }: ShapeNode): Seat => (sittings[index].at(-1) as Sitting).seat.real;
  const below = (node: ShapeNode): Link[] => node.out.filter((link) => hangs.get(link.to) === link);
  function rootOf(node: ShapeNode): ShapeNode {
    let root = node;
    for (let link = hangs.get(root); link; link = hangs.get(root)) root = link.from;
    return root;
  }
  function isBelow(node: ShapeNode, other: ShapeNode): boolean {
    let at: ShapeNode | undefined = node;
    while (at && at !== other) at = hangs.get(at)?.from;
    return at === other;
  }
  function clear(node: ShapeNode, step: number): void {
    gone[node.index] = Math.min(gone[node.index], step);
  }

  function sit(plan: ReadonlyMap<ShapeNode, Seat>, step: number): void {
    const movers = [...plan].filter(
      ([node, seat]) => !sittings[node.index][0] || seatOf(node) !== seat,
    );
    moves += plan.size;
    for (const [node] of movers) {
      const last = sittings[node.index].at(-1);
      if (!last) continue;
      last.end = step;
      if (last.seat.real.sitter === node)
        Object.assign(last.seat.real, { sitter: null, left: step });
    }
    for (const [node, seat] of movers) {
      if (seat.sitter) {
        clear(seat.sitter, step);
        seat.left = step;
      }
      Object.assign(seat, { sitter: node, first: Math.min(seat.first, step) });
      sittings[node.index].push({ start: step, end: Infinity, seat });
    }
  }

  /** Adds a node and all that hangs from it to a plan, leaving out any that `others` has seated. */
  function planFrom(
    plan: Map<ShapeNode, Seat>,
    top: ShapeNode,
    seat: Seat,
    others?: Map<ShapeNode, Seat>,
  ): void {
    for (const todo: [ShapeNode, Seat][] = [[top, seat]]; todo.length > 0; ) {
      const [node, at] = todo.pop() as [ShapeNode, Seat];
      plan.set(node, at);
      for (const link of below(node))
        if (!others?.has(link.to)) todo.push([link.to, at.child(keyOf(link))]);
    }
  }

  function rehang(node: ShapeNode, step: number): void {
    const old = hangs.get(node);
    const offers = node.into.filter(
      (link) => holds(link) && isOn(link, step) && step < link.from.end,
    );
    const usable = offers.filter(
      (link) => link === old || node.out.length === 0 || !isBelow(link.from, node),
    );
    const firm = usable.filter(({ from }) => !loose.has(from));
    const choices = firm.length > 0 ? firm : usable;
    const kept = old && isOn(old, step) ? old : undefined;
    const link = kept && choices.includes(kept) ? kept : (choices[0] ?? kept);
    if (offers.length > (link ? 1 : 0) && waiting.size < 20) waiting.add(node);
    else waiting.delete(node);
    if (link === old) return;
    if (link) {
      hangs.set(node, link);
      loose.delete(node);
      unseated.add(node);
    } else {
      hangs.delete(node);
      loose.add(node);
    }
  }

  function reseat(step: number, soon: number): void {
    const plan = new Map<ShapeNode, Seat>();
    const risen: ShapeNode[] = [];
    for (const node of unseated) {
      const link = hangs.get(node);
      if (!link || step >= gone[node.index]) continue;
      const seat = seatOf(node);
      const target = (plan.get(link.from) ?? seatOf(link.from)).child(keyOf(link));
      const isAround = seat.children.size > 0 && target.isUnder(seat);
      if (seat === target && !plan.has(node)) continue;
      if (!seat.parent && !isAround && plan.size === 0 && seat.graft(target, clear)) continue;
      // A node that takes in its own parent rises to that parent's seat.
      const root = isAround ? rootOf(node) : node;
      if (root !== node && seatOf(root).isUnder(seat)) {
        planFrom(plan, root, seat);
        risen.push(root);
      } else planFrom(plan, node, target);
    }
    const aside = new Map<ShapeNode, Seat>();
    for (const { sitter } of plan.values()) {
      if (!sitter || plan.has(sitter) || aside.has(sitter) || sitter.end < step) continue;
      const root = rootOf(sitter);
      const isSoon = (link: Link) => holds(link) && link.start > step && link.start <= soon;
      if (root.into.some(isSoon) || (loose.has(root) && root.out.some(isSoon))) return;
      planFrom(aside, plan.has(root) ? sitter : root, new Seat(), plan);
    }
    sit(new Map([...plan, ...aside]), step);
    for (const node of risen) loose.delete(node);
    unseated.clear();
  }

  const born = new Map<number, ShapeNode[]>();
  const touched = new Map<number, ShapeNode[]>();
  for (const node of nodes) addTo(born, node.start, node);
  for (const { start, end, from, to } of structure.links.filter(holds)) {
    for (const step of [start, Math.min(end, from.end)])
      if (step <= to.end && step < Infinity) addTo(touched, step, to);
  }
  const changes = rising(touched.keys());
  let next = 0;
  for (const step of rising([...born.keys(), ...changes])) {
    for (const node of born.get(step) ?? []) sit(new Map([[node, new Seat()]]), step);
    if (!touched.has(step) || moves > MOST_MOVES) continue;
    const affected = touched.get(step) as ShapeNode[];
    // Links that ended go first, since a new one may only be usable once they have.
    for (const node of affected) {
      if (hangs.get(node)?.end === step && hangs.delete(node)) loose.add(node);
    }
    for (const node of new Set([...affected, ...waiting])) rehang(node, step);
    next++;
    reseat(step, changes[Math.min(next + PATIENCE, changes.length) - 1]);
  }
  return sittings.map((own, index) =>
    own
      .map(({ start, end, seat }) => ({ start, end: Math.min(end, gone[index]), seat: seat.real }))
      .filter(({ start, end }) => start < end),
  );
}
