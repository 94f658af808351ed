import { count } from '../../common/collections.ts';
import type { History } from '../history.ts';
import type { Adjacency } from './adjacency.ts';
import { isNumeric } from './vertex-names.ts';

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
