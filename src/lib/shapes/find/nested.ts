// Trees with no fields: tuples or lists inside each other, and dicts of dicts.

import { count, Groups, groupBy, rising } from '../../common/collections.ts';
import { isRef, type Value } from '../../trace/values.ts';
import { type History, heldBy, isPlain, keysOf, type Life, lifeOf, puts } from '../history.ts';
import { type Family, ITSELF } from './families.ts';

type Children = (life: Life) => Life[];

/** The objects that are joined by holding one another, in groups of two or more. */
function joined(lives: readonly Life[], childrenOf: Children): Life[][] {
  const groups = new Groups<Life>();
  const linked = new Set<Life>();
  for (const life of lives.filter(({ held }) => held)) {
    for (const child of childrenOf(life)) {
      groups.join(life, child);
      linked.add(life).add(child);
    }
  }
  return [
    ...groupBy(
      lives.filter((life) => linked.has(life)),
      (life) => groups.leader(life),
    ).values(),
  ];
}

const hasGrandchild = (group: readonly Life[], childrenOf: Children): boolean =>
  group.some((life) => childrenOf(life).some((child) => childrenOf(child).length > 0));

/** `{'c': {'a': {'t': {'$': True}}}}`: letters lead on, or else nothing but dicts is inside. */
export function findDictTrees(history: History, isTaken: (life: Life) => boolean): Family[] {
  const isLetter = (key: Value): boolean => [...String(key)].length === 1;
  const mayBranch = ({ writes }: Life): boolean =>
    writes.every(({ value, isGone }) => isGone || isRef(value)) ||
    writes.every(({ key, value }) => !isRef(value) || isLetter(key));
  const dicts = new Set(
    history.lives.filter((life) => isPlain(life) && mayBranch(life) && !isTaken(life)),
  );
  const isDict = (life: Life): boolean => dicts.has(life);
  const childrenOf: Children = (life) => heldBy(history, life).filter(isDict);
  const members = joined([...dicts], childrenOf).filter((group) => {
    const writes = group.flatMap(puts);
    const marks = writes.filter(({ value }) => !isRef(value));
    const branches = writes.filter(({ value }) => isRef(value));
    if (!hasGrandchild(group, childrenOf)) return false;
    if (!branches.every(({ value }) => isDict(lifeOf(history, value) as Life))) return false;
    if (marks.length === 0) return true;
    const markKeys = new Set(marks.map(({ key }) => key));
    return markKeys.size <= 2 && branches.every(({ key }) => isLetter(key) && !markKeys.has(key));
  });
  return members.length > 0 ? [{ members: members.flat(), fields: [ITSELF] }] : [];
}

/** `(5, left, right)` or `('+', 1, ('*', 2, 3))`: one length, with the value always in one place. */
export function findTupleTrees(history: History, isTaken: (life: Life) => boolean): Family[] {
  const lengths = new Map<Life, number>();
  for (const life of history.lives) {
    if (life.shape !== 'array' || life.isCut || isTaken(life) || keysOf(life).length > 4) continue;
    const { length } = keysOf(life);
    const written = life.writes.filter(({ step }) => step === life.start);
    const isWhole = written.length === length && !life.writes.some(({ isGone }) => isGone);
    if (length >= 2 && isWhole && written.some(({ value }) => isScalar(value))) {
      lengths.set(life, length);
    }
  }
  const isLike = (life: Life, other: Life): boolean =>
    lengths.get(life) === lengths.get(other) && life.typeName === other.typeName;
  const childrenOf: Children = (life) =>
    heldBy(history, life)
      .flatMap((held) =>
        lengths.has(held) || held.shape !== 'array' ? held : heldBy(history, held),
      )
      .filter((held) => isLike(life, held));

  const trees = joined([...lengths.keys()], childrenOf).flatMap((members) => {
    const writes = members.flatMap(puts);
    const fields = rising(writes.flatMap(({ key, value }) => (isRef(value) ? Number(key) : [])));
    const length = lengths.get(members[0]) as number;
    const isEmpty = (value: Value) => value == null || lifeOf(history, value)?.writes.length === 0;
    const inFields = writes.filter(({ key }) => fields.includes(key as number));
    const holdsOthers = members.some((life) =>
      heldBy(history, life).some(
        (held) =>
          !isLike(life, held) &&
          (held.shape !== 'array' || puts(held).some(({ value }) => !isRef(value))),
      ),
    );
    if (holdsOthers || fields.length === length) return [];
    const leaves = count(inFields, ({ value }) => isScalar(value));
    if (leaves === 0) {
      const isClear = inFields.some(({ value }) => isEmpty(value)) || members.length > 2;
      return isClear ? { members, fields, length } : [];
    }
    // With plain values for leaves, only a word in one place throughout tells it from nested data.
    const named = [0, 1].find((at) =>
      writes.every(({ key, value }) => key !== at || typeof value === 'string'),
    );
    if (named === undefined || length < 3) return [];
    const rest = [0, 1, 2, 3].slice(0, length).filter((at) => at !== named);
    return { members, fields: rest, length };
  });
  return [...groupBy(trees, ({ members, length }) => members[0].typeName + length).values()].map(
    (alike) => ({
      members: alike.flatMap(({ members }) => members).sort((a, b) => a.id - b.id),
      fields: rising(alike.flatMap(({ fields }) => fields)),
    }),
  );
}

export const isScalar = (value: Value): boolean => value != null && !isRef(value);
