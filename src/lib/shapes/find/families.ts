// Sorts a run's objects into families: objects of one kind that link to each other.

import { addTo, entryOf, Groups, groupBy } from '../../common/collections.ts';
import { isRef, type Value } from '../../trace/values.ts';
import {
  type History,
  heldBy,
  isCollection,
  isInstance,
  isPlain,
  keysOf,
  type Life,
  lifeOf,
} from '../history.ts';
import { findLeaves } from './leaves.ts';

/** Stands for a field where a node is itself the collection of its children. */
export const ITSELF = true;

export interface Family {
  readonly members: readonly Life[];
  /** The fields that hold other members, directly or in a collection. */
  readonly fields: readonly Value[];
}

const MOST_FIELDS = 12;

function hasFields(life: Life): boolean {
  if (isInstance(life)) return true;
  const keys = isPlain(life) && !life.isCut ? keysOf(life) : [];
  return (
    keys.length > 0 && keys.length <= MOST_FIELDS && keys.every((key) => typeof key === 'string')
  );
}

export function findFamilies(history: History, isTaken: (life: Life) => boolean): Family[] {
  const records = history.lives.filter((life) => !isTaken(life) && hasFields(life));
  const signs = new Map(
    records.map((life) => [life, isInstance(life) ? life.typeName : `{${keysOf(life).toSorted()}`]),
  );
  const kinds = new Groups<string | undefined>();
  const inside = (life: Life): readonly Life[] => heldBy(history, life);
  const fieldsHeld = (life: Life): [Value, Life][] =>
    life.writes
      .filter(({ value }) => isRef(value))
      .map(({ key, value }) => [key, lifeOf(history, value) as Life]);

  const triedFrom = new Map<Life, Set<string>>();
  // Two classes, or two sets of keys, are one kind if one goes on by the field that led to it.
  for (const life of records) {
    const own = keysOf(life);
    for (const [field, held] of fieldsHeld(life)) {
      if (!held.held && !signs.has(held)) continue;
      if (isInstance(held) && signs.get(held) === signs.get(life)) continue;
      const tried = entryOf(triedFrom, held, () => new Set());
      if (tried.size === tried.add(`${signs.get(life)} ${field}`).size) continue;
      for (const other of isCollection(held) ? [held, ...inside(held)] : [held]) {
        const its = signs.has(other) && keysOf(other);
        if (!its || signs.get(other) === signs.get(life) || isInstance(other) !== isInstance(life))
          continue;
        const goesOn = other.writes.some(
          ({ key, value }) => key === field && (value == null || lifeOf(history, value)),
        );
        const isLeaf = isPlain(life) && its.every((key) => own.includes(key));
        if (goesOn || isLeaf) kinds.join(signs.get(life), signs.get(other));
      }
    }
  }

  const families: Family[] = [];
  for (const kin of groupBy(records, (life) => kinds.leader(signs.get(life))).values()) {
    const members = new Set(kin);
    const isMember = (life: Life): boolean => members.has(life);
    // An edge is a pair or a record that holds a member, among the member's own collection.
    const leadsOn = (life: Life): boolean => isMember(life) || inside(life).some(isMember);
    const holders = new Map<Life, boolean>();
    const holdsAny = (life: Life) => entryOf(holders, life, () => inside(life).some(leadsOn));
    const links = new Map<Value, Life[]>();
    for (const life of kin) {
      for (const [field, held] of fieldsHeld(life)) {
        const isLink = isMember(held) || (isCollection(held) && holdsAny(held));
        if (isLink) addTo(links, field, held);
      }
    }
    if (links.size === 0 || !isConvincing(kin, links)) continue;

    const inFields = kin.flatMap(fieldsHeld);
    for (const leaf of findLeaves(history, signs, { isMember, leadsOn, inFields, links }))
      members.add(leaf);
    const fields = new Set<Value>();
    for (const life of members) for (const key of keysOf(life)) fields.add(key);
    const linking = new Set(links.keys());
    for (const [field, held] of [...members].flatMap(fieldsHeld)) {
      if (isMember(held)) linking.add(field);
    }
    // An empty object where other nodes have a child is a node too, which a search will visit.
    const isEmpty = (life: Life): boolean => isPlain(life) && life.writes.length === 0;
    const byField = groupBy(isPlain(kin[0]) ? inFields : [], ([field]) => field);
    const sides = [...byField]
      .map(([field, pairs]) => ({ field, held: pairs.map(([, life]) => life) }))
      .filter(({ held }) =>
        held.every((life) => isMember(life) || (isEmpty(life) && !isTaken(life))),
      );
    if (sides.some(({ held }) => held.some(isMember) && held.some(isEmpty))) {
      for (const { field, held } of sides) {
        linking.add(field);
        for (const life of held) members.add(life);
      }
    }
    families.push({
      members: [...members].sort((a, b) => a.id - b.id),
      fields: [...fields].filter((field) => linking.has(field)),
    });
  }
  return families;
}

/** `{ name, owner: { name } }` is only a record in a record. */
function isConvincing(kin: readonly Life[], links: ReadonlyMap<Value, readonly Life[]>): boolean {
  if (isInstance(kin[0]) || links.size > 1) return true;
  const [[field, held]] = links;
  const members = new Set(kin);
  if (held.some((life) => !members.has(life))) return true;
  return held.some((life) => keysOf(life).includes(field));
}
