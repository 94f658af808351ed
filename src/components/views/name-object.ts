import type { HeapObject, Value } from '../../lib/trace/values.ts';
import { isRef } from '../../lib/trace/values.ts';
import { type Moment, variablesInReach } from './moment.ts';

const ENTRIES_SEARCHED = 64;
const OBJECTS_SEARCHED = 100;
const MOST_HOPS = 3;

/** How the program would write an entry of an object: `top.next`, `cells[3]`, `ages.get('Ann')`. */
export function nameEntry(moment: Moment, owner: string, object: HeapObject, key: Value): string {
  const isField = /record|function/.test(object.shape);
  if (isField && /^[#$_\p{L}][$\w\p{L}]*$/u.test(`${key}`)) return `${owner}.${key}`;
  const written = isField && `${Number(key)}` === key ? key : moment.show(key, 14);
  const isMap = object.shape === 'map' && moment.language !== 'python';
  return isMap ? `${owner}.get(${written})` : `${owner}[${written}]`;
}

/**
 * The shortest name by which the running code can reach an object, such as `this.edges[3]`.
 * If `from` is given, it must start from that variable.
 */
export function nameObject(moment: Moment, id: number, from?: string): string | null {
  const leadsToIt = ({ value }: { value: Value }): boolean => isRef(value) && value.ref === id;
  const ways = variablesInReach(moment.snapshot)
    .filter(({ name }) => (from ?? name) === name)
    .map(({ name, value }) => ({ value, hops: 1, name: () => name }));
  const searched = new Set<number>();
  let found = ways.find(leadsToIt);
  for (const { value, hops, name } of ways) {
    if (found) break;
    if (!isRef(value)) continue;
    if (hops === MOST_HOPS || searched.has(value.ref) || searched.size > OBJECTS_SEARCHED) continue;
    searched.add(value.ref);
    const object = moment.snapshot.object(value);
    // No code names one member of a set.
    if (object.shape === 'set') continue;
    // The cell that the line has just read is the likeliest way, however far along it is.
    const read = moment.reads.findLast((each) => each.object === value.ref)?.index ?? 0;
    const entries = [...object.entries(read, read + 1), ...object.entries(0, ENTRIES_SEARCHED)];
    const further = entries.map((entry) => ({
      value: entry.value,
      hops: hops + 1,
      name: () => nameEntry(moment, name(), object, entry.key),
    }));
    found = further.find(leadsToIt);
    ways.push(...further);
  }
  return found?.name() ?? null;
}
