// The line that an edge takes from one box to another.
import { type Box, between, distance, enters, outside, type Point } from '../layout/geometry.ts';

const CLEARANCE = 3;
const CURVE_POINTS = 14;
/** Tried in turn, in pixels at the middle of the edge, until one misses every other node. */
const BENDS = [0, 14, -14, 26, -26, 38, -38, 54, -54, 76, -76];

function hits(points: readonly Point[], box: Box, corner: number): boolean {
  const grown = {
    x: box.x,
    y: box.y,
    width: box.width + 2 * CLEARANCE,
    height: box.height + 2 * CLEARANCE,
  };
  if (!enters(points, grown)) return false;
  return points.some((to, at) => {
    const from = points[at - 1];
    if (!from || !enters([from, to], grown)) return false;
    const parts = Math.min(400, Math.ceil(distance(from, to) / 3));
    for (let part = 0; part <= parts; part++) {
      if (outside(between(from, to, part / parts), box, corner) < CLEARANCE) return true;
    }
    return false;
  });
}

interface Way {
  readonly corner: number;
  /** The nodes to keep clear of. */
  readonly boxes: readonly Box[];
  /** How far to its own right to bow, and how far to run beside the straight way. */
  readonly bend?: number;
  readonly shift?: number;
  /** The height of the picture, which a curve stays inside. */
  readonly height: number;
}

function curve(from: Box, to: Box, bend: number, { corner, shift = 0 }: Way): Point[] {
  const length = distance(from, to);
  const aside = ({ x, y }: Point, by: number): Point => ({
    x: x - (by * (to.y - from.y)) / length,
    y: y + (by * (to.x - from.x)) / length,
  });
  const [a, b] = [aside(from, shift), aside(to, shift)];
  const control = aside(between(a, b, 0.5), 2 * bend);
  const at = (part: number) => between(between(a, control, part), between(control, b, part), part);
  function leave(box: Box, inside: number, gap: number): number {
    let [within, beyond] = [inside, 1 - inside];
    for (let i = 0; i < 14; i++) {
      const middle = (within + beyond) / 2;
      if (outside(at(middle), box, corner) < gap) within = middle;
      else beyond = middle;
    }
    return beyond;
  }
  const [start, end] = [leave(from, 0, 0), leave(to, 1, 0.5)];
  const count = bend === 0 ? 1 : CURVE_POINTS;
  return Array.from({ length: count + 1 }, (_, i) => at(start + ((end - start) * i) / count));
}

/** Straight if it can be, and otherwise bowed round whatever is in the way. */
export function route(from: Box, to: Box, way: Way): Point[] {
  const others = way.boxes.filter((box) => box !== from && box !== to);
  const { bend = 0 } = way;
  const isSeen = ({ y }: Point) =>
    y >= Math.min(1, from.y, to.y) && y <= Math.max(way.height - 1, from.y, to.y);
  let best = { points: [] as Point[], count: Infinity };
  for (const more of BENDS) {
    const points = curve(from, to, bend + more, way);
    const count =
      others.filter((box) => hits(points, box, way.corner)).length + (points.every(isSeen) ? 0 : 9);
    if (count < best.count) best = { points, count };
    if (count === 0) break;
  }
  return best.points;
}

/** From a node back to itself: over its top, or with a `side` of 1 under it. */
export function loop(box: Box, side: number, size = 9): Point[] {
  const y = box.y + side * (box.height / 2 + size - 3);
  return Array.from({ length: CURVE_POINTS + 1 }, (_, i) => {
    const angle = (-0.75 + (1.5 * i) / CURVE_POINTS) * Math.PI;
    return { x: box.x - size * Math.sin(angle), y: y + side * size * Math.cos(angle) };
  });
}

/** Down from one node, along under the row, and up into another. */
export function underpass(from: Box, to: Box, depth: number): Point[] {
  const way = Math.sign(to.x - from.x);
  // Arrows to the right and to the left use different parts of a node's foot.
  const inset = way > 0 ? 5 : 11;
  const [start, end] = [from.x + way * inset, to.x - way * inset];
  const foot = from.y + from.height / 2;
  const radius = Math.min(8, depth - 6);
  const corner = (x: number, turn: number): Point[] =>
    [0, 1, 2, 3, 4].map((i) => ({
      x: x + turn * radius * (1 - Math.cos((i * Math.PI) / 8)),
      y: foot + depth - radius * (1 - Math.sin((i * Math.PI) / 8)),
    }));
  return [
    { x: start, y: foot },
    ...corner(start, way),
    ...corner(end, -way).reverse(),
    { x: end, y: foot + 0.5 },
  ];
}
