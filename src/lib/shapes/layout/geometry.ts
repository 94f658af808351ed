export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** Its point is its centre. */
export interface Box extends Point, Extent {}

export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const between = (a: Point, b: Point, part: number): Point => ({
  x: a.x + (b.x - a.x) * part,
  y: a.y + (b.y - a.y) * part,
});

export const overlap = (a: Box, b: Box, gap = 0): boolean =>
  2 * Math.abs(a.x - b.x) < a.width + b.width + 2 * gap - 0.01 &&
  2 * Math.abs(a.y - b.y) < a.height + b.height + 2 * gap - 0.01;

export const isWithin = (box: Box, { width, height }: Extent): boolean =>
  2 * box.x >= box.width &&
  2 * box.y >= box.height &&
  box.x + box.width / 2 <= width &&
  box.y + box.height / 2 <= height;

export function distanceToLine(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const part = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  return distance(point, between(from, to, Math.max(0, Math.min(1, part))));
}

const turn = (a: Point, b: Point, c: Point): number =>
  Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));

/** Whether the line from `a` to `b` crosses that from `c` to `d`, away from their ends. */
export const cross = (a: Point, b: Point, c: Point, d: Point): boolean =>
  turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;

/** Whether a line through some points enters a box. */
export function enters(points: readonly Point[], box: Box): boolean {
  const [w, h] = [box.width / 2, box.height / 2];
  for (let i = 1; i < points.length; i++) {
    const [a, b] = [points[i - 1], points[i]];
    if (Math.min(a.x, b.x) > box.x + w || Math.max(a.x, b.x) < box.x - w) continue;
    if (Math.min(a.y, b.y) > box.y + h || Math.max(a.y, b.y) < box.y - h) continue;
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const aside = Math.abs(dx * (box.y - a.y) - dy * (box.x - a.x));
    if (aside <= w * Math.abs(dy) + h * Math.abs(dx)) return true;
  }
  return false;
}

/** How far outside a box with rounded corners a point is. It is negative inside. */
export function outside(point: Point, box: Box, corner: number): number {
  const radius = Math.min(corner, box.width / 2, box.height / 2);
  const dx = Math.abs(point.x - box.x) - box.width / 2 + radius;
  const dy = Math.abs(point.y - box.y) - box.height / 2 + radius;
  return (
    Math.sqrt(Math.max(dx, 0) ** 2 + Math.max(dy, 0) ** 2) + Math.min(Math.max(dx, dy), 0) - radius
  );
}
