// Lays out every seat that is ever taken, once, so that a growing tree never shifts.
// A squeezed tree has that done for each period of its run.
import { hierarchy, tree } from 'd3-hierarchy';
import { addTo, entryOf, largest, rising } from '../../common/collections.ts';
import { isMain, type Period, type ShapeNode, type Structure } from '../structure.ts';
import type { Extent } from './geometry.ts';
import { type Layout, type Metrics, TAG_HEIGHT } from './layout.ts';
import { inPeriods } from './periods.ts';
import { keyOf, type Sitting, seatNodes } from './seating.ts';
import type { Seat } from './seats.ts';

/** A seat that is drawn. One with no seat keeps the place of a missing left or right child. */
interface Branch {
  readonly seat: Seat | null;
  readonly depth: number;
  children: Branch[];
}

interface Crown extends Period {
  /** Parents before their children. */
  readonly branches: readonly Branch[];
}

const MOST_COMPARED = 100;
/** A tree with more nodes than this is seldom whole, and too slow to lay out many times. */
const MOST_SQUEEZED = 80;
/** Enough to make a lone child lean. */
const MISSING_WIDTH = 16;

/** The keys of a binary tree's left and right, or null for any other tree. */
export function sidesOf({ fields, links }: Structure): string[] | null {
  const main = links.filter(isMain);
  return fields.length === 2 && main.every(({ key }) => key === null) ? fields.map(String) : null;
}

export function treeLayout(structure: Structure): (metrics: Metrics, room: Extent) => Layout {
  const sittings = seatNodes(structure);
  const ranks = ranksOf(structure);
  const whole = layoutOf(structure, ranks, sittings);
  return (metrics, room) => {
    const { nodes } = structure;
    if (!metrics.setting.isSqueezed || nodes.length > MOST_SQUEEZED) return whole(metrics);
    const labels = nodes.flatMap((node) => node.labels);
    const changes = rising([...sittings.flat(), ...labels].map(({ start }) => start));
    function during(period: Period): Layout {
      // A node that has faded gives up its seat when room is short.
      const kept = nodes.map(({ index, end }) =>
        end < period.start ? [] : sittings[index].flatMap((sitting) => partIn(period, sitting)),
      );
      const sizeOf = (node: ShapeNode): Extent => metrics.sizeOf(node, period);
      return layoutOf(structure, ranks, kept)({ ...metrics, sizeOf });
    }
    return inPeriods(changes, during, room.width);
  };
}

function partIn(period: Period, sitting: Sitting): Sitting | [] {
  const [start, end] = [Math.max(sitting.start, period.start), Math.min(sitting.end, period.end)];
  return start < end ? { ...sitting, start, end } : [];
}

/** By its key, where a child comes among its parent's. */
function ranksOf({ fields, links }: Structure): Map<string, number> {
  const ranks = new Map<string, number>();
  for (const link of links) {
    const within = typeof link.key === 'number' ? link.key : ranks.size;
    entryOf(ranks, keyOf(link), () => fields.indexOf(link.field) * 2 ** 32 + within);
  }
  return ranks;
}

function layoutOf(
  structure: Structure,
  ranks: ReadonlyMap<string, number>,
  sittings: readonly Sitting[][],
): (metrics: Metrics) => Layout {
  const { nodes, fields, links, sentinel } = structure;
  const sides = sidesOf(structure);
  const isIndexed = links.some(({ key }) => typeof key === 'number') || fields.length > 1;
  const sitters = new Map<Seat, (Period & { node: ShapeNode })[]>();
  for (const node of nodes) {
    for (const { seat, start, end } of sittings[node.index])
      addTo(sitters, seat, { node, start, end });
  }
  const used = new Set<Seat>();
  for (let seat of sitters.keys() as Iterable<Seat | null>) {
    for (; seat && !used.has(seat); seat = seat.parent) used.add(seat);
  }

  function crownOf(top: Seat): Crown {
    const branches: Branch[] = [{ seat: top, depth: 0, children: [] }];
    for (const branch of branches) {
      const children = [...(branch.seat?.children ?? [])].filter(([, seat]) => used.has(seat));
      if (children.length === 0) continue;
      if (isIndexed) children.sort(([a], [b]) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
      const seats =
        sides?.map((side) => children.find(([key]) => key === side)?.[1] ?? null) ??
        children.map(([, seat]) => seat);
      branch.children = seats.map((seat) => ({ seat, depth: branch.depth + 1, children: [] }));
      for (const child of branch.children) branches.push(child);
    }
    const periods = branches.flatMap(({ seat }) => (seat && sitters.get(seat)) ?? []);
    return {
      branches,
      start: -largest(periods, ({ start }) => -start),
      end: largest(periods, ({ end }) => end),
    };
  }
  const crowns = [...used].filter(({ parent }) => !parent).map(crownOf);
  // Nodes that are only set aside go last, in the corner that the trees leave empty.
  const isSmall = ({ branches }: Crown): number => Number(branches.length === 1);
  crowns.sort((a, b) => isSmall(a) - isSmall(b) || a.start - b.start);
  const isLabelled = links.some(({ label }) => label);

  return (metrics) => {
    const { range, across, sizeOf, setting } = metrics;
    const { height } = sizeOf(nodes[0]);
    const gap = sides ? across(sentinel ? 8 : 4, 30) : isLabelled ? across(14, 56) : across(5, 16);
    const pitch = height + (isLabelled ? range(15, 30) : sides ? range(14, 26) : range(22, 44));
    const widthOf = ({ seat }: Branch): number =>
      seat
        ? Math.max(
            0,
            largest(sitters.get(seat) ?? [], ({ node }) => sizeOf(node).width),
          )
        : MISSING_WIDTH;
    const places = new Map<Seat | null, { x: number; depth: number }>();
    const placed: (Period & { right: number[] })[] = [];
    const farthest: number[] = [];
    let last = 0;

    for (const { branches, start, end } of crowns) {
      const xs =
        sides && setting.spread > 0
          ? inOrder(branches, widthOf, gap)
          : tidy(branches[0], widthOf, gap);
      const real = branches.filter(({ seat }) => seat);
      const edge = (branch: Branch, side: number) =>
        (xs.get(branch) as number) + (side * widthOf(branch)) / 2;
      const rivals =
        placed.length > MOST_COMPARED
          ? [farthest]
          : placed
              .filter((other) => other.start < end && start < other.end)
              .map(({ right }) => right);
      const apart = real.length > 1 ? across(14, 48) : across(10, 56);
      // A tree keeps clear of the levels next to its own too, where edges run.
      const taken = (depth: number) =>
        largest(rivals, (right) =>
          largest([depth - 1, depth, depth + 1], (at) => right[at] ?? -Infinity),
        );
      const shift = largest(
        real,
        (branch) => Math.max(0, taken(branch.depth) + apart) - edge(branch, -1),
      );
      const right: number[] = [];
      for (const branch of real) {
        const { seat, depth } = branch;
        places.set(seat, { x: (xs.get(branch) as number) + shift, depth });
        right[depth] = Math.max(right[depth] ?? 0, edge(branch, 1) + shift);
        farthest[depth] = Math.max(farthest[depth] ?? 0, right[depth]);
        last = Math.max(last, right[depth]);
      }
      placed.push({ start, end, right });
    }

    const [side, top] = [across(4, 56), TAG_HEIGHT + 2];
    return {
      metrics,
      width: Math.ceil(last) + 2 * side,
      height:
        top + (farthest.length - 1) * pitch + height + range(sentinel ? 16 : 6, TAG_HEIGHT + 2),
      stays: nodes.map((node) =>
        sittings[node.index].map(({ start, end, seat }) => {
          const { x, depth } = places.get(seat) as { x: number; depth: number };
          return { start, end, x: side + x, y: top + depth * pitch + height / 2, ...sizeOf(node) };
        }),
      ),
    };
  };
}

type WidthOf = (branch: Branch) => number;

/** The whole of a left subtree is left of its parent, so a search tree reads in order. */
function inOrder(branches: readonly Branch[], widthOf: WidthOf, gap: number): Map<Branch, number> {
  const xs = new Map<Branch, number>();
  const rights: number[] = [];
  const above: Branch[] = [];
  let x = 0;
  let at: Branch | undefined = branches[0];
  let before = 0;
  while (at?.seat || above.length > 0) {
    for (; at?.seat; at = at.children[0]) above.push(at);
    const branch = above.pop() as Branch;
    const width = widthOf(branch);
    x = Math.max(
      x + (before + width) / 4 + gap / 2,
      (rights[branch.depth] ?? -Infinity) + gap + width / 2,
    );
    xs.set(branch, x);
    rights[branch.depth] = x + width / 2;
    before = width;
    at = branch.children[1];
  }
  return xs;
}

function tidy(top: Branch, widthOf: WidthOf, gap: number): Map<Branch, number> {
  const laid = tree<Branch>()
    .nodeSize([1, 1])
    .separation(
      (a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + gap * (a.parent === b.parent ? 1 : 1.5),
    )(hierarchy(top));
  return new Map(laid.descendants().map(({ data, x }) => [data, x]));
}
