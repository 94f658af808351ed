// Keeps pointers' names apart, by putting those that would touch on different lines.

export interface Label {
  readonly index: number;
  /** 0 is the line nearest to the cells. */
  readonly lane: number;
  /** The names of all that point at its cell, which take a line each. */
  readonly names: readonly string[];
  /** How far it is moved from under its arrow, to stay within its block. */
  readonly shift: number;
}

export const LABEL_ADVANCE = 7.2;
const SPACE = 5;

/** An arrow from below meets a cell this far from its right edge, beside any marker. */
export const ARROW_INSET = 3;
const ARROW_CLEARANCE = 4;

/** The nearest place for a label that no arrow runs through, if there is one over its own marker. */
function clearOf(arrows: readonly number[], left: number, width: number, centre: number): number {
  const least = ARROW_CLEARANCE - 1;
  const isClear = (at: number): boolean =>
    at >= 0 &&
    at <= centre &&
    centre <= at + width &&
    arrows.every((x) => x <= at - least || x >= at + width + least);
  const places = arrows
    .flatMap((x) => [x - ARROW_CLEARANCE - width, x + ARROW_CLEARANCE])
    .sort((a, b) => Math.abs(a - left) - Math.abs(b - left));
  return [left, ...places].find(isClear) ?? left;
}

/** `centreOf` gives the middle of a cell, between 0 and `width`. `arrows` come up at those places. */
export function placeLabels(
  pointers: readonly { readonly name: string; readonly index: number }[],
  centreOf: (index: number) => number,
  width: number,
  arrows: readonly number[] = [],
): Label[] {
  const ends: number[] = [];
  const indices = [...new Set(pointers.map(({ index }) => index))].sort((a, b) => a - b);
  return indices.map((index) => {
    const names = pointers.filter((pointer) => pointer.index === index).map(({ name }) => name);
    const own = Math.max(...names.map(({ length }) => length)) * LABEL_ADVANCE;
    const wanted = centreOf(index) - own / 2;
    const left = clearOf(arrows, Math.max(0, Math.min(wanted, width - own)), own, centreOf(index));
    let lane = 0;
    while (ends.slice(lane, lane + names.length).some((end) => end + SPACE > left)) lane++;
    for (const at of names.keys()) ends[lane + at] = left + own;
    return { index, lane, names, shift: left - wanted };
  });
}
