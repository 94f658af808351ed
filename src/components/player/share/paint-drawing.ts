import { embeddedFonts } from './embedded-fonts.ts';
import { scaleFor } from './picture-scale.ts';
import { standaloneSvg } from './standalone-svg.ts';

/** The whole of a drawing, wherever its panel is scrolled to. `across` of them share a picture. */
export async function paintDrawing(
  drawing: SVGSVGElement,
  across: number,
): Promise<HTMLCanvasElement> {
  const { width, height } = drawing.viewBox.baseVal;
  const scale = scaleFor(width * across, height);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;

  // The cells of a large maze lie on a canvas beneath its drawing.
  const cells = drawing.parentElement?.querySelector<HTMLCanvasElement>(':scope > canvas');
  context.imageSmoothingEnabled = false;
  if (cells) context.drawImage(cells, 0, 0, canvas.width, canvas.height);

  const file = standaloneSvg(drawing, await embeddedFonts(drawing));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(file)}`;
  await image.decode();
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
