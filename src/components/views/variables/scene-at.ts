import type { Snapshot } from '../../../lib/trace/timeline.ts';
import type { HeapObject, Ref } from '../../../lib/trace/values.ts';
import type { Moment } from '../moment.ts';
import { memoryScene } from './memory-scene.ts';
import { objectScene } from './object-scene.ts';
import type { Item, Scene, Setting } from './scene.ts';

/** A moment in which each C array ends soon after the last cell that the run uses. */
export function trimmed(moment: Moment, { extents, indexing }: Setting): Moment {
  if (!extents) return moment;
  function object(ref: Ref): HeapObject {
    const whole = moment.snapshot.object(ref);
    const width = indexing.widths.get(whole.id);
    const size = whole.shape === 'array' ? extents?.of(whole.id, whole.size, width) : whole.size;
    if (size === whole.size) return whole;
    return Object.create(whole, { size: { value: size }, wholeSize: { value: whole.size } });
  }
  const snapshot: Snapshot = Object.create(moment.snapshot, { object: { value: object } });
  return { ...moment, snapshot };
}

const TABLE = ' in rows';

/** An array's slot, whichever level of a recursion it is at, and its size. */
const likenessOf = ({ slot, object }: Item): string =>
  `${object?.size} ${slot.replace(/ \d+:/, ':').replace(TABLE, '')}`;

/** In a run that is only sampled, a board may not be seen to be indexed. It looks like those of its size that have its place. */
export function findWidths(scenes: readonly Scene[]): Map<string, number | undefined> {
  const widths = new Map<string, number | undefined>();
  for (const item of scenes.flatMap(({ items }) => [...items.values()])) {
    if (!item.width) continue;
    const key = likenessOf(item);
    widths.set(key, !widths.has(key) || widths.get(key) === item.width ? item.width : undefined);
  }
  return widths;
}

export function sceneAt(moment: Moment, step: number, setting: Setting): Scene {
  const scene = (setting.extents ? memoryScene : objectScene)(moment, step, setting);
  const { widths } = setting.indexing;
  for (const item of widths.size > 0 ? scene.items.values() : []) {
    if (item.object?.shape !== 'array' || item.links.length > 0) continue;
    item.width = widths.get(item.object.id) ?? setting.widths?.get(likenessOf(item));
    // A variable that holds a row at other times has a place for each form.
    if (item.width) item.slot += TABLE;
  }
  return scene;
}
