/** Joins each `data-to` to the `data-object` that it names, as they now lie on the page. */
export function drawArrows(sheet: HTMLElement): void {
  const origin = sheet.getBoundingClientRect();
  const arrows = [...sheet.querySelectorAll<HTMLElement>('[data-to]')].map((source) => {
    const target = sheet.querySelector(`[data-object="${source.dataset.to}"]`);
    if (!target) return '';
    const from = source.getBoundingClientRect();
    const to = target.getBoundingClientRect();
    const [x1, y1] = [from.right - origin.left, from.top + from.height / 2 - origin.top];

    // An arrow that points back comes round to the object's right side, to keep off its text.
    const side = to.left > from.right ? -1 : 1;
    const x2 = (side < 0 ? to.left : to.right) - origin.left + side * 2;
    const y2 = to.top + (side < 0 ? 10 : to.height / 2) - origin.top;
    const bend = Math.max(side < 0 ? 24 : 56, (x2 - x1) / 2);
    const head = `m${side * 6} -4L${x2} ${y2}l${side * 6} 4`;
    return `M${x1} ${y1}C${Math.max(x1, side < 0 ? 0 : x2) + bend} ${y1} ${x2 + side * bend} ${y2} ${x2} ${y2}${head}`;
  });
  sheet.querySelector('.heap-arrows path')?.setAttribute('d', arrows.join(''));
}
