/** Scrolls a panel: gliding if it is not far, so that fast play is never left behind. */
export function bringIntoView(view: HTMLElement, left: number, top: number): void {
  const isFar =
    Math.abs(left - view.scrollLeft) > view.clientWidth / 2 ||
    Math.abs(top - view.scrollTop) > view.clientHeight / 2;
  const isCalm = matchMedia('(prefers-reduced-motion)').matches;
  view.scrollTo({ left, top, behavior: isFar || isCalm ? 'instant' : 'smooth' });
}
