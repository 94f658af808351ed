// Arrays whose cells each lead a list of their own, as in adjacency lists and chained hash tables.

import { Groups, groupBy, rising } from '../../common/collections.ts';
import type { Place } from '../../trace/timeline.ts';
import type { Value } from '../../trace/values.ts';
import { heldBy, keysOf, type Life, lifeOf, type Write } from '../history.ts';
import {
  linksOf,
  makeLabel,
  makeNode,
  type ShapeNode,
  type Structure,
  traceLinks,
} from '../structure.ts';
import { findIndices } from './indices.ts';
import { findTwins, type Run } from './labels.ts';

/** The cells that have a row: the most that lead lists, and the most if the empty ones have one too. */
const MOST_ROWS = { used: 32, all: 16 };

/** Where the head of one list is kept, and all that is ever put there. */
interface Head {
  readonly index: number;
  readonly place: Place & { readonly kind: 'cell' };
  readonly writes: readonly Write[];
}

interface Table {
  readonly array: Life;
  readonly heads: readonly Head[];
  readonly size: number;
}

function tableOf({ history, recording }: Run, { nodeOf }: Structure, array: Life): Table | null {
  if (array.shape !== 'array' || array.typeName === 'tuple') return null;
  const byKey = groupBy(array.writes, ({ key }) => key);
  /** A cell may be a list's own object, or a struct, for the whole run. */
  function ownerAt(index: Value): Life | undefined {
    const values = (byKey.get(index) ?? []).flatMap(({ value }) => value ?? []);
    const owner = values.length === 1 && !nodeOf(values[0]) && lifeOf(history, values[0]);
    return owner && owner.shape === 'record' ? owner : undefined;
  }
  // The first field that ever holds a node is the head, and any other is a tail or a cursor.
  const [field] = [...byKey.keys()].flatMap((index) => {
    const owner = ownerAt(index);
    const leads = (key: Value) =>
      owner?.writes.some((each) => each.key === key && nodeOf(each.value));
    return owner ? keysOf(owner).filter(leads) : [];
  });
  function headAt(index: number): Head {
    const owner = ownerAt(index);
    return owner && keysOf(owner).includes(field)
      ? {
          index,
          place: { kind: 'cell', object: owner.id, key: field },
          writes: owner.writes.filter(({ key }) => key === field),
        }
      : {
          index,
          place: { kind: 'cell', object: array.id, key: index },
          writes: byKey.get(index) ?? [],
        };
  }
  const written = [...byKey.keys()].map((key) => headAt(Number(key)));
  const holdsHeads = ({ writes }: Head): boolean =>
    writes.every(({ value, isGone }) => !isGone && (value == null || nodeOf(value)));
  const used = written
    .filter(({ writes }) => writes.some(({ value }) => nodeOf(value)))
    .map(({ index }) => index);
  if (used.length < 2 || used.length > MOST_ROWS.used || !written.every(holdsHeads)) return null;
  const { size } = recording.at((array.writes.at(-1) as Write).step).object({ ref: array.id });
  const length = [size, Math.max(...used) + 1].find((each) => each <= MOST_ROWS.all);
  const indices = length ? Array.from({ length }, (_, index) => index) : rising(used);
  return { array, size, heads: indices.map(headAt) };
}

/** A node for a cell, which reads as its index and links to the first of its list. */
function cellNode({ nodeOf, fields }: Structure, array: Life, head: Head): ShapeNode {
  const { index, place, writes } = head;
  const node = Object.assign(makeNode([], null, array), { cell: place });
  node.labels.push(makeLabel(array.start, String(index)));
  const values = new Map(writes.map(({ step, value }) => [step, value]));
  traceLinks(node, values.keys(), (step) => {
    const to = nodeOf(values.get(step));
    if (!to) return [];
    return [{ identity: String(to.index), to, field: fields[0], key: null, label: '', place }];
  });
  return node;
}

/** Some of a structure's nodes, none of which is linked with the rest, as a structure of their own. */
function partOf(list: Structure, nodes: ShapeNode[], others: readonly number[] = []): Structure {
  for (const [index, node] of nodes.entries()) node.index = index;
  const objects = new Set([...nodes.flatMap(({ object }) => object ?? []), ...others]);
  return {
    ...list,
    nodes,
    links: linksOf(nodes),
    objects,
    nodeOf(value) {
      const node = list.nodeOf(value);
      return node && nodes[node.index] === node ? node : undefined;
    },
  };
}

/**
 * Gives each array of heads a structure of its own, and any other nodes one more. Lists are left as
 * they are if that would make over `most`, or if a node belongs to two cells, as in a rehash.
 */
export function splitByHeads(run: Run, list: Structure, most: number): Structure[] {
  if (list.kind !== 'list') return [list];
  const { history } = run;
  const chains = new Groups<ShapeNode>();
  for (const { from, to } of list.links) chains.join(from, to);
  const chainsOf = ({ writes }: Head): ShapeNode[] => [
    ...new Set(
      writes.flatMap(({ value }) => list.nodeOf(value) ?? []).map((node) => chains.leader(node)),
    ),
  ];
  const areApart = (heads: readonly Head[]): boolean => {
    const led = heads.flatMap(chainsOf);
    return new Set(led).size === led.length;
  };
  const holders = history.lives.filter(({ id, held }) => held && !list.objects.has(id));
  const arrays = holders.flatMap((life) => tableOf(run, list, life) ?? []);
  const tables = arrays.filter(({ heads }) => areApart(heads));
  const heads = tables.flatMap((table) => table.heads);
  const led = new Set(heads.flatMap(chainsOf));
  const rest = list.nodes.filter((node) => !led.has(chains.leader(node)));
  const isTakenElsewhere = arrays.some(
    (array) => !tables.includes(array) && array.heads.flatMap(chainsOf).some((one) => led.has(one)),
  );
  const parted = tables.length + Math.sign(rest.length);
  if (tables.length === 0 || parted > most || isTakenElsewhere || !areApart(heads)) return [list];

  const members = groupBy(list.nodes, (node) => chains.leader(node));
  const parts = tables.map(({ array, heads, size }) => {
    const rows = heads.map((head) => [
      cellNode(list, array, head),
      ...chainsOf(head).flatMap((chain) => members.get(chain) ?? []),
    ]);
    // A value's row tells it from the same value in another.
    for (const row of rows) {
      for (const label of row.flatMap(({ labels }) => labels))
        Object.assign(label, { twin: 0, twins: null });
      findTwins(row);
    }
    // An object that is only a wrapper of the array has nothing more to show.
    const wrappers = holders.filter(
      (life) =>
        life.shape === 'record' &&
        keysOf(life).length === 1 &&
        heldBy(history, life).every((held) => held === array),
    );
    const owners = heads
      .map(({ place }) => history.lives[place.object])
      .filter((owner) => keysOf(owner).length === 1);
    return { array, rows, size, others: [array, ...wrappers, ...owners].map(({ id }) => id) };
  });
  return [
    ...parts.map(({ array, rows, size, others }) => ({
      ...partOf(list, rows.flat(), others),
      holder: array.id,
      chains: rows,
      omitsCells: rows.length < size,
      indices: findIndices(run, array),
    })),
    ...(rest.length > 0 ? [partOf(list, rest)] : []),
  ];
}
