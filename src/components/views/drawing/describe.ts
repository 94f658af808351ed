import { COLOURS } from '../../../lib/turtle/colours.ts';
import type { Drawing } from '../../../lib/turtle/drawing/drawing.ts';
import type { Mark, Pose } from '../../../lib/turtle/drawing/marks.ts';
import { messages } from './messages.ts';

const MOST_TURTLES = 1000;

/** Each colour's shortest name that is a word. */
const NAMES = new Map(
  [...COLOURS]
    .filter(([name]) => !/\d/.test(name))
    .sort(([a], [b]) => b.length - a.length)
    .map(([name, hex]) => [hex, name]),
);

/** The turtles that can be seen at a step, or the newest of them. */
export function shownTurtles(drawing: Drawing, step: number): Pose[] {
  return Array.from(drawing.turtles.values(), ({ poses }) => poses.at(step))
    .filter(({ pen, shape }) => pen.isShown && shape.parts.length > 0)
    .slice(-MOST_TURTLES);
}

const showPoint = (point: readonly number[]): string =>
  `(${point.map((part) => Number(part.toFixed(2)) + 0).join(', ')})`;

export const describeTurtle = ({ x, y, heading }: Pose): string =>
  messages.turtle(showPoint([x, y]), ((Math.round(heading) % 360) + 360) % 360);

function describeShape(mark: Mark): string {
  const words = messages.marks;
  const { points } = mark;
  const [start, end] = [showPoint(points.slice(0, 2)), showPoint(points.slice(-2))];
  if (mark.kind === 'text') return words.text(mark.lettering.text, start);
  if (mark.kind === 'fill') return words.fill(start, points.length / 2 - (start === end ? 1 : 0));
  if (mark.kind === 'line') return words[points.length > 4 ? 'arc' : 'line'](start, end);
  return words[mark.kind](start);
}

export const describeMark = (mark: Mark): string =>
  `${describeShape(mark)}, ${NAMES.get(mark.colour) ?? (mark.colour || messages.noColour)}`;
