const PAINTED = [
  'color',
  'fill',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'paint-order',
  'opacity',
  'fill-opacity',
  'stroke-opacity',
  'fill-rule',
  'font-style',
  'visibility',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
  'dominant-baseline',
  'white-space',
  'transform',
  'display',
];

/** The text of an SVG file that looks, with no style sheet, as a drawing on the page does now. */
export function standaloneSvg(drawing: SVGSVGElement, fonts: string): string {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll('*')];
  [drawing, ...drawing.querySelectorAll('*')].forEach((original, index) => {
    const computed = getComputedStyle(original);
    const style = PAINTED.map((name) => [name, computed.getPropertyValue(name)])
      .filter(([name, value]) => name !== 'transform' || value !== 'none')
      .map((declaration) => declaration.join(':'));
    copies[index].setAttribute('style', style.join(';'));
    for (const name of ['class', 'tabindex', 'data-item']) copies[index].removeAttribute(name);
  });

  const style = document.createElementNS(drawing.namespaceURI, 'style');
  style.textContent = fonts;
  copy.prepend(style);

  const { width, height } = drawing.viewBox.baseVal;
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  return new XMLSerializer().serializeToString(copy);
}
