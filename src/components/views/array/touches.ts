import type { Moment } from '../moment.ts';

export type Touch = 'read' | 'written' | 'outside';

/** For each array, what was just done to which of its cells, the latest last. */
export type Touches = ReadonlyMap<number, ReadonlyMap<number, Touch>>;

export const TOUCH_STATES = { read: 'waiting', written: 'current', outside: 'illegal' } as const;

export function findTouches({ reads, changes }: Moment): Touches {
  const touches = new Map<number, Map<number, Touch>>();
  function add(object: number, index: number, touch: Touch): void {
    const cells = touches.get(object) ?? new Map();
    touches.set(object, cells);
    cells.delete(index);
    cells.set(index, touch);
  }
  for (const { object, index, inBounds } of reads)
    add(object, index, inBounds ? 'read' : 'outside');
  for (const { place, kind } of changes) {
    if (place.kind === 'cell' && kind !== 'remove' && typeof place.key === 'number') {
      add(place.object, place.key, 'written');
    }
  }
  return touches;
}

export function lastTouched(touches: Touches, object: number): number | undefined {
  return [...(touches.get(object)?.keys() ?? [])].at(-1);
}

/** A read outside an array, on the side where `index` lies: -1 before it, its length after. */
export function readOutside(touches: Touches, object: number, index: number): number | undefined {
  for (const [at, touch] of touches.get(object) ?? []) {
    if (touch === 'outside' && at < 0 === index < 0) return at;
  }
}
