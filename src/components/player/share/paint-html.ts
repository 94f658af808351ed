import { domToCanvas } from 'modern-screenshot';
import { embeddedFonts } from './embedded-fonts.ts';
import { scaleFor } from './picture-scale.ts';

/** What is there to be pressed, and means nothing on a slide. */
const LEFT_OUT = '.player-tools, .share-bar, .tool, .way-out';

/** A panel may be nearly empty, and the little that it holds must still be sharp on a slide. */
const PANEL_SCALE = 6;

/** Puts right what the library's copy of an element gets wrong. */
function mend(copy: Node): void {
  if (!(copy instanceof HTMLElement)) return;
  const { style } = copy;
  if (/auto|scroll/.test(style.overflowX + style.overflowY)) style.overflow = 'hidden';
  // Widths are copied rounded, which could wrap a row that only just fitted.
  if (style.flexWrap === 'wrap' && style.width.endsWith('px')) {
    style.width = `calc(${style.width} + 1px)`;
    style.inlineSize = style.width;
  }
  if (copy instanceof HTMLSelectElement) {
    for (const option of copy.options) {
      option.toggleAttribute('selected', option.value === copy.getAttribute('value'));
    }
  }
}

async function paint(element: HTMLElement, least?: number): Promise<HTMLCanvasElement> {
  return domToCanvas(element, {
    scale: scaleFor(element.offsetWidth, element.offsetHeight, least),
    // The library's own search for fonts needs a <base>, which the security policy forbids.
    font: { cssText: await embeddedFonts(element) },
    filter: (node) => !(node instanceof Element && node.matches(LEFT_OUT)),
    style: { position: 'relative', inset: 'auto', margin: '0', translate: 'none' },
    onCloneEachNode: mend,
    features: { restoreScrollPosition: true },
  });
}

/** Cuts away the clear edges. */
function trimmed(canvas: HTMLCanvasElement): HTMLCanvasElement {
  const { width, height } = canvas;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const image = context.getImageData(0, 0, width, height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (image.data[(y * width + x) * 4 + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (right === 0) return canvas;
  canvas.width = right - left;
  canvas.height = bottom - top;
  context.putImageData(image, -left, -top);
  return canvas;
}

/** A holder or a player, as it is on screen. */
export async function paintView(holder: HTMLElement): Promise<HTMLCanvasElement> {
  return trimmed(await paint(holder));
}

/** All that a panel holds, even what is scrolled out of sight, without its heading. */
export async function paintPanel(panel: HTMLElement): Promise<HTMLCanvasElement> {
  const copy = panel.cloneNode(true) as HTMLElement;
  copy.classList.add('is-pictured');
  copy.inert = true;
  copy.style.width = `${panel.offsetWidth}px`;
  copy.style.height = `${panel.offsetHeight}px`;
  // Beside the panel it is styled as the panel is, and off the page it disturbs nothing.
  panel.after(copy);
  try {
    const body = copy.querySelector('.panel-body') ?? copy;
    copy.style.width = `${copy.offsetWidth + body.scrollWidth - body.clientWidth}px`;
    copy.style.height = `${copy.offsetHeight + body.scrollHeight - body.clientHeight}px`;
    return trimmed(await paint(copy, PANEL_SCALE));
  } finally {
    copy.remove();
  }
}
