// Finds the C pointers that only ever stand for an array, or for a struct that holds arrays or nodes.
import type { Indexing } from '../../../lib/arrays/indexing.ts';
import { isRef } from '../../../lib/trace/values.ts';
import type { End, Item, Scene } from './scene.ts';

/** What is drawn by its name, as it would be in the other languages, and with no arrow. */
export interface Steady {
  /** Pointer variables, by `pointerKey`. */
  readonly pointers: ReadonlySet<string>;
  /** The types of the structs. */
  readonly wrappers: ReadonlySet<string>;
}

/** One or two such arrows teach what a pointer is. More are a tangle that hides the data. */
const MOST_ARROWS = 2;

export const pointerKey = (owner: string, name: string): string => `${owner} ${name}`;

/** The item at whose start an arrow ends. */
const wholeAt = (end?: End): Item | undefined =>
  end && 'links' in end.to && !end.at?.length ? end.to : undefined;

/** `scenes` have an arrow for every pointer. Null if none of them is crowded. */
export function findSteady(
  scenes: readonly Scene[],
  { axes, uses }: Indexing,
  isNode: (id: number) => boolean,
): Steady | null {
  const arrows = scenes.map(({ scopes }) =>
    scopes.flatMap(({ name: owner, chips }) =>
      chips.flatMap(({ name, arrow }) => {
        const isUsed = uses.get(owner)?.has(name);
        return arrow ? { key: pointerKey(owner, name), to: wholeAt(arrow), isUsed } : [];
      }),
    ),
  );
  const all = arrows.flat();
  const indexed = new Set(
    all.flatMap(({ to, isUsed }) => (isUsed && to?.object ? to.object.id : [])),
  );
  const isIndexed = (item?: Item): boolean =>
    !!item?.object && (axes.has(item.object.id) || indexed.has(item.object.id));
  const [holders, held] = [new Set<string>(), new Set<string>()];
  for (const { object, parent, links } of scenes.flatMap(({ items }) => [...items.values()])) {
    if (object?.shape !== 'record') continue;
    const holds =
      links.some((link) => isIndexed(wholeAt(link))) ||
      object.entries().some(({ value }) => isRef(value) && isNode(value.ref));
    if (parent) held.add(object.typeName);
    else if (holds) holders.add(object.typeName);
  }
  const wrappers = new Set([...holders].filter((type) => !held.has(type)));
  const isWrapper = (item?: Item): boolean => wrappers.has(item?.object?.typeName ?? '');

  const pointers = new Set(
    all.flatMap(({ key, to }) => (isIndexed(to) || isWrapper(to) ? key : [])),
  );
  for (const { key, to } of all) if (!to) pointers.delete(key);

  const isCrowded = scenes.some(({ items }, at) => {
    const fromFields = [...items.values()].filter(isWrapper).flatMap(({ links }) => links);
    const steady = arrows[at].filter(({ key }) => pointers.has(key));
    // A table on the heap has no name of its own, and needs its pointer's as soon as there is other data.
    const tables = steady.filter(({ to }) => to?.memory?.isTable && !to.place);
    return steady.length + tables.length + fromFields.length > MOST_ARROWS;
  });
  return isCrowded ? { pointers, wrappers } : null;
}
