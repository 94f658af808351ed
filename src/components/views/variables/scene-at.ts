import type { Snapshot } from '../../../lib/trace/timeline.ts';
import type { HeapObject, Ref } from '../../../lib/trace/values.ts';
import type { Moment } from '../moment.ts';
import { memoryScene } from './memory-scene.ts';
import { objectScene } from './object-scene.ts';
import type { Scene, Setting } from './scene.ts';

/** A moment in which each C array ends soon after the last cell that the run uses. */
export function trimmed(moment: Moment, { extents }: Setting): Moment {
  if (!extents) return moment;
  function object(ref: Ref): HeapObject {
    const whole = moment.snapshot.object(ref);
    const size = whole.shape === 'array' ? extents?.of(whole.id, whole.size) : whole.size;
    if (size === whole.size) return whole;
    return Object.create(whole, { size: { value: size }, wholeSize: { value: whole.size } });
  }
  const snapshot: Snapshot = Object.create(moment.snapshot, { object: { value: object } });
  return { ...moment, snapshot };
}

export function sceneAt(moment: Moment, step: number, setting: Setting): Scene {
  return (setting.extents ? memoryScene : objectScene)(moment, step, setting);
}
