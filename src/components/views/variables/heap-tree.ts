// Where the nodes of a heap's tree go. They are counted from 0 at the root.
import type { Size } from '../room.ts';

export interface HeapTree extends Size {
  /** The middle of each node that has a place, across. */
  readonly centres: readonly number[];
  readonly node: Size;
  /** From the top of one level to the top of the next. */
  readonly drop: number;
  readonly isNumbered: boolean;
}

/** Five levels, four or three: a smaller tree shows nothing that its row does not. */
const SIZES = [31, 15, 7];
const FEWEST = 4;
const GAPS = { numbered: 17, bare: 3 };
/** The line that counts the nodes which have no place. */
const NOTE = 16;

export const levelOf = (node: number): number => 31 - Math.clz32(node + 1);

/** The leaves stand side by side. A lone child has a place kept for its sibling, and so leans left. */
function placesOf(count: number): number[] {
  const places: number[] = [];
  let leaves = 0;
  function place(node: number): number {
    const left = 2 * node + 1;
    places[node] = left < count ? (place(left) + place(left + 1)) / 2 : leaves++;
    return places[node];
  }
  place(0);
  return places;
}

/** As many whole levels of a heap of `count` nodes as fit a width. */
export function heapTree(count: number, node: Size, room: number): HeapTree | null {
  for (const most of count < FEWEST ? [] : SIZES) {
    const shown = Math.min(count, most);
    const places = placesOf(shown);
    const leaves = Math.max(...places) + 1;
    const gap = Object.values(GAPS).find((each) => leaves * (node.width + each) <= room);
    if (!gap) continue;
    const pitch = node.width + gap;
    const drop = Math.round(node.height * 1.45);
    return {
      centres: places.slice(0, shown).map((place) => place * pitch + node.width / 2),
      node,
      drop,
      isNumbered: gap === GAPS.numbered,
      width: leaves * pitch,
      height: levelOf(shown - 1) * drop + node.height + (shown < count ? NOTE : 2),
    };
  }
  return null;
}
