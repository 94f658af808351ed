import type { Drawing } from './drawing.ts';
import { BLACK, type Paint } from './marks.ts';

/** The range of luminance that shows well on both the light theme and the dark. */
const [DARKEST, LIGHTEST] = [0.09, 0.8];

function luminanceOf(colour: Paint): number {
  const level = (at: number): number =>
    (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * level(1) + 0.7152 * level(3) + 0.0722 * level(5);
}

/**
 * Whether a drawing can lie on the page's own surface, with black shown as the page's ink. Any other
 * needs the white that its colours were chosen for: black eyes on a yellow face, or white that rubs out.
 */
export function followsTheme(drawing: Drawing): boolean {
  if (drawing.paper.values.some((paper) => paper !== null)) return false;
  const colours = new Set<Paint>();
  for (const mark of drawing.marks) {
    if (mark.step === Infinity) continue;
    colours.add(mark.colour);
    if (mark.kind === 'stamp') colours.add(mark.pose.pen.colour);
  }
  colours.delete('');
  if (colours.has(BLACK)) return colours.size === 1;
  return [...colours].map(luminanceOf).every((level) => level >= DARKEST && level <= LIGHTEST);
}
