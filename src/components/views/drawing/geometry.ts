import { LINE_HEIGHT, type Projection } from '../../../lib/turtle/drawing/frame.ts';
import type { Mark, Pose } from '../../../lib/turtle/drawing/marks.ts';

export const AS_GIVEN: Projection = { x: (x) => x, y: (y) => y };

/** How far below its baseline a letter may reach, as a share of its height. */
const DESCENT = 0.25;

/** The degrees to turn a shape by. A world whose units are not square bends the heading too. */
export function turnOf({ x, y, heading }: Pose, project: Projection): number {
  const across = project.x(x + Math.cos((heading * Math.PI) / 180)) - project.x(x);
  const down = project.y(y + Math.sin((heading * Math.PI) / 180)) - project.y(y);
  return (Math.atan2(down, across) * 180) / Math.PI - 90;
}

/** Each line of a text, with the start of its baseline. The last stands on the turtle's position. */
export function linesOf({ lettering, size, points }: Mark & { kind: 'text' }, project: Projection) {
  return lettering.text.split('\n').map((text, index, lines) => ({
    text,
    x: project.x(points[0]),
    y: project.y(points[1]) - size * (DESCENT + (lines.length - 1 - index) * LINE_HEIGHT),
  }));
}
