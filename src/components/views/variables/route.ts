// Leads arrows from box to box, round whatever stands between.
import type { Rect } from './arrange.ts';

export type Point = readonly [x: number, y: number];

/** It starts at a dot inside a box, leaves by the box's right side, and ends on a left side. */
export interface Link {
  readonly from: Point;
  readonly exit: number;
  readonly to: Point;
}

const STUB = 11;
const MARGINS = [6, 11];
const CLEARANCE = 3;
const TURN = 14;
/** Arrows to different objects keep off one another, or neither could be followed. */
const SHARING = 8;

function crosses([x1, y1]: Point, [x2, y2]: Point, { x, y, width, height }: Rect): boolean {
  return (
    Math.max(x1, x2) > x - CLEARANCE &&
    Math.min(x1, x2) < x + width + CLEARANCE &&
    Math.max(y1, y2) > y - CLEARANCE &&
    Math.min(y1, y2) < y + height + CLEARANCE
  );
}

/** For each link, the corners of its arrow. One of just three points is a plain curve. */
export function routeLinks(links: readonly Link[], boxes: readonly Rect[]): Point[][] {
  const taken = new Map<string, string>();
  return links.map(({ from, exit, to }) => {
    const [start, end]: Point[] = [
      [exit + MARGINS[0], from[1]],
      [to[0] - STUB, to[1]],
    ];
    const isClear = end[0] >= start[0] && !boxes.some((box) => crosses(start, end, box));
    return isClear ? [from, [exit, from[1]], to] : [from, ...search(start, end, boxes, taken), to];
  });
}

/** The cheapest way along the lines that run beside the boxes. */
function search(
  start: Point,
  end: Point,
  boxes: readonly Rect[],
  taken: Map<string, string>,
): Point[] {
  const linesOf = (own: number[], sides: number[][]): number[] =>
    [
      ...new Set([
        ...own,
        ...sides.flatMap(([low, high]) => MARGINS.flatMap((by) => [low - by, high + by])),
      ]),
    ]
      .filter((at) => at >= -4 || own.includes(at))
      .sort((a, b) => a - b);
  const xs = linesOf(
    [start[0], end[0]],
    boxes.map(({ x, width }) => [x, x + width]),
  );
  const ys = linesOf(
    [start[1], end[1]],
    boxes.map(({ y, height }) => [y, y + height]),
  );
  interface Way {
    column: number;
    row: number;
    isDown: boolean;
    cost: number;
    guess: number;
    back: Way | null;
  }
  const pointOf = ({ column, row }: Way): Point => [xs[column], ys[row]];
  const edgeOf = (a: Point, b: Point): string => `${a[0] + b[0]} ${a[1] + b[1]}`;
  const target = String(end);
  const done = new Set<number>();
  const open: Way[] = [
    {
      column: xs.indexOf(start[0]),
      row: ys.indexOf(start[1]),
      isDown: false,
      cost: 0,
      guess: 0,
      back: null,
    },
  ];

  for (let way = open.pop(); way; way = open.pop()) {
    const here = pointOf(way);
    if (String(here) === target) {
      const points: Point[] = [here];
      for (let at = way; at.back; at = at.back) {
        taken.set(edgeOf(pointOf(at), pointOf(at.back)), target);
        if (!at.back.back || at.back.isDown !== at.isDown) points.unshift(pointOf(at.back));
      }
      return points;
    }
    const id = (way.row * xs.length + way.column) * 2 + Number(way.isDown);
    if (done.has(id)) continue;
    done.add(id);
    for (const [across, down] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const [column, row] = [way.column + across, way.row + down];
      const next: Point = [xs[column], ys[row]];
      if (next.includes(undefined as never) || boxes.some((box) => crosses(here, next, box)))
        continue;
      const isShared = (taken.get(edgeOf(here, next)) ?? target) !== target;
      const length = Math.abs(next[0] - here[0]) + Math.abs(next[1] - here[1]);
      const isDown = down !== 0;
      const cost =
        way.cost + length * (isShared ? SHARING : 1) + (isDown === way.isDown ? 0 : TURN);
      const guess = cost + Math.abs(end[0] - next[0]) + Math.abs(end[1] - next[1]);
      const place = open.findLastIndex((other) => other.guess >= guess) + 1;
      open.splice(place, 0, { column, row, isDown, cost, guess, back: way });
    }
  }
  return [start, end];
}

/** An arrow as an SVG path, with its corners rounded and its head. */
export function pathOf(points: readonly Point[]): string {
  const [first] = points;
  const [x, y] = points[points.length - 1];
  const head = `M${x - 7} ${y - 4}L${x - 1} ${y}l-6 4`;
  if (points.length === 3) {
    const middle = (points[1][0] + x - 6) / 2;
    return `M${first}L${points[1]}C${middle} ${first[1]} ${middle} ${y} ${x - 6} ${y}h5${head}`;
  }
  const near = (corner: Point, other: Point): string => {
    const length = Math.hypot(other[0] - corner[0], other[1] - corner[1]) || 1;
    const share = Math.min(0.5, 5 / length);
    return `${corner[0] + (other[0] - corner[0]) * share} ${corner[1] + (other[1] - corner[1]) * share}`;
  };
  const corners = points
    .slice(1, -1)
    .map((corner, at) => `L${near(corner, points[at])}Q${corner} ${near(corner, points[at + 2])}`);
  return `M${first}${corners.join('')}L${x - 1} ${y}${head}`;
}
