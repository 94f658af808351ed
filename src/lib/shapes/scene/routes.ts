// The line that an edge takes from one box to another.
import {
  type Box,
  between,
  distance,
  type Extent,
  enters,
  outside,
  type Point,
} from '../layout/geometry.ts';

const CLEARANCE = 3;
const CURVE_POINTS = 18;
/** Tried in turn, in pixels at the middle of the edge, until one misses every other node. */
const BOWS = [0, 14, -14, 26, -26, 38, -38, 54, -54, 76, -76].map((bend) => [bend, bend]);
/** Then curves that bend more at one end, or both ways. */
const TWISTS = [0, 40, -40, 90, -90, 160, -160].flatMap((first, _, all) =>
  all.map((last) => [first, last]),
);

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
  /** A curve stays inside it. */
  readonly view: Extent;
  /** There are few enough edges to try every curve. */
  readonly isPatient: boolean;
}

function curve(from: Box, to: Box, [first, last]: number[], { corner, shift = 0 }: Way): Point[] {
  const length = distance(from, to);
  const aside = ({ x, y }: Point, by: number): Point => ({
    x: x - (by * (to.y - from.y)) / length,
    y: y + (by * (to.x - from.x)) / length,
  });
  const [a, b] = [aside(from, shift), aside(to, shift)];
  const at = (part: number): Point =>
    aside(between(a, b, part), 4 * part * (1 - part) * (first + (last - first) * part));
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
  const count = first === 0 && last === 0 ? 1 : CURVE_POINTS;
  return Array.from({ length: count + 1 }, (_, i) => at(start + ((end - start) * i) / count));
}

/** Straight if it can be, and otherwise bowed round whatever is in the way. */
export function route(from: Box, to: Box, way: Way): Point[] {
  const others = way.boxes.filter((box) => box !== from && box !== to);
  const { bend = 0, view } = way;
  const isSeen = ({ x, y }: Point): boolean =>
    x >= Math.min(1, from.x, to.x) &&
    x <= Math.max(view.width - 1, from.x, to.x) &&
    y >= Math.min(1, from.y, to.y) &&
    y <= Math.max(view.height - 1, from.y, to.y);
  let best = { points: [] as Point[], count: Infinity };
  for (const bends of way.isPatient ? [...BOWS, ...TWISTS] : BOWS) {
    const points = curve(
      from,
      to,
      bends.map((more) => bend + more),
      way,
    );
    const count =
      others.filter((box) => hits(points, box, way.corner)).length + (points.every(isSeen) ? 0 : 9);
    if (count < best.count) best = { points, count };
    if (count === 0) break;
  }
  return best.points;
}

/** Up first, then the corners, the sides and down. */
const LOOP_ANGLES = [-2, -1, -3, 0, 4, 1, 3, 2].map((eighths) => (eighths * Math.PI) / 4);

/** From a node back to itself, on the side that is farthest from the nodes that it is linked with. */
export function loop(box: Box, corner: number, linked: readonly Point[], size: number): Point[] {
  const crowding = (angle: number): number =>
    Math.max(0.5, ...linked.map(({ x, y }) => Math.cos(angle - Math.atan2(y - box.y, x - box.x))));
  const [angle] = LOOP_ANGLES.toSorted((a, b) => crowding(a) - crowding(b));
  const from = ({ x, y }: Point, way: number, by: number): Point => ({
    x: x + by * Math.cos(way),
    y: y + by * Math.sin(way),
  });
  let reach = 0;
  while (outside(from(box, angle, reach), box, corner) < size - 4) reach++;
  const centre = from(box, angle, reach);
  return Array.from({ length: 37 }, (_, i) =>
    from(centre, angle + ((i - 18) * Math.PI) / 18, size),
  ).filter((point) => outside(point, box, corner) > 0);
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
