import type { JSX } from 'preact';
import { type Projection, roomAround } from '../../../lib/turtle/drawing/frame.ts';
import {
  BLACK,
  type Mark,
  type Paint,
  type Points,
  type Pose,
} from '../../../lib/turtle/drawing/marks.ts';
import { AS_GIVEN, linesOf, turnOf } from './geometry.ts';

const ANCHORS = { left: 'start', center: 'middle', right: 'end' } as const;

/** Black is the colour of the picture's text, which follows the theme where it can. */
const paintOf = (colour: Paint): string => (colour === BLACK ? 'currentColor' : colour || 'none');

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** A path through some points. If the pen is already at the first, it goes on from there. */
function pathOf(points: Points, project: Projection, isJoined = false): string {
  let path = '';
  for (let at = isJoined ? 2 : 0; at < points.length; at += 2) {
    path += `${at ? 'L' : 'M'}${rounded(project.x(points[at]))} ${rounded(project.y(points[at + 1]))}`;
  }
  return points.length === 2 ? `${path}h0` : path;
}

/** A turtle's shape where it stands. */
export function drawPose(pose: Pose, project: Projection, scale = 1): JSX.Element {
  const { x, y, pen, shape } = pose;
  const turn = rounded(turnOf(pose, project));
  const place = `${rounded(project.x(x))} ${rounded(project.y(y))}`;
  return (
    <g
      transform={`translate(${place}) rotate(${turn}) scale(${-scale} ${scale})`}
      stroke-width={shape.outline}
    >
      {shape.parts.map(({ fill, colour, points }) => (
        <path
          d={`${pathOf(points, AS_GIVEN)}z`}
          fill={paintOf(fill ?? pen.fill)}
          stroke={paintOf(colour ?? pen.colour)}
        />
      ))}
    </g>
  );
}

function drawText(mark: Mark & { kind: 'text' }, project: Projection): JSX.Element {
  const { lettering, size } = mark;
  return (
    <text
      class={`is-${lettering.face}`}
      fill={paintOf(mark.colour)}
      font-size={size}
      font-weight={lettering.isBold ? 700 : 400}
      font-style={lettering.isItalic ? 'italic' : undefined}
      text-decoration={lettering.isUnderlined ? 'underline' : undefined}
      text-anchor={ANCHORS[lettering.align]}
    >
      {linesOf(mark, project).map(({ text, x, y }) => (
        <tspan x={x} y={y}>
          {text}
        </tspan>
      ))}
    </text>
  );
}

const isLine = ({ kind }: Mark): boolean => kind === 'line' || kind === 'dot';

/** Lines that follow one another and are `alike` share a path. Any other mark stands alone. */
function runsOf(marks: readonly Mark[], alike: (a: Mark, b: Mark) => boolean): Mark[][] {
  const runs: Mark[][] = [];
  marks.forEach((mark, index) => {
    const before = marks[index - 1];
    if (before && isLine(before) && isLine(mark) && alike(before, mark))
      runs[runs.length - 1].push(mark);
    else runs.push([mark]);
  });
  return runs;
}

function pathOfRun(run: readonly Mark[], project: Projection): string {
  let path = '';
  let end: Points = [];
  for (const { points } of run) {
    path += pathOf(
      points,
      project,
      points.length > 2 && points[0] === end[0] && points[1] === end[1],
    );
    end = points.slice(-2);
  }
  return path;
}

const shareAPen = (a: Mark, b: Mark): boolean => a.colour === b.colour && a.size === b.size;

export const countElements = (marks: readonly Mark[]): number => runsOf(marks, shareAPen).length;

export function drawMarks(marks: readonly Mark[], project: Projection): JSX.Element[] {
  return runsOf(marks, shareAPen).map((run) => {
    const [mark] = run;
    const colour = paintOf(mark.colour);
    if (mark.kind === 'text') return drawText(mark, project);
    if (mark.kind === 'stamp') return drawPose(mark.pose, project);
    if (mark.kind === 'fill') return <path d={`${pathOf(mark.points, project)}z`} fill={colour} />;
    // The thinnest take the picture's own width, which never falls below what the screen can show.
    const style = mark.size > 1 ? `stroke-width:max(${mark.size}px,var(--thinnest))` : undefined;
    return <path d={pathOfRun(run, project)} stroke={colour} style={style} />;
  });
}

/** The light around some marks. */
export function drawGlow(marks: readonly Mark[], project: Projection): JSX.Element[] {
  return runsOf(marks, (a, b) => a.size === b.size).map((run) => {
    const [mark] = run;
    if (mark.kind === 'text' || mark.kind === 'stamp') {
      const [left, top, right, bottom] = roomAround(mark);
      const [x, y] = [project.x(mark.points[0]) + left, project.y(mark.points[1]) + top];
      return <rect x={x} y={y} width={right - left} height={bottom - top} rx={4} />;
    }
    const path = pathOfRun(run, project) + (mark.kind === 'fill' ? 'z' : '');
    return <path d={path} style={`stroke-width:calc(${mark.size}px + var(--glow))`} />;
  });
}
