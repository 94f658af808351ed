import { paintDrawing } from './paint-drawing.ts';
import type { PictureKind } from './picture-kinds.ts';

const MARGIN = 40;

async function paint(part: Element, kind: PictureKind, across: number): Promise<HTMLCanvasElement> {
  if (part instanceof SVGSVGElement) return paintDrawing(part, across);
  const { paintPanel, paintView } = await import('./paint-html.ts');
  return (kind === 'view' ? paintView : paintPanel)(part as HTMLElement);
}

/** The parts side by side as a PNG, which every slide program takes. */
export async function pictureOf(parts: readonly Element[], kind: PictureKind): Promise<Blob> {
  const painted = await Promise.all(parts.map((part) => paint(part, kind, parts.length)));
  const canvas = document.createElement('canvas');
  canvas.width = painted.reduce((sum, { width }) => sum + width + MARGIN, MARGIN);
  canvas.height = Math.max(...painted.map(({ height }) => height)) + MARGIN * 2;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = getComputedStyle(parts[0]).getPropertyValue('--surface');
  context.fillRect(0, 0, canvas.width, canvas.height);

  let left = MARGIN;
  for (const part of painted) {
    // Stacks of different heights stand on one floor.
    context.drawImage(part, left, kind === 'stack' ? canvas.height - MARGIN - part.height : MARGIN);
    left += part.width + MARGIN;
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No picture'))), 'image/png'),
  );
}
