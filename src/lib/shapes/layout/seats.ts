// A seat is a place in a tree, named by the way down to it. Nodes come and go; seats never move.
import { entryOf } from '../../common/collections.ts';
import type { ShapeNode } from '../structure.ts';

export class Seat {
  parent: Seat | null = null;
  /** By `keyOf` a link. */
  readonly children = new Map<string, Seat>();
  sitter: ShapeNode | null = null;
  /** When it was first taken, and when it was last left. */
  first = Infinity;
  left = 0;
  /** It turned out to be this other seat. */
  private same: Seat | null = null;

  get real(): Seat {
    let seat: Seat = this;
    while (seat.same) seat = seat.same;
    return seat;
  }

  child(key: string): Seat {
    return entryOf(this.children, key, () => Object.assign(new Seat(), { parent: this }));
  }

  isUnder(other: Seat): boolean {
    let seat = this.parent;
    while (seat && seat !== other) seat = seat.parent;
    return seat !== null;
  }

  /**
   * Makes this seat and those under it one with `target` and those under that, if nothing ever sat
   * in both at once. A subtree that is built apart is then seen in its place from the start.
   */
  graft(target: Seat, clear: (sitter: ShapeNode, step: number) => void): boolean {
    const pairs: [Seat, Seat][] = [[this, target]];
    for (const [own, its] of pairs) {
      if (Math.max(its.left, its.sitter?.end ?? 0) > own.first) return false;
      for (const [key, child] of own.children) {
        const match = its.children.get(key);
        if (match) pairs.push([child, match]);
      }
    }
    for (const [own, its] of pairs) {
      if (own.first < Infinity) {
        if (its.sitter) clear(its.sitter, own.first);
        Object.assign(its, {
          sitter: own.sitter,
          left: own.left,
          first: Math.min(its.first, own.first),
        });
      }
      own.same = its;
      for (const [key, child] of own.children) {
        if (!its.children.has(key)) its.children.set(key, Object.assign(child, { parent: its }));
      }
    }
    return true;
  }
}
