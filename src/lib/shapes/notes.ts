// What is known of each node besides its value: its other fields, and what the program keeps by node.
import type { Queues } from '../arrays/find-queues.ts';
import { count, groupBy, largest } from '../common/collections.ts';
import type { Place, Recording, Snapshot } from '../trace/timeline.ts';
import { isRef, type Value } from '../trace/values.ts';
import { findColours } from './find/colours.ts';
import { findKept, type Kept, longest, noteText, shorten } from './find/kept.ts';
import { type History, isInstance, lifeOf } from './history.ts';
import { messages } from './messages.ts';
import { cellFinder, isMain, labelAt, type ShapeNode, type Structure } from './structure.ts';
import { type PointerReader, scopesOf } from './tags.ts';

/** A value for each node, such as its height or its distance. */
export interface Column {
  readonly name: string;
  of(node: ShapeNode): { readonly text: string; readonly place: Place } | undefined;
}

/**
 * Some of the nodes. A `fill` only gains them, as a visited set does, and a `ring` loses them too.
 * `red` and `black` are the colours of a red-black tree.
 */
export interface Mark {
  readonly name: string;
  readonly style: 'fill' | 'ring' | 'red' | 'black';
  has(node: ShapeNode): boolean;
  /** The node's own field that decides it, if that is written nowhere else. */
  readonly field?: Value;
}

export interface Notes {
  /** The longest text that each column ever has. */
  readonly widest: readonly string[];
  /** The collections, by id, whose every entry is written in a node, or marks one. */
  readonly told: ReadonlySet<number>;
  /** The fields whose links are no part of the shape, such as a parent's. */
  readonly asides: readonly string[];
  /** About how wide the key under the picture can be, on one line. */
  readonly keyWidth: number;
  /** In a list, the most tags that were seen on each node at once. */
  readonly piles: ReadonlyMap<ShapeNode, number>;
  at(
    step: number,
    snapshot: Snapshot,
  ): { readonly columns: readonly Column[]; readonly marks: readonly Mark[] };
}

const MOST_ENTRIES = 400;
const MOST_COLUMNS = 3;
/** Widths in the key: of an entry, of the words that head the columns' names, and of each name. */
const KEY = { entry: 105, notes: 85, column: 55 };

const STEPS_SAMPLED = 48;
const COLOURS = ['red', 'black'] as const;

/** Python writes a member of an enum as `<Color.RED: 1>`. */
const colourText = (text: string): string => /\.(\w+)/.exec(text)?.[1] ?? text;

function findPiles(recording: Recording, until: number, read: PointerReader): Notes['piles'] {
  const piles = new Map<ShapeNode, number>();
  const length = Math.min(until, STEPS_SAMPLED);
  for (let at = 0; at < length; at++) {
    const step = Math.floor((at * until) / length);
    const tags = read(step, recording.at(step)).tags.filter(({ isNull }) => !isNull);
    for (const [node, pile] of groupBy(tags, ({ node }) => node))
      piles.set(node, Math.max(piles.get(node) ?? 0, pile.length));
  }
  return piles;
}

export function findNotes(
  recording: Recording,
  history: History,
  structure: Structure,
  read: PointerReader,
  queues: Queues,
): Notes {
  const { nodes, nodeOf, extras, objects, kind } = structure;
  const cellOf = cellFinder(structure);
  const kept = findKept(recording, history, structure, queues);
  const colours = findColours(structure);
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
  const plain = fields.filter(({ at }) => at !== colours?.at);
  const flag = plain.find(({ isFlag }) => isFlag);
  const written = plain.filter((field) => field !== flag);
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
    const marks: Mark[] = COLOURS.flatMap((style) =>
      colours
        ? {
            name: `${extras[colours.at]}=${colourText(colours[style])}`,
            style,
            field: extras[colours.at],
            has: (node: ShapeNode) => textIn(node, colours.at) === colours[style],
          }
        : [],
    );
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
      const [from, to, again = -1] = queues.has(id)
        ? (queues.waitingAt(id, step) ?? [0, -1])
        : [0, MOST_ENTRIES - 1];
      const object = snapshot.object({ ref: id });
      const entries = [...object.entries(from, to + 1), ...object.entries(0, again + 1)];
      if (how.as === 'table') {
        if (columns.length >= written.length + tableCount) continue;
        const cells = new Map(
          entries.map(({ key, value }) => [
            nodeOf(key),
            {
              text: noteText({ recording, history, budget: 0 }, structure, value, step),
              place: { kind: 'cell', object: id, key } as const,
            },
          ]),
        );
        columns.push({ name, of: (node) => cells.get(node) });
        continue;
      }
      const style = how.as === 'flags' ? 'fill' : how.style;
      if (marks.some((mark) => mark.style === style)) continue;
      const members = new Set(
        entries.map(({ key, value }) => {
          if (how.as === 'flags') return value ? (cellOf(key) ?? nodeOf(key)) : undefined;
          return nodeOf(
            how.part !== undefined && isRef(value) ? snapshot.object(value).get(how.part) : value,
          );
        }),
      );
      const title = queues.has(id) ? messages.pending(name) : name;
      marks.push({ name: title, style, has: (node) => members.has(node) });
    }
    return { columns, marks };
  }

  const widest = [
    ...written.map((field) => field.widest),
    ...Array<string>(tableCount).fill(longest(tables.map((table) => table.widest))),
  ];
  const asides = [
    ...new Set(structure.links.filter((link) => !isMain(link)).map(({ field }) => String(field))),
  ];
  const entries =
    Number(asides.length > 0) +
    (colours ? COLOURS.length : 0) +
    Number(kind === 'graph' || !!structure.chains) +
    new Set([...styles, ...(flag ? ['fill'] : [])]).size;
  const keyWidth = KEY.entry * entries + (widest.length && KEY.notes + KEY.column * widest.length);
  const piles =
    kind === 'list'
      ? findPiles(recording, Math.min(history.until, recording.length), read)
      : new Map();
  const told = new Set(
    [...kept].flatMap(([id, each]) => (each.as === 'members' && each.style === 'ring' ? [] : id)),
  );
  return { widest, told, asides, keyWidth, piles, at };
}
