import type { Value } from '../../../lib/trace/values.ts';
import type { Moment } from '../moment.ts';

export type Touch = 'read' | 'written' | 'outside';

/** For each object by its id, or string by its text, what was just done where, the latest last. */
export type Touches = Map<number | string, Map<Value, Touch>>;

export const TOUCH_STATES = { read: 'waiting', written: 'current', outside: 'illegal' } as const;

export function addTouch(
  touches: Touches,
  within: number | string,
  key: Value,
  touch: Touch,
): void {
  const cells = touches.get(within) ?? new Map();
  touches.set(within, cells);
  cells.delete(key);
  cells.set(key, touch);
}

export function findTouches({ reads, changes }: Pick<Moment, 'reads' | 'changes'>): Touches {
  const touches: Touches = new Map();
  for (const { object, index, inBounds } of reads)
    addTouch(touches, object, index, inBounds ? 'read' : 'outside');
  for (const { place, kind } of changes) {
    if (place.kind === 'cell' && kind !== 'remove')
      addTouch(touches, place.object, place.key, 'written');
  }
  return touches;
}

export function lastTouched(touches: Touches, within: number | string): number | undefined {
  return [...(touches.get(within)?.keys() ?? [])].at(-1) as number | undefined;
}

/** A read outside an array, on the side where `index` lies: -1 before it, its length after. */
export function readOutside(
  touches: Touches,
  within: number | string,
  index: number,
): number | undefined {
  for (const [at, touch] of touches.get(within) ?? []) {
    if (touch === 'outside' && Number(at) < 0 === index < 0) return Number(at);
  }
}
