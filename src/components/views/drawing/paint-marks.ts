// draw-marks.tsx again, for a canvas.
import { type Frame, roomAround } from '../../../lib/turtle/drawing/frame.ts';
import { BLACK, type Mark, type Paint, type Points } from '../../../lib/turtle/drawing/marks.ts';
import { AS_GIVEN, linesOf, turnOf } from './geometry.ts';

type Context = CanvasRenderingContext2D;

/** What the style sheet gives the SVG: colours, widths in the picture's units, and faces. */
export interface Brush {
  readonly frame: Frame;
  readonly ink: string;
  readonly light: string;
  readonly thinnest: number;
  readonly glow: number;
  readonly faces: Readonly<Record<'sans' | 'serif' | 'mono', string>>;
}

function trace(context: Context, points: Points, project = AS_GIVEN): void {
  context.beginPath();
  // A canvas leaves out a line of no length, and a dot is one.
  context.moveTo(project.x(points[0]) - 0.01, project.y(points[1]));
  for (let at = 0; at < points.length; at += 2) {
    context.lineTo(project.x(points[at]), project.y(points[at + 1]));
  }
}

export function paintMark(context: Context, mark: Mark, brush: Brush): void {
  const { frame } = brush;
  const paintOf = (colour: Paint): string =>
    colour === BLACK ? brush.ink : colour || 'transparent';
  if (mark.kind === 'stamp') {
    const { x, y, pen, shape } = mark.pose;
    context.save();
    context.translate(frame.x(x), frame.y(y));
    context.rotate((turnOf(mark.pose, frame) * Math.PI) / 180);
    context.scale(-1, 1);
    context.lineWidth = shape.outline;
    for (const { fill, colour, points } of shape.parts) {
      trace(context, points);
      context.closePath();
      context.fillStyle = paintOf(fill ?? pen.fill);
      context.strokeStyle = paintOf(colour ?? pen.colour);
      context.fill('evenodd');
      context.stroke();
    }
    context.restore();
  } else if (mark.kind === 'text') {
    const { align, face, isBold, isItalic } = mark.lettering;
    context.fillStyle = paintOf(mark.colour);
    context.font = `${isItalic ? 'italic' : ''} ${isBold ? 700 : 400} ${mark.size}px ${brush.faces[face]}`;
    context.textAlign = align;
    for (const { text, x, y } of linesOf(mark, frame)) context.fillText(text, x, y);
  } else if (mark.kind === 'fill') {
    trace(context, mark.points, frame);
    context.fillStyle = paintOf(mark.colour);
    context.fill('evenodd');
  } else {
    trace(context, mark.points, frame);
    context.strokeStyle = paintOf(mark.colour);
    context.lineWidth = Math.max(mark.size, brush.thinnest);
    context.stroke();
  }
}

export function paintGlow(context: Context, mark: Mark, { frame, light, glow }: Brush): void {
  trace(context, mark.points, frame);
  if (mark.kind === 'fill') context.closePath();
  const [left, top, right, bottom] = roomAround(mark);
  context.strokeStyle = light;
  context.lineWidth = Math.min(right - left, bottom - top) + glow;
  context.stroke();
}
