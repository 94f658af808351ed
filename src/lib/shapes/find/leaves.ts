// A tree's leaves may be of another class than its inner nodes, or have other keys.
import type { Value } from '../../trace/values.ts';
import { type History, heldBy, isInstance, type Life } from '../history.ts';

/** What is known of a family before its leaves are. */
interface Kin {
  isMember(life: Life): boolean;
  /** It is a member, or holds one. */
  leadsOn(life: Life): boolean;
  /** All that the members hold, and the part of that which leads to other members. */
  readonly inFields: readonly (readonly [field: Value, held: Life])[];
  readonly links: ReadonlyMap<Value, readonly Life[]>;
}

/** `signs` has each record's class, or its keys. A field may only ever hold leaves. */
export function findLeaves(
  history: History,
  signs: ReadonlyMap<Life, string>,
  { isMember, leadsOn, inFields, links }: Kin,
): Life[] {
  // Where a field holds nodes themselves, a plain object in it is a leaf and no collection.
  const direct = new Set([...links.keys()].filter((field) => links.get(field)?.some(isMember)));
  const linked = new Map(
    inFields.flatMap(([field, held]) =>
      links.has(field) && !isMember(held) ? [[held, field]] : [],
    ),
  );
  const found = [...linked].flatMap(([held, field]) => {
    const inside = heldBy(history, held);
    const isPlainLeaf = direct.has(field) && signs.has(held) && !inside.some(leadsOn);
    return isInstance(held) || isPlainLeaf ? held : inside.filter((each) => !leadsOn(each));
  });
  if (found.length === 0) return [];

  const leafSigns = new Set(found.map((life) => signs.get(life)));
  // An edge that leads nowhere has the keys of those that do, and is no leaf.
  for (const [life, sign] of signs) if (!isInstance(life) && leadsOn(life)) leafSigns.delete(sign);
  // Keys match by chance, so a plain object is a leaf only if a node holds it.
  const held = new Set([...found, ...inFields.map(([, life]) => life)]);
  return [...signs].flatMap(([life, sign]) =>
    leafSigns.has(sign) && (isInstance(life) || held.has(life)) ? life : [],
  );
}
