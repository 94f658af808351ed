// A list, a tree or a graph, with all that happens to it in a run.

import { lastStarted } from '../common/collections.ts';
import type { Place } from '../trace/timeline.ts';
import type { Value } from '../trace/values.ts';

/** From the step `start` up to, but not including, the step `end`. */
export interface Period {
  readonly start: number;
  end: number;
}

/** What a node reads for a while. */
export interface Label extends Period {
  readonly text: string;
  /** Where its value is kept. */
  readonly place: Place | null;
  /** The values of its structure's `extras`, each empty if it has none. */
  readonly extras: readonly string[];
  /** Tells it from other nodes that read the same: 0 for the first, 1 for the next. */
  twin: number;
  /** Those others, unless there are very many. */
  twins: readonly Label[] | null;
}

/** It exists from `start`, and from `end` nothing reaches it. */
export interface ShapeNode extends Period {
  index: number;
  /** Null for a plain value: a vertex's name, or a number that is a leaf. Also for a `cell`. */
  readonly object: number | null;
  /** Where it is a cell of an array of list heads: the place that holds its head. */
  readonly cell?: Place & { readonly kind: 'cell' };
  readonly labels: Label[];
  /** Every link that it ever has, and that ever points at it. */
  readonly out: Link[];
  readonly into: Link[];
  /** It has no value, and only stands at one end of a list. */
  isDummy?: boolean;
}

/** `main` links make the shape. A `back` link points the way that one came; the rest are `side`. */
export type Role = 'main' | 'back' | 'side';

export interface Link extends Period {
  readonly from: ShapeNode;
  readonly to: ShapeNode;
  /** The node's field that holds it, or holds its collection. */
  readonly field: Value;
  /** Its index or key in that collection. It is null if the field holds it directly. */
  readonly key: Value;
  /** A weight, or a trie's letter. */
  label: string;
  readonly place: Place;
  role: Role;
}

export interface Structure {
  readonly kind: 'list' | 'tree' | 'graph';
  readonly nodes: readonly ShapeNode[];
  /** In the order in which they start. */
  readonly links: readonly Link[];
  /** The fields that hold its main links, in the program's order. */
  readonly fields: readonly Value[];
  /** The field that points back, at a parent or at the node before. */
  readonly back?: Value;
  /** The fields that nodes show under their values. */
  readonly extras: readonly Value[];
  /** Every link of this graph is matched by one the other way. */
  readonly isUndirected?: boolean;
  /** A node that stands for "no child" all over a tree. */
  readonly sentinel?: ShapeNode;
  /** The objects that its picture accounts for. */
  readonly objects: ReadonlySet<number>;
  /** The collection that has each vertex's neighbours, or the head of each list. */
  readonly holder?: number;
  /** Of an array of list heads: each cell, and then every node that its list ever has. */
  readonly chains?: readonly (readonly ShapeNode[])[];
  /** Of such an array: some cells that never lead a list have no row. */
  readonly omitsCells?: boolean;
  /** Of such an array: the names of the variables that the run uses as its indices, by slot. */
  readonly indices?: ReadonlyMap<number, string>;
  /** Its lists end in JavaScript's `undefined`, and not in null. */
  readonly endsUndefined?: boolean;
  /** In C, `undefined` is memory that is not set, and no end of anything. */
  readonly hasUnset?: boolean;
  /** Where vertices are plain values: the variables that are used as vertices, by slot. */
  readonly vertexSlots?: ReadonlySet<number>;
  /** The node that a value is, or in a graph of plain values names. */
  nodeOf(value: Value): ShapeNode | undefined;
}

/** The value that comes after a list's last node. */
export const endOf = ({ endsUndefined }: Structure): null | undefined =>
  endsUndefined ? undefined : null;

/** In an array of list heads, the node for the cell at an index. */
export function cellFinder({ chains = [] }: Structure): (index: Value) => ShapeNode | undefined {
  const cells = new Map<Value, ShapeNode>(
    chains.map(([cell]) => [Number(cell.labels[0].text), cell]),
  );
  return (index) => cells.get(index);
}

export const isOn = ({ start, end }: Period, step: number): boolean => start <= step && step < end;

export const linksAt = (links: readonly Link[], step: number): Link[] =>
  links.filter((link) => isOn(link, step));

export const isMain = ({ role }: Link): boolean => role === 'main';

export const labelAt = ({ labels }: ShapeNode, step: number): Label =>
  labels[Math.max(0, lastStarted(labels, step))];

export function makeNode(
  nodes: ShapeNode[],
  object: number | null,
  { start, end }: Period,
): ShapeNode {
  const node = { index: nodes.length, object, start, end, labels: [], out: [], into: [] };
  nodes.push(node);
  return node;
}

export function makeLabel(
  start: number,
  text: string,
  place: Place | null = null,
  extras: readonly string[] = [],
): Label {
  return { start, end: Infinity, text, place, extras, twin: 0, twins: null };
}

/** A link as it is seen at one step. Those with the same `identity` are the same link. */
export type SeenLink = Omit<Link, 'from' | 'start' | 'end' | 'role'> & { identity: string };

/** Gives a node its links, by looking at it at each of the steps at which they may change. */
export function traceLinks(
  from: ShapeNode,
  steps: Iterable<number>,
  look: (step: number) => SeenLink[],
): void {
  let open = new Map<string, Link>();
  for (const start of steps) {
    const still = new Map<string, Link>();
    for (const { identity, to, field, key, label, place } of look(start)) {
      let name = identity;
      while (still.has(name)) name += '+';
      let link = open.get(name);
      if (!link) {
        link = { from, to, field, key, label, place, start, end: Infinity, role: 'main' };
        from.out.push(link);
        to.into.push(link);
      }
      open.delete(name);
      still.set(name, link);
    }
    for (const link of open.values()) link.end = start;
    open = still;
  }
}

export const linksOf = (nodes: readonly ShapeNode[]): Link[] =>
  nodes.flatMap(({ out }) => out).sort((a, b) => a.start - b.start);
