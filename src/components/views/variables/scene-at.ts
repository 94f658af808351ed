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

/** A slot, whichever level of a recursion it is at. */
const placeOf = ({ slot }: Item): string => slot.replace(/ \d+:/, ':');

/** A copy of a board may never be indexed itself, but looks like the boards that have its place. */
export function findWidths(scenes: readonly Scene[]): Map<string, number> {
  const items = scenes.flatMap(({ items }) => [...items.values()]);
  return new Map(items.flatMap((item) => (item.width ? [[placeOf(item), item.width]] : [])));
}

export function sceneAt(moment: Moment, step: number, setting: Setting): Scene {
  const scene = (setting.extents ? memoryScene : objectScene)(moment, step, setting);
  const { widths } = setting.indexing;
  for (const item of widths.size > 0 ? scene.items.values() : []) {
    const usual = setting.widths?.get(placeOf(item));
    // A place that was planned for a row stays one.
    if (item.object?.shape === 'array' && item.links.length === 0 && (usual || !setting.widths))
      item.width = widths.get(item.object.id) ?? usual;
  }
  return scene;
}
