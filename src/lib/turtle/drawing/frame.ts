import type { Drawing } from './drawing.ts';
import type { Lettering, Mark, Points, Pose } from './marks.ts';

type Box = [left: number, top: number, right: number, bottom: number];

/** From the program's units to the picture's, which are the turtle's pixels with y downwards. */
export interface Projection {
  x(x: number): number;
  y(y: number): number;
}

/** Where the picture looks, for all the steps of a run. */
export interface Frame extends Projection {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const LINE_HEIGHT = 1.2;
/** A drawing of a few strokes is not blown up to fill the panel. */
const SMALLEST_SIDE = 140;
const MARGIN = 0.04;

function projectionOf(world: Points | null): Projection {
  if (!world || world[0] === world[2] || world[1] === world[3])
    return { x: (x) => x, y: (y) => -y };
  const [left, bottom, right, top, width, height] = world;
  return {
    x: (x) => ((x - left) / (right - left) - 0.5) * width,
    y: (y) => (0.5 - (y - bottom) / (top - bottom)) * height,
  };
}

/** How far a turtle's shape reaches from its position. */
export function reachOf({ shape }: Pose): number {
  let reach = 0;
  for (const { points } of shape.parts)
    for (const part of points) reach = Math.max(reach, Math.abs(part));
  return reach;
}

/** About the room that a text takes, from the point at its foot. */
function textBox({ text, align }: Lettering, size: number): Box {
  const lines = text.split('\n');
  const widthOf = (line: string): number =>
    [...line].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 1 : 0.6), 0);
  const width = size * Math.max(...lines.map(widthOf));
  const left = -width * { left: 0, center: 0.5, right: 1 }[align];
  return [left, -lines.length * size * LINE_HEIGHT, left + width, 0];
}

/** The room that a mark takes around each of its points. */
export function roomAround(mark: Mark): Box {
  if (mark.kind === 'text') return textBox(mark.lettering, mark.size);
  const reach = mark.kind === 'stamp' ? reachOf(mark.pose) : mark.size / 2;
  return [-reach, -reach, reach, reach];
}

/** Holds every mark and every place where a turtle is seen, within the window if one was chosen. */
export function frameOf(drawing: Drawing): Frame {
  const project = projectionOf(drawing.world);
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  function hold(x: number, y: number, room: Box): void {
    left = Math.min(left, project.x(x) + room[0]);
    top = Math.min(top, project.y(y) + room[1]);
    right = Math.max(right, project.x(x) + room[2]);
    bottom = Math.max(bottom, project.y(y) + room[3]);
  }

  for (const mark of drawing.marks) {
    if (mark.step === Infinity) continue;
    const [room, { points }] = [roomAround(mark), mark];
    for (let at = 0; at < points.length; at += 2) hold(points[at], points[at + 1], room);
  }
  for (const { poses } of drawing.turtles.values()) {
    let [shape, reach] = [poses.values[0].shape, reachOf(poses.values[0])];
    for (const pose of poses.values) {
      if (pose.shape !== shape) [shape, reach] = [pose.shape, reachOf(pose)];
      if (pose.pen.isShown && reach > 0) hold(pose.x, pose.y, [-reach, -reach, reach, reach]);
    }
  }
  if (!Number.isFinite(right - left + bottom - top)) [left, top, right, bottom] = [0, 0, 0, 0];

  const [across, down] = (drawing.world?.slice(4) ?? drawing.window ?? []).map((side) => side / 2);
  if (left < across && right > -across && top < down && bottom > -down) {
    [left, right] = [Math.max(left, -across), Math.min(right, across)];
    [top, bottom] = [Math.max(top, -down), Math.min(bottom, down)];
  }
  const margin = 2 * MARGIN * Math.max(right - left, bottom - top);
  const width = Math.ceil(Math.max(SMALLEST_SIDE, right - left + margin));
  const height = Math.ceil(Math.max(SMALLEST_SIDE, bottom - top + margin));
  const [x, y] = [(left + right - width) / 2, (top + bottom - height) / 2];
  return { ...project, left: Math.round(x), top: Math.round(y), width, height };
}
