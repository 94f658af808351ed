import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Drawing } from '../../../lib/turtle/drawing/drawing.ts';
import { followsTheme } from '../../../lib/turtle/drawing/follows-theme.ts';
import { frameOf, reachOf } from '../../../lib/turtle/drawing/frame.ts';
import { markAt } from '../../../lib/turtle/drawing/mark-at.ts';
import { WHITE } from '../../../lib/turtle/drawing/marks.ts';
import { Bitmap } from './Bitmap.tsx';
import { blocksOf, type Layers, partsOf, WHOLE_RUN } from './blocks.ts';
import { shownTurtles } from './describe.ts';
import { countElements, drawPose } from './draw-marks.tsx';
import type { Lighting } from './lighting.ts';
import { Strokes } from './Strokes.tsx';

interface PictureProps {
  /** The class of its SVG. */
  readonly class?: string;
  readonly drawing: Drawing;
  /** Changes when the drawing has grown. */
  readonly version: number;
  readonly step: number;
  readonly lighting: Lighting | null;
  readonly label: string;
  onGo?(step: number): void;
}

/** In the screen's pixels. */
const [GLOW, SMALLEST_TURTLE, CLICK_REACH] = [7, 11, 10];
/** With more marks than this, lines a whole pixel wide would run together. */
const DENSE = 5000;
/** With more turtles, as in a game, they are part of the picture and keep their size. */
const MOST_ENLARGED = 3;
/** With more elements, the browser takes too long over each step. */
const MOST_ELEMENTS = 2000;

const survey = (drawing: Drawing) => ({
  frame: frameOf(drawing),
  blocks: blocksOf(drawing.marks),
  isThemed: followsTheme(drawing),
  isBitmap: countElements(drawing.marks) > MOST_ELEMENTS,
});

/** The drawing at one step. */
export function Picture(props: PictureProps): JSX.Element {
  const { drawing, version, step, lighting, onGo } = props;
  const { frame, blocks, isThemed, isBitmap } = useMemo(() => survey(drawing), [drawing, version]);
  const { left, top, width, height } = frame;
  const svg = useRef<SVGSVGElement>(null);
  const [size, setSize] = useState<number[] | null>(null);
  useLayoutEffect(() => {
    const box = svg.current?.parentElement as HTMLElement;
    const measure = (): unknown => box.clientHeight && setSize([box.clientWidth, box.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  /** One of the screen's pixels, in the picture's units. */
  const pixel = size ? Math.max(width / size[0], height / size[1]) : 1;
  const thinnest = Math.max(1, drawing.marks.length > DENSE ? pixel / 2 : pixel);
  const glow = GLOW * pixel;

  function goToMark({ clientX, clientY }: MouseEvent): void {
    const toPicture = svg.current?.getScreenCTM()?.inverse();
    const point = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    const mark = markAt(drawing.marks, step, frame, point, CLICK_REACH * pixel);
    if (mark) onGo?.(mark.step);
  }

  const lit = lighting ? partsOf(blocks, lighting, step) : [];
  const faint = lighting?.isPointed ? partsOf(blocks, lighting, null) : [];
  const isSingledOut = faint.length > 0;
  const layers: Layers = {
    marks: partsOf(blocks, WHOLE_RUN, step),
    glow: isSingledOut ? faint : lit,
    faint,
    lit,
  };
  const paper = drawing.paper.at(step) ?? WHITE;
  const smallestTurtle = drawing.turtles.size <= MOST_ENLARGED ? SMALLEST_TURTLE * pixel : 0;
  return (
    <div
      class={isSingledOut ? 'drawing-picture is-singled-out' : 'drawing-picture'}
      style={{
        '--thinnest': `${thinnest}px`,
        '--glow': `${glow}px`,
        ...(!isThemed && { '--surface': paper, color: 'black' }),
      }}
    >
      {isBitmap && size && <Bitmap {...{ layers, frame, pixel, paper, thinnest, glow }} />}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the text form reaches each stroke by keys */}
      <svg
        ref={svg}
        class={props.class}
        viewBox={`${left} ${top} ${width} ${height}`}
        role="img"
        aria-label={props.label}
        fill-rule="evenodd"
        onClick={goToMark}
      >
        {!isBitmap && <Strokes layers={layers} project={frame} />}
        <g class="drawing-turtles">
          {shownTurtles(drawing, step).map((pose) =>
            drawPose(pose, frame, Math.max(1, smallestTurtle / (reachOf(pose) || 1))),
          )}
        </g>
      </svg>
    </div>
  );
}
