// Whether a run uses a collection as a graph, and which of its variables hold vertices.
import { addTo, count, entryOf } from '../collections.ts';
import { type History, isInstance, puts } from '../history.ts';
import type { Adjacency } from './adjacency.ts';
import { isNumeric, vertexName } from './vertex-names.ts';

/** How many steps after it is found a neighbour must be put to use. */
const SOON = 3;

interface Walk {
  /** The variables that hold vertices, by slot. */
  readonly slots: Set<number>;
  /** The program went from vertices to their neighbours, and looked those up in turn. */
  readonly isWalked: boolean;
}

export function findWalk(history: History, graph: Pick<Adjacency, 'neighbours' | 'rows'>): Walk {
  const { neighbours, rows } = graph;
  const { slotOf, scopeOf, isParameter } = history.variables;
  const vertices = new Set([...neighbours].flatMap(([name, others]) => [name, ...others]));
  const lists = new Set(rows.map(({ list }) => list.id));
  const taken = new Map<number, { step: number; name: string; isParameter: boolean }[]>();
  const others = new Set<number>();
  const scopes = new Map<number, Map<number, string>>();
  const pairs = new Map<string, { slots: number[]; tries: number; hits: [number, string][] }>();
  const lookUps = new Set<string>();

  for (const { step, value, place, object } of history.uses) {
    const name = vertexName(history, value);
    if (place === undefined || isParameter(place)) {
      if (!lists.has(object ?? -1)) lookUps.add(`${step} ${name}`);
      if (place === undefined) continue;
    }
    const slot = slotOf(place);
    const held = entryOf(scopes, scopeOf(place), () => new Map());
    held.delete(slot);
    if (value == null || value === -1 || value === '') continue;
    // A counting loop goes one past the last vertex.
    if (name === null || !vertices.has(name)) {
      if (value !== vertices.size && value !== vertices.size + 1) others.add(slot);
      continue;
    }
    addTo(taken, slot, { step, name, isParameter: isParameter(place) });
    for (const [other, its] of held) {
      const pair = entryOf(pairs, `${other} ${slot}`, () => ({
        slots: [other, slot],
        tries: 0,
        hits: [],
      }));
      pair.tries++;
      if (neighbours.get(its)?.has(name)) pair.hits.push([step, name]);
    }
    held.set(slot, name);
  }
  for (const life of history.lives) {
    if (life.isCut || isInstance(life) || lists.has(life.id)) continue;
    for (const { step, key } of puts(life)) {
      if (step > life.start && life.shape !== 'array')
        lookUps.add(`${step} ${vertexName(history, key)}`);
    }
  }

  const steps = [...pairs.values()].filter(
    ({ slots, tries, hits }) =>
      hits.length >= 2 && hits.length >= 0.9 * tries && !slots.some((slot) => others.has(slot)),
  );
  const isUsed = ([step, name]: [number, string]): boolean =>
    Array.from({ length: SOON }, (_, later) => `${step + 1 + later} ${name}`).some((at) =>
      lookUps.has(at),
    );
  const isWalked = steps.some(({ hits }) => count(hits, isUsed) >= Math.max(2, hits.length / 4));

  const pure = [...taken.keys()].filter((slot) => !others.has(slot));
  if (![...vertices].some(isNumeric)) return { slots: new Set(pure), isWalked };
  // A number may be a count or a weight, so it is a vertex only if it is used as one.
  const slots = new Set(steps.flatMap((pair) => pair.slots));
  const known = [...slots].flatMap((slot) => taken.get(slot) ?? []).sort((a, b) => a.step - b.step);
  for (const slot of pure) {
    const leads = (taken.get(slot) ?? [])
      .slice(0, 20)
      .every(
        ({ step, name, isParameter }) =>
          isParameter && known.find((later) => later.step >= step)?.name === name,
      );
    if (leads) slots.add(slot);
  }
  return { slots, isWalked };
}

/** Tells a graph from an ordinary dict of lists, a matrix or a table. */
export function isGraph(history: History, graph: Adjacency, isWalked: () => boolean): boolean {
  const { holder, rows, neighbours, repeats, part } = graph;
  const edges = [...neighbours].flatMap(([from, others]) => [...others].map((to) => [from, to]));
  const loops = count(edges, ([from, to]) => from === to);
  if (edges.length < 2 || repeats > edges.length / 4) return false;
  if (loops > 1 && loops >= neighbours.size / 2) return false;
  const named = new Set(edges.flatMap(([from, to]) => (from === to ? [] : to)));
  const known = count(named, (name) => neighbours.has(name));
  if (![...named].every(isNumeric)) {
    return (
      2 * known >= named.size ||
      (known > 0 && ((known > 1 && 3 * known >= named.size) || isWalked()))
    );
  }

  const isSymmetric =
    loops === 0 && edges.length >= 4 && edges.every(([from, to]) => neighbours.get(to)?.has(from));
  if (holder?.shape !== 'array') {
    const isClosed = known === named.size && loops === 0 && repeats === 0 && edges.length >= 3;
    return isSymmetric || isClosed || isWalked();
  }
  // A table's cells are written over, where a graph's edges are added.
  const isTable =
    part !== 'key' &&
    rows.some(
      ({ list }) =>
        count(list.writes, ({ key }) => key === 0) > 1 && !list.writes.some(({ isGone }) => isGone),
    );
  if (known < named.size || (isTable && !isSymmetric)) return false;
  const isRagged = new Set([...neighbours.values()].map(({ size }) => size)).size > 1;
  const isIndexed = history.uses.some(({ object }) => object === holder.id);
  return isIndexed && ((isSymmetric && isRagged) || isWalked());
}
