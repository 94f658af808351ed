import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Frame } from '../../../lib/turtle/drawing/frame.ts';
import type { Layers, Part } from './blocks.ts';
import { type Brush, paintGlow, paintMark } from './paint-marks.ts';

interface BitmapProps extends Pick<Brush, 'thinnest' | 'glow'> {
  readonly layers: Layers;
  readonly frame: Frame;
  /** One of the screen's pixels, in the picture's units. */
  readonly pixel: number;
  readonly paper: string;
}

const LONGEST_SIDE = 2400;
/** The last few blocks are painted afresh at each step, so that a step back is cheap too. */
const FRESH_BLOCKS = 3;
const DIMMING = 0.7;

/** Paints one layer, and keeps all but its last blocks on a canvas of its own. */
function createPainter(paint: typeof paintMark) {
  const kept = document.createElement('canvas');
  let keys: string[] = [];

  function paintOn(canvas: HTMLCanvasElement, parts: readonly Part[], brush: Brush): void {
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const { left, top, width } = brush.frame;
    const scale = canvas.width / width;
    context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    context.lineCap = context.lineJoin = 'round';
    for (const part of parts) for (const mark of part.marks()) paint(context, mark, brush);
    context.resetTransform();
  }

  return (canvas: HTMLCanvasElement, parts: readonly Part[], brush: Brush): void => {
    if (parts.length <= FRESH_BLOCKS) {
      paintOn(canvas, parts, brush);
      return;
    }
    if (keys.length === 0 || keys.some((key, index) => key !== parts[index]?.key)) {
      [kept.width, kept.height, keys] = [canvas.width, canvas.height, []];
    }
    const settled = parts.slice(keys.length, -FRESH_BLOCKS);
    paintOn(kept, settled, brush);
    keys.push(...settled.map(({ key }) => key));
    canvas.getContext('2d')?.drawImage(kept, 0, 0);
    paintOn(canvas, parts.slice(keys.length), brush);
  };
}

/** The layers on a canvas, for a drawing that would take too many elements. */
export function Bitmap({ layers, frame, pixel, paper, thinnest, glow }: BitmapProps): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const [themeChanges, setThemeChanges] = useState(0);
  useLayoutEffect(() => {
    const watch = new MutationObserver(() => setThemeChanges((count) => count + 1));
    watch.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    return () => watch.disconnect();
  }, []);
  const [paintMarks, paintLight, paintLit] = useMemo(
    () => [paintMark, paintGlow, paintMark].map(createPainter),
    [frame, pixel, paper, themeChanges],
  );

  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const style = getComputedStyle(canvas);
    const [sans, serif, mono] = ['ui', 'prose', 'code'].map((name) =>
      style.getPropertyValue(`--font-${name}`),
    );
    const brush = {
      frame,
      thinnest,
      glow,
      ink: style.color,
      light: style.stroke,
      faces: { sans, serif, mono },
    };
    const scale = Math.min(
      devicePixelRatio / pixel,
      LONGEST_SIDE / Math.max(frame.width, frame.height),
    );
    [canvas.width, canvas.height] = [
      Math.ceil(frame.width * scale),
      Math.ceil(frame.height * scale),
    ];

    paintMarks(canvas, layers.marks, brush);
    if (layers.faint.length > 0) {
      const context = canvas.getContext('2d') as CanvasRenderingContext2D;
      context.globalAlpha = DIMMING;
      context.fillStyle = style.getPropertyValue('--surface');
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.globalAlpha = 1;
    }
    paintLight(canvas, layers.glow, brush);
    paintLit(canvas, layers.lit, brush);
  });

  return <canvas ref={element} class="drawing-bitmap" />;
}
