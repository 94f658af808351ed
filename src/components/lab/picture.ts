import { standaloneSvg } from '../views/standalone-svg.ts';

export const PICTURES = {
  board: '.board > svg',
  tree: 'svg.tree, svg.whole-tree',
  graph: '.position-graph > svg',
} as const;
export type PictureKind = keyof typeof PICTURES;

/** Sharp on a full-HD slide. A long tree may take more, so that its labels can be read. */
const USUAL_SIDE = 1600;
const LONGEST_SIDE = 4096;
const MARGIN = 40;

export function drawingsIn(holder: Element, kind: PictureKind): SVGSVGElement[] {
  const drawings = [...holder.querySelectorAll<SVGSVGElement>(PICTURES[kind])];
  return drawings.filter((drawing) => drawing.getClientRects().length > 0);
}

/** The cells of a large maze lie on a canvas beneath its drawing. */
const canvasUnder = (drawing: SVGSVGElement): HTMLCanvasElement | null | undefined =>
  drawing.parentElement?.querySelector(':scope > canvas');

async function imageOf(drawing: SVGSVGElement): Promise<HTMLImageElement> {
  // A backdrop would hide a canvas, and the picture is given its own.
  const file = new DOMParser().parseFromString(standaloneSvg(drawing), 'image/svg+xml');
  file.documentElement.firstElementChild?.remove();
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(file))}`;
  await image.decode();
  return image;
}

/** The drawings side by side as a PNG, which every slide program takes. */
export async function pictureOf(drawings: readonly SVGSVGElement[]): Promise<Blob | null> {
  const views = drawings.map((drawing) => drawing.viewBox.baseVal);
  const width = views.reduce((sum, view) => sum + view.width, 0);
  const height = Math.max(...views.map((view) => view.height));
  const side = Math.max(width, height);
  const scale = Math.min(LONGEST_SIDE / side, Math.max(2, USUAL_SIDE / side));

  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * scale) + MARGIN * (drawings.length + 1);
  canvas.height = Math.ceil(height * scale) + MARGIN * 2;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = getComputedStyle(drawings[0]).getPropertyValue('--surface');
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingEnabled = false;

  let left = MARGIN;
  for (const [index, drawing] of drawings.entries()) {
    const box = [left, MARGIN, views[index].width * scale, views[index].height * scale] as const;
    const cells = canvasUnder(drawing);
    if (cells) context.drawImage(cells, ...box);
    context.drawImage(await imageOf(drawing), ...box);
    left += box[2] + MARGIN;
  }
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
}
