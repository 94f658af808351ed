// How C code would reach each array and struct at one step.
import type { Snapshot } from '../trace/timeline.ts';
import type { HeapObject, Value } from '../trace/values.ts';
import { hasEntries, isPart, objectIn } from './pointee.ts';

/** An expression that is an object, or that points at it. */
export interface Route {
  readonly code: string;
  readonly isPointer: boolean;
  /** The waiting function whose variable it starts from, if that name means something else nearer the top. */
  readonly hiddenIn?: string;
}

const MOST_OBJECTS = 200;
const ENTRIES_SEARCHED = 40;
const FRAMES_SEARCHED = 8;
const known = new WeakMap<Snapshot, Map<number, Route>>();

/** Such as `cells[2]`, `box.width` or `node->next`. */
export function codeOfEntry({ code, isPointer }: Route, key: Value): string {
  return typeof key === 'number' ? `${code}[${key}]` : `${code}${isPointer ? '->' : '.'}${key}`;
}

function findRoutes(snapshot: Snapshot): Map<number, Route> {
  const routes = new Map<number, Route>();
  const callers = Array.from(
    { length: Math.max(0, Math.min(snapshot.depth - 1, FRAMES_SEARCHED)) },
    (_, at) => snapshot.depth - 2 - at,
  );
  const names = new Set<string>();
  // The running code's own ways come first, and of those the shortest.
  for (const levels of [[snapshot.depth - 1, -1], callers]) {
    const queue: HeapObject[] = [];
    const add = (object: HeapObject, route: Route): void => {
      if (!hasEntries(object) || routes.has(object.id)) return;
      routes.set(object.id, route);
      if (queue.length < MOST_OBJECTS) queue.push(object);
    };
    for (const at of levels) {
      const frame = at < 0 ? null : snapshot.frame(at);
      for (const { name, value, storage } of frame?.variables ?? snapshot.globals) {
        const object = objectIn(snapshot, value);
        const hiddenIn = levels === callers && names.has(name) ? frame?.name : undefined;
        if (object) add(object, { code: name, isPointer: !!storage?.isPointer, hiddenIn });
        names.add(name);
      }
    }
    for (const holder of queue) {
      for (const { key, value } of holder.entries(0, ENTRIES_SEARCHED)) {
        const held = objectIn(snapshot, value);
        if (holder.shape === 'array' && /number|string/.test(typeof value)) break;
        if (!held) continue;
        const route = routes.get(holder.id) as Route;
        const code = codeOfEntry(route, key);
        add(held, { ...route, code, isPointer: !isPart(holder, key, held) });
      }
    }
  }
  return routes;
}

/** Undefined where no variable leads to the start of it, or only by a long way. */
export function routeTo(snapshot: Snapshot, id: number): Route | undefined {
  if (!known.has(snapshot)) known.set(snapshot, findRoutes(snapshot));
  return known.get(snapshot)?.get(id);
}
