import { type Projection, roomAround } from './frame.ts';
import { isOnPaper, type Mark } from './marks.ts';

/** How far a mark is from a point of the picture: 0 or less if it covers it. */
function distanceTo(mark: Mark, project: Projection, x: number, y: number): number {
  const { points } = mark;
  // Each corner is measured from the point.
  const corner = (at: number): number[] => [
    project.x(points[at]) - x,
    project.y(points[at + 1]) - y,
  ];
  if (mark.kind === 'text' || mark.kind === 'stamp') {
    const [[across, down], [left, top, right, bottom]] = [corner(0), roomAround(mark)];
    return Math.max(across + left, down + top, -across - right, -down - bottom);
  }
  let nearest = Infinity;
  let isInside = false;
  let [ax, ay] = corner(mark.kind === 'fill' ? points.length - 2 : 0);
  for (let at = 0; at < points.length; at += 2) {
    const [bx, by] = corner(at);
    const [dx, dy] = [bx - ax, by - ay];
    const share = Math.min(1, Math.max(0, -(ax * dx + ay * dy) / (dx * dx + dy * dy || 1)));
    nearest = Math.min(nearest, Math.hypot(ax + share * dx, ay + share * dy));
    if (ay > 0 !== by > 0 && ax - (ay * dx) / dy > 0) isInside = !isInside;
    [ax, ay] = [bx, by];
  }
  if (mark.kind === 'fill') return isInside ? 0 : Infinity;
  return nearest - mark.size / 2;
}

/** The nearest mark within `reach` of a point. What lies under another at that point is hidden. */
export function markAt(
  marks: readonly Mark[],
  step: number,
  project: Projection,
  point: { x: number; y: number },
  reach: number,
): Mark | undefined {
  let found: Mark | undefined;
  let nearest = reach;
  for (let index = marks.length - 1; index >= 0; index--) {
    const mark = marks[index];
    if (!isOnPaper(mark, step) || !mark.colour) continue;
    const distance = distanceTo(mark, project, point.x, point.y);
    // A line near the point comes before the fill that it borders.
    if (distance <= 0) return mark.kind === 'fill' ? (found ?? mark) : mark;
    if (distance < nearest) [found, nearest] = [mark, distance];
  }
  return found;
}
