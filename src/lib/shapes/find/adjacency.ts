// Finds the collections that may be graphs: each vertex, with the collection of its neighbours.

import { count, groupBy } from '../../common/collections.ts';
import { isRef, type Value } from '../../trace/values.ts';
import {
  type History,
  isCollection,
  isInstance,
  isPlain,
  keysOf,
  type Life,
  lifeOf,
  puts,
} from '../history.ts';
import { isScalar } from './nested.ts';
import { vertexName } from './vertex-names.ts';

export const MOST_VERTICES = 150;
/** A program that makes more lists of lists than this is using them for something else. */
const MOST_ROWS = 2000;

/** A vertex and its neighbours, from `start` until it is removed or given other ones. */
export interface Row {
  readonly vertex: Value;
  readonly name: string;
  readonly start: number;
  end: number;
  readonly list: Life;
  /** The object that stands for the vertex, and holds the list. */
  readonly owner?: Life;
}

/** Which part of an entry names the neighbour: all of its value, its key, or one of its fields. */
export type Part = 'value' | 'key' | { readonly field: Value };

export interface Adjacency {
  readonly holder: Life | null;
  readonly rows: readonly Row[];
  readonly part: Part;
  /** By vertex, every neighbour that it ever has. */
  readonly neighbours: ReadonlyMap<string, ReadonlySet<string>>;
  /** How many times a row names one neighbour again. */
  readonly repeats: number;
}

function rowsIn(history: History, holder: Life): Row[] | null {
  if (!holder.held || holder.shape === 'set' || holder.writes.length > 4 * MOST_VERTICES)
    return null;
  const rows: Row[] = [];
  const open = new Map<string | null, Row>();
  for (const { step, key, value, isGone } of holder.writes) {
    const name = vertexName(history, key);
    const old = open.get(name);
    if (old && open.delete(name)) old.end = step;
    if (isGone && holder.shape === 'array') return null;
    if (isGone || value == null) continue;
    const list = lifeOf(history, value);
    if (!list || name === null || !isCollection(list) || list.isCut) return null;
    const row = { vertex: key, name, start: step, end: Infinity, list };
    open.set(name, row);
    rows.push(row);
  }
  return rows;
}

/** Vertex objects that hold their own name, and the names of their neighbours. */
function rowsOfClass(history: History, lives: readonly Life[]): Row[][] {
  const firstIn = (life: Life, field: Value) => life.writes.find(({ key }) => key === field);
  const fields = keysOf(lives[0]);
  const naming = fields.find((field) =>
    lives.every((life) => isScalar(firstIn(life, field)?.value)),
  );
  if (naming === undefined) return [];
  return fields.map((field) =>
    lives.flatMap((owner) => {
      const write = firstIn(owner, field);
      const list = lifeOf(history, write?.value);
      const vertex = firstIn(owner, naming)?.value;
      if (!write || !list || !isCollection(list) || list.isCut) return [];
      return { vertex, name: String(vertex), start: write.step, end: Infinity, list, owner };
    }),
  );
}

function readRows(history: History, holder: Life | null, rows: readonly Row[]): Adjacency | null {
  const names = new Set(rows.map(({ name }) => name));
  if (rows.length < 2 || names.size > MOST_VERTICES) return null;
  const writes = rows.flatMap(({ list }) => puts(list));
  const nameIn = (part: Part, { key, value }: { key: Value; value: Value }): string | null => {
    if (typeof part === 'string') return vertexName(history, part === 'key' ? key : value);
    const inner = lifeOf(history, value)?.writes.find((write) => write.key === part.field);
    return vertexName(history, inner?.value);
  };
  const isKeyed = rows.some(({ list }) => isPlain(list));
  if (writes.length === 0 || (isKeyed && !rows.every(({ list }) => isPlain(list)))) return null;
  const pair = lifeOf(history, writes[0].value);
  // Objects that hold each other need no names to be linked.
  if (pair && pair.typeName === rows[0].owner?.typeName) return null;
  const parts: Part[] = isKeyed
    ? ['key']
    : ['value', ...(pair ? keysOf(pair).slice(0, 4) : []).map((field) => ({ field }))];
  // Of an edge's parts, the neighbour is the one that most often names some other vertex.
  const fit = (part: Part): number =>
    writes.some((write) => nameIn(part, write) === null)
      ? 0
      : rows.reduce(
          (sum, { list, name }) =>
            sum +
            count(
              puts(list),
              (write) => names.has(nameIn(part, write) as string) && nameIn(part, write) !== name,
            ),
          0,
        );
  const [best, part] = parts.map((each) => [fit(each), each] as const).sort(([a], [b]) => b - a)[0];
  if (best === 0) return null;
  if (isKeyed && writes.some(({ value }) => lifeOf(history, value)?.held)) return null;

  const neighbours = new Map([...names].map((name) => [name, new Set<string>()]));
  let repeats = 0;
  for (const { name, list } of rows) {
    const last = new Map(
      list.writes.map((write) => [isRef(write.key) ? write.key.ref : write.key, write]),
    );
    const final = [...last.values()]
      .filter(({ isGone }) => !isGone)
      .map((write) => nameIn(part, write));
    repeats += final.length - new Set(final).size;
    for (const write of puts(list)) neighbours.get(name)?.add(nameIn(part, write) as string);
  }
  return { holder, rows, part, neighbours, repeats };
}

export function findAdjacencies(history: History, isTaken: (life: Life) => boolean): Adjacency[] {
  const free = history.lives.filter((life) => !isTaken(life));
  let rowsRead = 0;
  const classes = groupBy(free.filter(isInstance), ({ typeName }) => typeName);
  return [
    ...free.filter(isCollection).flatMap((holder) => {
      const rows = rowsRead < MOST_ROWS ? rowsIn(history, holder) : null;
      rowsRead += rows?.length ?? 0;
      return (rows && readRows(history, holder, rows)) ?? [];
    }),
    ...[...classes.values()]
      .filter(({ length }) => length > 1 && length <= 2 * MOST_VERTICES)
      .flatMap((lives) => rowsOfClass(history, lives))
      .flatMap((rows) => readRows(history, null, rows) ?? []),
  ];
}
