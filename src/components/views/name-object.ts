import type { HeapObject, Value } from '../../lib/trace/values.ts';
import { isRef } from '../../lib/trace/values.ts';
import { type Moment, variablesInReach } from './moment.ts';

const ENTRIES_SEARCHED = 64;

/** How the program would write an entry of an object: `top.next`, `cells[3]`. */
export function nameEntry(moment: Moment, owner: string, object: HeapObject, key: Value): string {
  return object.shape === 'record' ? `${owner}.${key}` : `${owner}[${moment.show(key, 14)}]`;
}

/** A name by which the running code can reach an object, in one hop or two. */
export function nameObject(moment: Moment, id: number): string | null {
  const isIt = (value: Value): boolean => isRef(value) && value.ref === id;
  const variables = variablesInReach(moment.snapshot);
  const direct = variables.find(({ value }) => isIt(value));
  if (direct) return direct.name;
  for (const { name, value } of variables) {
    if (!isRef(value)) continue;
    const object = moment.snapshot.object(value);
    const entries = object.entries(0, Math.min(object.size, ENTRIES_SEARCHED));
    const entry = entries.find(({ value }) => isIt(value));
    if (entry) return nameEntry(moment, name, object, entry.key);
  }
  return null;
}
