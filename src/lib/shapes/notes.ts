// What is known of each node besides its value: its other fields, and what the program keeps by node.
import type { Place, Recording, Snapshot } from '../trace/timeline.ts';
import { isRef, type Value } from '../trace/values.ts';
import { count, largest } from './collections.ts';
import { textOf } from './find/labels.ts';
import {
  type History,
  isCollection,
  isInstance,
  isPlain,
  keysOf,
  type Life,
  lifeOf,
  puts,
  type Write,
} from './history.ts';
import { labelAt, type ShapeNode, type Structure } from './structure.ts';
import { scopesOf } from './tags.ts';

/** A value for each node, such as its height or its distance. */
export interface Column {
  readonly name: string;
  of(node: ShapeNode): { readonly text: string; readonly place: Place } | undefined;
}

/** Some of the nodes. A `fill` only gains them, as a visited set does, and a `ring` loses them too. */
export interface Mark {
  readonly name: string;
  readonly style: 'fill' | 'ring';
  has(node: ShapeNode): boolean;
}

export interface Notes {
  /** The longest text that each column ever has. */
  readonly widest: readonly string[];
  /** How many entries the key under the picture can have. */
  readonly keyLength: number;
  at(
    step: number,
    snapshot: Snapshot,
  ): { readonly columns: readonly Column[]; readonly marks: readonly Mark[] };
}

/** How a collection speaks of nodes. In a queue of pairs, `part` is the place of the node in each. */
type Kept =
  | { readonly as: 'table'; readonly widest: string }
  | { readonly as: 'flags' }
  | { readonly as: 'members'; readonly style: Mark['style']; readonly part?: Value };

const MOST_NODES = 200;
const MOST_COLUMNS = 3;
const LONGEST = 9;

const shorten = (text: string): string => {
  const short = text.replace(/^(-?)(inf|Infinity)$/, '$1∞');
  return short.length > LONGEST ? `${short.slice(0, LONGEST - 1)}…` : short;
};
const longest = (texts: readonly string[]): string =>
  texts.reduce((a, b) => (b.length > a.length ? b : a), '');

export function findNotes(recording: Recording, history: History, structure: Structure): Notes {
  const { nodes, nodeOf, extras, objects, kind } = structure;
  const run = { recording, history, budget: 0 };
  function write(value: Value, step: number): string {
    const node = isRef(value) && nodeOf(value);
    return shorten(node ? labelAt(node, step).text : textOf(run, value, step));
  }

  function keptIn(life: Life): Kept | null {
    const writes = puts(life);
    if (life.isCut || writes.length === 0 || writes.length > 20 * MOST_NODES) return null;
    const isArray = life.shape === 'array';
    const loses = life.writes.some(({ isGone }) => isGone);
    const keys = keysOf(life);
    const isRewritten = writes.length > keys.length;
    const isByNode = isArray
      ? !loses &&
        isRewritten &&
        count(keys, nodeOf) === nodes.length &&
        keys.length <= nodes.length + 1
      : isPlain(life) && keys.length > 1 && keys.every(nodeOf);
    if (isByNode) {
      if (writes.every(({ value }) => typeof value === 'boolean')) return { as: 'flags' };
      if (
        writes.some(
          ({ key, value }) =>
            isRef(value) && (!nodeOf(value) || (!isRewritten && nodeOf(value) === nodeOf(key))),
        )
      )
        return null;
      return { as: 'table', widest: longest(writes.map(({ value, step }) => write(value, step))) };
    }
    if (isPlain(life) || (!writes.some(({ step }) => step > life.start) && !loses)) return null;
    const style = loses ? 'ring' : 'fill';
    if (writes.every(({ value }) => nodeOf(value) || (value === null && kind === 'tree'))) {
      // One that is complete before the links are is only a list of the nodes.
      const isRoster = (writes.at(-1) as Write).step <= (structure.links.at(-1)?.start ?? 0);
      return loses || !(isRewritten || (isRoster && (isArray || kind === 'graph')))
        ? { as: 'members', style }
        : null;
    }
    const pairs = writes.map(({ value }) => lifeOf(history, value));
    const parts = (pairs[0] && loses ? keysOf(pairs[0]) : []).filter((part) =>
      pairs.every((pair) => pair?.writes.some(({ key, value }) => key === part && nodeOf(value))),
    );
    return parts.length === 1 ? { as: 'members', style, part: parts[0] } : null;
  }

  const kept = new Map<number, Kept>();
  for (const life of nodes.length <= MOST_NODES ? history.lives : []) {
    const found = isCollection(life) && !objects.has(life.id) && keptIn(life);
    if (found) kept.set(life.id, found);
  }
  const fields = extras.map((field, at) => {
    const texts = [
      ...new Set(nodes.flatMap(({ labels }) => labels.map((label) => label.extras[at] ?? ''))),
    ];
    return {
      field,
      at,
      widest: longest(texts.map(shorten)),
      isFlag: texts.every((text) => /^(true|false|)$/i.test(text)),
    };
  });
  const flag = fields.find(({ isFlag }) => isFlag);
  const written = fields.filter((field) => field !== flag);
  const tables = [...kept]
    .flatMap(([id, each]) => (each.as === 'table' ? { ...history.lives[id], ...each } : []))
    .slice(0, 50);
  const together = Math.max(
    0,
    largest(tables, ({ start }) =>
      count(tables, (other) => other.start <= start && start < other.end),
    ),
  );
  const tableCount = Math.min(together, 2, MOST_COLUMNS - written.length);
  const styles = new Set(
    [...kept.values()].flatMap((each) =>
      each.as === 'table' ? [] : each.as === 'flags' ? 'fill' : each.style,
    ),
  );

  /** The collections that the running code has names for, the nearest first. */
  function inReach(snapshot: Snapshot): Map<number, string> {
    const names = new Map<number, string>();
    const note = (name: string, value: Value) =>
      isRef(value) && kept.has(value.ref) && !names.has(value.ref) && names.set(value.ref, name);
    const variables = kept.size > 0 ? scopesOf(snapshot).flat() : [];
    for (const { name, value } of variables) note(name, value);
    for (const life of new Set(variables.map(({ value }) => lifeOf(history, value)))) {
      if (!life?.held || !isInstance(life) || objects.has(life.id)) continue;
      for (const { key, value } of snapshot.object({ ref: life.id }).entries())
        note(String(key), value);
    }
    return names;
  }

  function at(step: number, snapshot: Snapshot): ReturnType<Notes['at']> {
    const textIn = (node: ShapeNode, at: number) => labelAt(node, step).extras[at] ?? '';
    const columns: Column[] = written.map(({ field, at }) => ({
      name: String(field),
      of: (node) =>
        node.object === null || !textIn(node, at)
          ? undefined
          : {
              text: shorten(textIn(node, at)),
              place: { kind: 'cell', object: node.object, key: field },
            },
    }));
    const marks: Mark[] = [];
    if (flag)
      marks.push({
        name: String(flag.field),
        style: 'fill',
        has: (node) => /true/i.test(textIn(node, flag.at)),
      });
    // A set says what has been visited more surely than a list does.
    const rank = (id: number) =>
      Number(history.lives[id].shape === 'array' && kept.get(id)?.as === 'members');
    for (const [id, name] of [...inReach(snapshot)].sort(([a], [b]) => rank(a) - rank(b))) {
      const how = kept.get(id) as Kept;
      const entries = snapshot.object({ ref: id }).entries(0, 2 * MOST_NODES);
      if (how.as === 'table') {
        if (columns.length >= written.length + tableCount) continue;
        const cells = new Map(
          entries.map(({ key, value }) => [
            nodeOf(key),
            { text: write(value, step), place: { kind: 'cell', object: id, key } as const },
          ]),
        );
        columns.push({ name, of: (node) => cells.get(node) });
        continue;
      }
      const style = how.as === 'flags' ? 'fill' : how.style;
      if (marks.some((mark) => mark.style === style)) continue;
      const members = new Set(
        entries.map(({ key, value }) => {
          if (how.as === 'flags') return value ? nodeOf(key) : undefined;
          return nodeOf(
            how.part !== undefined && isRef(value) ? snapshot.object(value).get(how.part) : value,
          );
        }),
      );
      marks.push({ name, style, has: (node) => members.has(node) });
    }
    return { columns, marks };
  }

  const widest = [
    ...written.map((field) => field.widest),
    ...Array<string>(tableCount).fill(longest(tables.map((table) => table.widest))),
  ];
  const keyLength =
    Number(kind === 'graph') +
    Number(widest.length > 0) +
    new Set([...styles, ...(flag ? ['fill'] : [])]).size;
  return { widest, keyLength, at };
}
