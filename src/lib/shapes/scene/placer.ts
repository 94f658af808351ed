// Finds room for labels among the nodes and lines of a picture.
import { clamp, count } from '../../common/collections.ts';
import {
  type Box,
  between,
  distance,
  type Extent,
  enters,
  isWithin,
  outside,
  overlap,
  type Point,
} from '../layout/geometry.ts';

/** As many pixels farther from its node as each of these is worth. */
const COST = { onLine: 34, pointerHidden: 60, mistaken: 14 };
/** A tag goes this far from its node sooner than have its pointer pass behind something. */
const FARTHEST = 96;
/** Across and down from a node, and how much less that side is liked. */
const ROUND = [
  [-1, 0, 0],
  [1, 0, 1],
  [0, -1, 2],
  [-1, -1, 3],
  [1, -1, 4],
  [0, 1, 6],
  [-1, 1, 8],
  [1, 1, 9],
];
const LEFT = [[-1, 0, 0]];
const IN_ROW = [
  [0, -1, 0],
  [0, 1, 30],
  [-1, -1, 70],
  [1, -1, 70],
  [-1, 1, 80],
  [1, 1, 80],
];

/** A tag is drawn a little less tall than the box in which it can be pressed. */
const inked = (box: Box): Box => ({ ...box, height: box.height - 6 });

function along(points: readonly Point[], part: number): [Point, Point] {
  const at = Math.min(points.length - 2, Math.floor(part * (points.length - 1)));
  const [from, to] = [points[at], points[at + 1]];
  const length = distance(from, to) || 1;
  const normal = { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  return [between(from, to, part * (points.length - 1) - at), normal];
}

export class Placer {
  private readonly view: Extent;
  private readonly nodes: readonly Box[];
  private readonly lines: readonly (readonly Point[])[];
  private readonly taken: Box[];
  private readonly tags: { readonly box: Box; readonly node: Box }[] = [];

  constructor(
    view: Extent,
    nodes: readonly Box[],
    lines: readonly (readonly Point[])[],
    labels: readonly Box[] = [],
  ) {
    this.view = view;
    this.nodes = nodes;
    this.lines = lines;
    this.taken = [...nodes, ...labels];
  }

  private isFree(box: Box): boolean {
    return isWithin(box, this.view) && !this.taken.some((other) => overlap(box, other));
  }

  /** Takes the cheapest of some places. They are tried in order of their cost before `extra`. */
  private take(choices: [Box, number][], extra: (box: Box) => number): Box | null {
    let best: Box | null = null;
    let least = Infinity;
    for (const [box, cost] of choices.sort(([, a], [, b]) => a - b)) {
      if (cost >= least) break;
      const total = this.isFree(box) ? cost + extra(box) : Infinity;
      if (total < least) [best, least] = [box, total];
    }
    if (best) this.taken.push(best);
    return best;
  }

  /** On a line, near its middle, or else just beside it. */
  onLine(points: readonly Point[], size: Extent): Box | null {
    const [first, last] = [points[0], points.at(-1) as Point];
    // A short line would be lost under its label, which goes on its outer side.
    const isWord = size.width > 2 * size.height;
    const isShort = distance(first, last) < (isWord ? size.width + 24 : size.height + 12);
    const outer = last.x < first.x ? -1 : 1;
    const choices = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].flatMap((part) => {
      const [{ x, y }, normal] = along(points, part);
      // Beside a slanting line, a word must go farther for its corner to clear the line.
      const clear = (Math.abs(normal.x) * size.width + Math.abs(normal.y) * size.height) / 2 + 2;
      const [dx, dy] = isWord ? [clear, clear] : [size.width / 2 + 1, size.height / 2];
      return (isWord ? [0, 1, -1, 1.4, -1.4] : [0, 1, -1]).map((side): [Box, number] => [
        {
          x: x + side * normal.x * dx,
          y: y + side * normal.y * dy,
          ...size,
        },
        60 * Math.abs(part - 0.5) +
          (isShort ? (side === outer ? 0 : side ? 3 * side ** 2 : 20) : 14 * Math.abs(side)),
      ]);
    });
    const crossed = (box: Box) => this.lines.filter((line) => line !== points && enters(line, box));
    return this.take(choices, (box) => COST.onLine * crossed(box).length);
  }

  /** Beside a node. In a row, tags pile up over it, or with a `row` of 1 under it. A cell's are at its left. */
  beside(node: Box, size: Extent, row?: 1 | -1 | 'cell'): Box | null {
    const { view } = this;
    const choices: [Box, number][] = [];
    for (const [dx, upDown, dislike] of row === 'cell' ? LEFT : row ? IN_ROW : ROUND) {
      const dy = row === 1 ? -upDown : upDown;
      for (const pile of dy === 0 ? [0, -0.5, 0.5, -1, 1] : [0, 1, 2, 3]) {
        const across =
          dy === 0 ? (node.width + size.width) / 2 + 6 : size.width / 2 + node.width / 4;
        const down =
          dy === 0
            ? pile * size.height
            : dy * ((node.height + size.height) / 2 + 2 + pile * size.height);
        const x = clamp(node.x + dx * across, size.width / 2, view.width - size.width / 2);
        choices.push([
          { x, y: node.y + down, ...size },
          dislike + Math.abs(pile) * (row ? 12 : 22),
        ]);
      }
    }
    const others = this.nodes.filter((other) => other !== node);
    // A pointer that passes behind a node or another's tag seems to end there.
    const hidden = (box: Box): number =>
      count(others, (other) => enters([box, node], other)) +
      count(
        this.tags,
        (tag) =>
          tag.node !== node &&
          (enters([box, node], inked(tag.box)) || enters([tag.box, tag.node], inked(box))),
      );
    const crowding = (box: Box): number => {
      const seen = inked(box);
      const own = outside(box, node, 0);
      return (
        COST.onLine * this.lines.filter((line) => enters(line, seen)).length +
        (others.some((other) => overlap(box, other, 4) && outside(box, other, 0) < own + 6)
          ? COST.mistaken
          : 0)
      );
    };
    const extra = (box: Box): number => crowding(box) + COST.pointerHidden * hidden(box);
    const ifClear = (box: Box): number => (hidden(box) > 0 ? Infinity : crowding(box));
    const near = () => this.everywhere(node, size).filter(([, far]) => far <= FARTHEST);
    const box =
      (row === 'cell' ? null : (this.take(choices, ifClear) ?? this.take(near(), ifClear))) ??
      this.take(choices, extra) ??
      this.take(this.everywhere(node, size), extra);
    if (box) this.tags.push({ box, node });
    return box;
  }

  private everywhere(node: Box, size: Extent): [Box, number][] {
    const choices: [Box, number][] = [];
    for (let y = size.height / 2; y < this.view.height; y += size.height / 2) {
      for (let x = size.width / 2; x < this.view.width; x += size.width / 2) {
        choices.push([{ x, y, ...size }, distance({ x, y }, node)]);
      }
    }
    return choices;
  }
}
