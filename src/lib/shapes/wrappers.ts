// Objects that are no nodes but point at them: a list with its head, or a hash table's array.

import { groupBy } from '../common/collections.ts';
import type { Place, Snapshot, Variable } from '../trace/timeline.ts';
import { isRef, type Value } from '../trace/values.ts';
import { type History, isInstance, isPlain, keysOf, type Life, lifeOf } from './history.ts';
import { isMain, isOn, type ShapeNode, type Structure } from './structure.ts';

export interface Holding {
  readonly name: string;
  readonly place: Place;
  readonly node: ShapeNode;
  /** It is a cell of an array, and not a field. */
  readonly isCell: boolean;
}

/** Where a class has more objects than this, only those that have names are shown. */
const MOST_WRAPPERS = 6;
const MOST_CELLS = 32;

function pointingKeys(life: Life, { nodeOf, kind }: Structure): Value[] {
  const pointing = life.writes.filter(({ value }) => isRef(value) && nodeOf(value));
  const keys = new Set(pointing.map(({ key }) => key));
  const fields = keysOf(life).filter((key) => keys.has(key));
  if (life.shape === 'array') {
    const isTable = kind === 'list' && keys.size > 1 && keys.size <= MOST_CELLS;
    return isTable && life.typeName !== 'tuple' && !life.writes.some(({ isGone }) => isGone)
      ? fields
      : [];
  }
  // What holds two vertices is an edge.
  if (kind === 'graph' && keys.size === 2) return [];
  if (isInstance(life) || life.shape === 'function') return fields;
  // A dict that gains entries is an index of the nodes.
  const first = life.writes.filter(({ step }) => step === life.start);
  return isPlain(life) && keys.size <= 2 && first.length === keysOf(life).length ? fields : [];
}

export function holdingsReader(
  history: History,
  structure: Structure,
): (step: number, snapshot: Snapshot, variables: readonly Variable[]) => Holding[] {
  const wrappers = new Map<Life, Value[]>();
  for (const life of history.lives) {
    const keys = life.held && !structure.objects.has(life.id) ? pointingKeys(life, structure) : [];
    if (keys.length > 0) wrappers.set(life, keys);
  }
  // A list that has a row in an array of lists needs tags only while a variable names it.
  const inRows = new Set(structure.chains?.map(([{ cell }]) => cell?.object));
  const lasting = [...groupBy(wrappers.keys(), ({ typeName }) => typeName).values()]
    .filter(({ length }) => length <= MOST_WRAPPERS)
    .flat()
    .filter(({ id }) => !inRows.has(id));

  return (step, snapshot, variables) => {
    const names = new Map<Life, string>();
    for (const { name, value } of wrappers.size > 0 ? variables : []) {
      const life = lifeOf(history, value);
      if (life && wrappers.has(life)) names.set(life, name);
    }
    const shown = [...new Set([...lasting, ...names.keys()])].filter((life) => isOn(life, step));
    return shown.flatMap((life) => {
      const keys = wrappers.get(life) as Value[];
      const object = snapshot.object({ ref: life.id });
      const isCell = life.shape === 'array';
      const hasRival = shown.some(
        (other) => other !== life && wrappers.get(other)?.includes(keys[0]),
      );
      const owner = names.get(life) ?? '';
      return keys.flatMap((key) => {
        const node = structure.nodeOf(object.get(key));
        // Of an array's cells, only those that lead a list say anything that the links do not.
        const follows =
          isCell &&
          node?.into.some((link) => isMain(link) && isOn(link, step) && isOn(link.from, step));
        if (!node || follows) return [];
        const name = isCell
          ? `${owner}[${key}]`
          : hasRival && owner
            ? `${owner}.${key}`
            : String(key);
        return { name, place: { kind: 'cell', object: life.id, key } as const, node, isCell };
      });
    });
  };
}
