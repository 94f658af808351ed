// Follows a family of objects through the run, as nodes and links.

import { count, entryOf, groupBy, rising } from '../../common/collections.ts';
import type { Snapshot } from '../../trace/timeline.ts';
import { type HeapObject, isRef, type Value } from '../../trace/values.ts';
import { heldBy, isCollection, keysOf, type Life, lifeOf, puts, stepsOf } from '../history.ts';
import {
  isMain,
  type Link,
  linksOf,
  makeLabel,
  makeNode,
  type SeenLink,
  type ShapeNode,
  type Structure,
  traceLinks,
} from '../structure.ts';
import { forwardField, leftToRight } from './directions.ts';
import { type Family, ITSELF } from './families.ts';
import { findCountedKeys, hasGrowingKeys } from './keys.ts';
import { chooseFields, findDummies, findTwins, labelNode, type Run, textOf } from './labels.ts';
import { findLetters } from './letters.ts';
import { isScalar } from './nested.ts';
import { allGoBothWays, judgeLinks } from './roles.ts';

/** A node's links are compared with each other, so one with many thousands is too slow to judge. */
const MOST_COMPARISONS = 20_000_000;

export function linkedStructure(run: Run, family: Family): Structure | null {
  const { history, recording } = run;
  const { members, fields } = family;
  const nodes: ShapeNode[] = [];
  const byId = new Map(members.map((life) => [life.id, makeNode(nodes, life.id, life)]));
  const nodeOf = (value: Value) => (isRef(value) ? byId.get(value.ref) : undefined);
  const objects = new Set(byId.keys());
  const leaves = new Map<string, ShapeNode>();
  const counted = findCountedKeys(history, family);

  /** A plain value where a child could be, as the 2 and 3 of `('*', 2, 3)`. */
  function leafOf(from: ShapeNode, field: Value, value: Value, start: number): ShapeNode {
    return entryOf(leaves, `${from.index} ${field} ${value}`, () => {
      const leaf = makeNode(nodes, null, { start, end: from.end });
      const place = { kind: 'cell', object: from.object as number, key: field } as const;
      leaf.labels.push(makeLabel(start, textOf(run, value, start), place));
      return leaf;
    });
  }

  function inCollection(
    from: ShapeNode,
    field: Value,
    holder: HeapObject,
    step: number,
  ): SeenLink[] {
    const snapshot = recording.at(step);
    const { lives } = history;
    const used = counted?.usedAt(lives[from.object as number], lives[holder.id], step, 1);
    const entries = holder.entries().slice(0, used);
    run.budget -= entries.length;
    const hasGaps = !counted && entries.length > 2 && entries.some(({ value }) => value == null);
    const isKeyed = holder.shape === 'array' ? hasGaps : holder.shape !== 'set';
    return entries.flatMap(({ key, value }, position) => {
      const edge = nodeOf(value) || nodeOf(key) ? null : edgeOf(snapshot, value, from, nodeOf);
      const to = edge?.to ?? nodeOf(value) ?? nodeOf(key);
      if (!to) return [];
      const said = edge ? edge.weight : !nodeOf(value) ? value : isKeyed ? key : undefined;
      const label = said === undefined || nodeOf(said) ? '' : textOf(run, said, step);
      const place = { kind: 'cell', object: holder.id, key } as const;
      const at = isRef(key) ? position : key;
      const identity = `${field} ${to.index} ${label} ${holder.shape === 'array' ? at : ''}`;
      return { identity, to, field, key: at, label, place };
    });
  }

  for (const life of members) {
    const from = byId.get(life.id) as ShapeNode;
    const writes = life.writes.filter(({ key }) => fields[0] === ITSELF || fields.includes(key));
    if (run.budget < 0) return null;
    const isPart = (part: Life): boolean => !byId.has(part.id);
    const holders = writes
      .flatMap(({ value }) => lifeOf(history, value) ?? [])
      .filter((held) => isPart(held) && isCollection(held));
    const edges = holders.flatMap((holder) => heldBy(history, holder)).filter(isPart);
    run.budget -= edges.length;
    for (const { id } of [...holders, ...edges]) objects.add(id);
    const steps = [
      ...writes.map(({ step }) => step),
      ...stepsOf([...holders, ...edges]),
      ...(counted?.stepsOf(life) ?? []),
    ];
    traceLinks(from, rising(steps.filter((step) => step >= life.start)), (step) => {
      if (run.budget-- < 0) return [];
      const snapshot = recording.at(step);
      const object = snapshot.object({ ref: life.id });
      return fields.flatMap((field) => {
        if (field === ITSELF) return inCollection(from, field, object, step);
        const value = object.get(field);
        const isLeaf = fields.length > 1 && isScalar(value) && value !== false;
        const to = isLeaf ? leafOf(from, field, value, step) : nodeOf(value);
        const place = { kind: 'cell', object: life.id, key: field } as const;
        if (to) return { identity: `${field} ${to.index}`, to, field, key: null, label: '', place };
        const held = lifeOf(history, value);
        if (!held || !isCollection(held)) return [];
        return inCollection(from, field, snapshot.object({ ref: held.id }), step);
      });
    });
  }
  for (const leaf of leaves.values()) leaf.end = Math.min(leaf.end, (leaf.into.at(-1) as Link).end);

  const order = [
    ...new Set(members.toSorted((a, b) => b.writes.length - a.writes.length).flatMap(keysOf)),
  ];
  const filled = new Set(
    members.flatMap(puts).flatMap(({ key, value }) => (value == null ? [] : [key])),
  );
  // A C field that is never set is no empty link.
  const isEmptied = (field: Value): boolean =>
    recording.language !== 'c' ||
    members.some(({ writes }) => writes.some(({ key, value }) => key === field && value === null));
  const isLink = (field: Value, value: Value): boolean =>
    fields[0] === ITSELF ? isRef(value) : fields.includes(field) || nodeOf(value) !== undefined;
  const shown = chooseFields(run, members, isLink);
  if (counted) {
    const isPlain = (field: Value) => ![undefined, counted.keys, counted.count].includes(field);
    shown.extras = [shown.main, ...shown.extras].filter(isPlain);
    shown.main = counted.keys;
  }
  const links = linksOf(nodes);
  const comparisons = nodes.reduce(
    (sum, { out, into }) => sum + (out.length + into.length) ** 2,
    0,
  );
  if (links.length === 0 || run.budget < 0 || comparisons > MOST_COMPARISONS) return null;
  const verdict = judgeLinks({
    nodes,
    links,
    fields,
    // In a family with no values at all, the empty field is its value.
    emptyFields:
      shown.main === undefined
        ? []
        : order.filter((field) => !filled.has(field) && isEmptied(field)),
    until: history.until,
    forward: (pair) => forwardField(run, pair, links, nodeOf),
  });
  const mainFields = fields[0] === ITSELF ? fields : leftToRight(order, verdict.fields, members);

  // Where links are labelled, as in a trie, they are what tells nodes apart.
  const isTrie = verdict.kind === 'tree' && links.some(({ label }) => label);
  const ahead = links.filter(isMain);
  const letterOf = isTrie && findLetters(history, ahead);
  if (letterOf) for (const link of ahead) link.label = letterOf(link.key);
  const hasOwnValue = (field: Value) =>
    2 *
      count(members, (life) =>
        puts(life).some(({ key, value }) => key === field && typeof value === 'string' && value),
      ) >
    members.length;
  if (isTrie && shown.main !== undefined && !hasOwnValue(shown.main)) {
    shown.extras.unshift(shown.main);
    shown.main = undefined;
  }
  if (verdict.kind === 'list') findDummies(run, nodes, shown.main);
  const isBranching = verdict.kind === 'tree' && ahead.some(({ key }) => key !== null);
  const hasKeys = !!counted || (isBranching && hasGrowingKeys(history, members, shown.main));
  const isMixed = groupBy(members, ({ typeName }) => typeName).size > 1;
  for (const life of members) {
    const spare =
      isTrie || shown.main === undefined
        ? undefined
        : life.writes.find(
            ({ key, value }) =>
              !isLink(key, value) && !shown.extras.includes(key) && filled.has(key),
          )?.key;
    labelNode(run, byId.get(life.id) as ShapeNode, { ...shown, spare, isMixed, hasKeys, counted });
  }
  findTwins(nodes);
  const isUndirected = verdict.kind === 'graph' && allGoBothWays(ahead, history.until);
  const hasNull = members.some(({ writes }) =>
    writes.some(({ key, value }) => value === null && mainFields.includes(key)),
  );
  const hasUnset = recording.language === 'c';
  return {
    ...verdict,
    fields: mainFields,
    nodes,
    links,
    extras: shown.extras,
    isUndirected,
    endsUndefined: !hasNull && !hasUnset && recording.language !== 'python',
    hasUnset,
    objects,
    nodeOf,
  };
}

/** The far end of an edge that is a pair or a record, and the first plain value in it. */
function edgeOf(
  snapshot: Snapshot,
  value: Value,
  from: ShapeNode,
  nodeOf: Structure['nodeOf'],
): { to: ShapeNode; weight: Value } | null {
  if (!isRef(value)) return null;
  const values = snapshot
    .object(value)
    .entries(0, 8)
    .map((entry) => entry.value);
  const ends = values.flatMap((each) => nodeOf(each) ?? []);
  const to = ends.find((end) => end !== from) ?? ends[0];
  return to ? { to, weight: values.find(isScalar) } : null;
}
