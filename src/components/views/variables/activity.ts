// What a step did to the things on show.
import { findSources } from '../../../lib/arrays/find-sources.ts';
import { type CellAt, findSwap } from '../../../lib/arrays/find-swap.ts';
import { lookupsBefore } from '../../../lib/arrays/lookups.ts';
import type { Snapshot } from '../../../lib/trace/timeline.ts';
import { isRef, type Value } from '../../../lib/trace/values.ts';
import { addTouch, findTouches, type Touches } from '../array/touches.ts';
import type { Moment } from '../moment.ts';
import type { Run } from './aim.ts';
import type { Scene } from './scene.ts';

export interface Activity {
  readonly touches: Touches;
  readonly swap: readonly [CellAt, CellAt] | null;
  /** What each of the last few steps did, the latest first, to find the action in a long array. */
  lately(): Iterable<Touches>;
}

const STEPS_REMEMBERED = 12;

/** A record files every key as text, and an object that is a key is told by its id. */
export function keyIn(snapshot: Snapshot, within: number, key: Value): Value {
  return snapshot.object({ ref: within }).shape === 'record' ? String(key) : key;
}

/** The recording has an array's reads, but those of a string or a dictionary are in its terms. */
function touchesAt(run: Run, step: number, moment: Pick<Moment, 'reads' | 'changes'>): Touches {
  const touches = findTouches(moment);
  const snapshot = run.recording.at(step);
  for (const { within, key } of lookupsBefore(run.recording, run.source, step)) {
    if (typeof within === 'string' && typeof key === 'number') {
      const index = key < 0 && run.recording.language === 'python' ? key + within.length : key;
      addTouch(touches, within, index, index >= 0 && index < within.length ? 'read' : 'outside');
    } else if (isRef(within) && snapshot.object(within).shape !== 'array') {
      const filed = keyIn(snapshot, within.ref, key);
      if (!touches.get(within.ref)?.has(filed)) addTouch(touches, within.ref, filed, 'read');
    }
  }
  return touches;
}

export function activityAt(run: Run, step: number, moment: Moment, scene: Scene): Activity {
  const { recording, source } = run;
  const touches = touchesAt(run, step, moment);
  const swap = findSwap(recording, step);
  for (const { object, index } of swap ?? []) addTouch(touches, object, index, 'written');

  const itemOf = (id: number) => scene.items.get(id) ?? scene.inside.get(id)?.item;
  const written = moment.snapshot.changes.flatMap(({ place }) =>
    place.kind === 'cell' ? place : [],
  );
  const table = written.length === 1 && !swap && itemOf(written[0].object);
  if (table) {
    const isInTable = (id: number): boolean => itemOf(id) === table;
    const isReadNow = [...touches].some(
      ([id, cells]) =>
        typeof id === 'number' &&
        isInTable(id) &&
        (id === written[0].object || id !== table.object?.id) &&
        [...cells.values()].includes('read'),
    );
    for (const { object, key } of isReadNow
      ? []
      : findSources(recording, source, step, isInTable)) {
      const filed = keyIn(moment.snapshot, object, key);
      const cells = touches.get(object) ?? new Map();
      // It goes first, since the last cell touched is where a window looks.
      if (!cells.has(filed)) touches.set(object, new Map([[filed, 'read'], ...cells]));
    }
  }

  const earlier = [touches];
  function* lately(): Iterable<Touches> {
    for (let back = 0; back <= Math.min(step, STEPS_REMEMBERED); back++) {
      earlier[back] ??= touchesAt(run, step - back, recording.at(step - back));
      yield earlier[back];
    }
  }
  return { touches, swap, lately };
}
