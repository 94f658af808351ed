import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Drawing } from '../../../lib/turtle/drawing/drawing.ts';
import { followsTheme } from '../../../lib/turtle/drawing/follows-theme.ts';
import { frameOf, reachOf } from '../../../lib/turtle/drawing/frame.ts';
import { markAt } from '../../../lib/turtle/drawing/mark-at.ts';
import { WHITE } from '../../../lib/turtle/drawing/marks.ts';
import { shownTurtles } from './describe.ts';
import { drawGlow, drawMarks, drawPose } from './draw-marks.tsx';
import { blocksOf, createLayer, WHOLE_RUN } from './layer.tsx';
import type { Lighting } from './lighting.ts';

interface CanvasProps {
  readonly class: string;
  readonly drawing: Drawing;
  /** Changes when the drawing has grown. */
  readonly version: number;
  readonly step: number;
  readonly lighting: Lighting | null;
  readonly label: string;
  onGo?(step: number): void;
}

/** In the screen's pixels. */
const [THINNEST, GLOW, SMALLEST_TURTLE, CLICK_REACH] = [1, 7, 11, 10];
/** Where there are more, as in a game, they are part of the picture and keep their size. */
const MOST_ENLARGED = 3;

function prepare(drawing: Drawing) {
  const frame = frameOf(drawing);
  const blocks = blocksOf(drawing.marks);
  const inkLayer = () => createLayer(blocks, (marks) => drawMarks(marks, frame));
  return {
    frame,
    isThemed: followsTheme(drawing),
    all: inkLayer(),
    lit: inkLayer(),
    toCome: inkLayer(),
    glow: createLayer(blocks, (marks) => drawGlow(marks, frame)),
  };
}

/** The drawing at one step. */
export function Canvas(props: CanvasProps): JSX.Element {
  const { drawing, step, lighting, onGo } = props;
  const { frame, isThemed, all, lit, toCome, glow } = useMemo(
    () => prepare(drawing),
    [drawing, props.version],
  );
  const { left, top, width, height } = frame;
  const svg = useRef<SVGSVGElement>(null);
  const [size, setSize] = useState([width, height]);
  useLayoutEffect(() => {
    const box = svg.current?.parentElement as HTMLElement;
    const measure = (): unknown => box.clientHeight && setSize([box.clientWidth, box.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  /** One of the screen's pixels, in the picture's units. */
  const pixel = Math.max(width / size[0], height / size[1]);

  function goToMark({ clientX, clientY }: MouseEvent): void {
    const point = new DOMPoint(clientX, clientY).matrixTransform(
      svg.current?.getScreenCTM()?.inverse(),
    );
    const mark = markAt(drawing.marks, step, frame, point, CLICK_REACH * pixel);
    if (mark) onGo?.(mark.step);
  }

  const paper = drawing.paper.at(step) ?? WHITE;
  const isSingledOut = lighting?.isPointed && drawing.countMadeIn(lighting) > 0;
  const smallestTurtle = drawing.turtles.size <= MOST_ENLARGED ? SMALLEST_TURTLE * pixel : 0;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the text form reaches each stroke by keys
    <svg
      ref={svg}
      class={`turtle-canvas ${props.class}${isSingledOut ? ' is-singled-out' : ''}`}
      viewBox={`${left} ${top} ${width} ${height}`}
      style={{
        '--thinnest': `${Math.max(1, THINNEST * pixel)}px`,
        '--glow': `${GLOW * pixel}px`,
        ...(!isThemed && { '--surface': paper, color: 'black' }),
      }}
      role="img"
      aria-label={props.label}
      fill-rule="evenodd"
      onClick={goToMark}
    >
      <g class="drawing-marks">{all(WHOLE_RUN, step)}</g>
      <g class="drawing-glow">{lighting && glow(lighting, isSingledOut ? null : step)}</g>
      <g class="drawing-to-come">{isSingledOut && toCome(lighting, null)}</g>
      <g class="drawing-lit">{lighting && lit(lighting, step)}</g>
      <g class="drawing-turtles">
        {shownTurtles(drawing, step).map((pose) =>
          drawPose(pose, frame, Math.max(1, smallestTurtle / (reachOf(pose) || 1))),
        )}
      </g>
    </svg>
  );
}
