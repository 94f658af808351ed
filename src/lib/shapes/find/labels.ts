// What each node reads, over the whole run.

import { addTo, entryOf, largest, rising } from '../../common/collections.ts';
import { formatValue } from '../../trace/format-value.ts';
import type { Recording } from '../../trace/timeline.ts';
import { isRef, type Value } from '../../trace/values.ts';
import {
  type History,
  isInstance,
  isPlain,
  keysOf,
  type Life,
  lifeOf,
  stepsOf,
} from '../history.ts';
import { messages } from '../messages.ts';
import { isMain, type Label, makeLabel, type ShapeNode } from '../structure.ts';
import type { CountedKeys } from './keys.ts';

/** What the finders work from. */
export interface Run {
  readonly recording: Recording;
  readonly history: History;
  /** How many more entries may be looked at. Below 0, what is being read is given up. */
  budget: number;
}

const LONGEST = 16;
const MOST_KEYS = 7;
const MOST_EXTRAS = 3;
const MOST_TWINS = 24;

/** A value as it is written in a node: a word needs no quotes there. */
export function textOf({ recording }: Run, value: Value, step: number): string {
  if (typeof value === 'number' && Number.isInteger(value) && Math.abs(value) < 1e15)
    return `${value}`;
  const snapshot = { object: (ref: { ref: number }) => recording.at(step).object(ref) };
  const isWord = typeof value === 'string' && value.trim() !== '';
  const maxLength = isWord ? LONGEST + 2 : LONGEST;
  const text = formatValue(snapshot, value, recording.language, { maxLength });
  if (recording.language === 'c' && isRef(value)) {
    // Letters that were never set say nothing yet.
    return text.startsWith('{?') ? '' : text.replace(/^"(.+?)"?$/, '$1');
  }
  return isWord ? text.slice(1, -1) : text;
}

/** A record is too long for a node, so it goes by its first field, as `Student('Ann', 19)` by Ann. */
function gistOf({ recording, history }: Run, value: Value, step: number): Value {
  const life = lifeOf(history, value);
  if (life?.shape !== 'record') return value;
  const entries = recording.at(step).object({ ref: life.id }).entries(0, 4);
  const plain = entries.map((entry) => entry.value).filter((each) => each != null && !isRef(each));
  return plain.length > 1 ? `${plain[0]}, …` : (plain[0] ?? value);
}

/** The field that tells the members apart, if any does, and then the others worth showing. */
export function chooseFields(
  { history }: Run,
  members: readonly Life[],
  isLink: (field: Value, value: Value) => boolean,
): { main: Value; extras: Value[] } {
  const seen = new Map<Value, Set<Value>>();
  const fillings = new Map<Value, Set<Life>>();
  for (const life of members) {
    for (const { key, value } of life.writes) {
      if (isLink(key, value)) continue;
      const values = entryOf(seen, key, () => new Set());
      if (value != null && lifeOf(history, value)?.shape !== 'function') {
        entryOf(fillings, key, () => new Set()).add(life);
        values.add(isRef(value) ? `\0${value.ref}` : value);
      }
    }
  }
  // An object that they all point at, such as their own list, says nothing of any of them.
  const isOwner = (values: Set<Value>) =>
    values.size === 1 && members.length > 1 && String([...values][0]).startsWith('\0');
  const fields = [...seen].filter(([, values]) => values.size > 0 && !isOwner(values));
  // The first field is the value, unless a later one says far more, or says it of more nodes.
  const telling = fields.filter(([, values]) => ![...values].every((v) => typeof v === 'boolean'));
  const variety = ([, values]: [Value, Set<Value>]) => Math.min(values.size, members.length);
  const most = largest(telling, variety);
  const filled = ([field]: [Value, unknown]) => fillings.get(field)?.size ?? 0;
  const fullest = largest(telling, filled);
  const varied = telling.filter((field) => variety(field) > 0.4 * most);
  const main = (varied.find((field) => filled(field) > 0.7 * fullest) ?? varied[0])?.[0];
  const others = fields.map(([field]) => field).filter((field) => field !== main);
  // Classes that are mixed in one tree each show the first field that they have.
  const extras = others.filter(
    (field) =>
      main === undefined ||
      members.some((life) => keysOf(life).includes(field) && keysOf(life).includes(main)),
  );
  return { main, extras: extras.slice(0, MOST_EXTRAS) };
}

/** Marks the nodes whose value is always null and that only ever lead a list, or end such a list. */
export function findDummies({ history }: Run, nodes: readonly ShapeNode[], main: Value): void {
  const valueless = nodes.filter(({ object }) => {
    const writes =
      object === null ? [] : history.lives[object].writes.filter(({ key }) => key === main);
    return writes.length > 0 && writes.every(({ value }) => value === null);
  });
  for (const node of valueless) node.isDummy = !node.into.some(isMain);
  for (const node of valueless) {
    const first = node.into.find(isMain);
    // A dummy tail is linked both ways with its head before there is anything between them.
    if (first?.from.isDummy && node.out.length > 0 && !node.out.some(isMain)) node.isDummy = true;
  }
}

/** Gives a node its labels. `isMixed` lets one that lacks the field go by its class. */
export function labelNode(
  run: Run,
  node: ShapeNode,
  fields: {
    main: Value;
    extras: readonly Value[];
    spare?: Value;
    isMixed?: boolean;
    hasKeys?: boolean;
    counted?: CountedKeys | null;
  },
): void {
  const life = run.history.lives[node.object as number];
  const keys = keysOf(life);
  const main = keys.includes(fields.main) ? fields.main : fields.spare;
  const shown = [main, ...fields.extras];
  const writes = life.writes.filter(({ key }) => shown.includes(key));
  const parts = writes.flatMap(({ value }) => lifeOf(run.history, value) ?? []);
  const values = new Map<Value, Value>();
  const place = main === undefined ? null : ({ kind: 'cell', object: life.id, key: main } as const);
  const bare = main === undefined && fields.isMixed && isInstance(life) ? life.typeName : '';
  // A dummy's value is null for good. Any other node's null only waits to be filled in.
  const isLeftNull = writes.findLast(({ key }) => key === main)?.value === null;
  let next = 0;
  const filledAt = isPlain(life) && fields.main !== undefined ? life.writes[0]?.step : life.start;
  const steps = [
    life.start,
    filledAt ?? life.start,
    ...writes.map(({ step }) => step),
    ...stepsOf(parts),
    ...(fields.counted?.stepsOf(life) ?? []),
  ];
  function textAt(field: Value, step: number): string {
    const value = values.get(field);
    const array = field === main && fields.hasKeys ? lifeOf(run.history, value) : undefined;
    if (array?.shape !== 'array') return textOf(run, gistOf(run, value, step), step);
    const cells = run.recording
      .at(step)
      .object({ ref: array.id })
      .entries(0, MOST_KEYS + 1);
    const keys = cells
      .slice(0, fields.counted?.usedAt(life, array, step, 0))
      .map((cell, at) =>
        at === MOST_KEYS ? '…' : textOf(run, gistOf(run, cell.value, step), step),
      );
    return keys.join('|') || messages.noKeys;
  }
  for (const step of rising(steps)) {
    if (step < life.start) continue;
    run.budget -= 1 + parts.length;
    for (; writes[next]?.step <= step; next++) {
      if (writes[next].isGone) values.delete(writes[next].key);
      else values.set(writes[next].key, writes[next].value);
    }
    const [text, ...extras] = shown.map((field, at) =>
      values.get(field) != null || (at === 0 && isLeftNull && values.get(field) === null)
        ? textAt(field, step)
        : '',
    );
    const last = node.labels.at(-1);
    const isEmpty = step < (filledAt ?? Infinity);
    const reads = node.isDummy ? messages.dummy : isEmpty ? messages.empty : text || bare;
    if (last?.text === reads && last.extras.join() === extras.join()) continue;
    if (last) last.end = step;
    node.labels.push(makeLabel(step, reads, place, extras));
  }
}

/** Numbers the nodes that read the same at the same time. */
export function findTwins(nodes: readonly ShapeNode[]): void {
  const byText = new Map<string, Label[][]>();
  for (const node of nodes) {
    const same = new Map<string, Label[]>();
    for (const label of node.labels) {
      label.end = Math.min(label.end, node.end);
      if (label.text && label.text !== messages.empty && node.object !== null)
        addTo(same, label.text, label);
    }
    for (const [text, labels] of same) addTo(byText, text, labels);
  }
  for (const group of byText.values()) {
    if (group.length === 1) continue;
    group.sort(([a], [b]) => a.start - b.start);
    const isFew =
      group.length <= MOST_TWINS && group.every((labels) => labels.length <= MOST_TWINS);
    for (const [at, labels] of group.entries()) {
      const meets = ({ start, end }: Label) =>
        labels.some((own) => own.start < end && start < own.end);
      const earlier = isFew ? group.slice(0, at).flat().filter(meets) : null;
      let twin = earlier ? 0 : at;
      while (earlier?.some((other) => other.twin === twin)) twin++;
      for (const label of labels) Object.assign(label, { twin, twins: earlier });
    }
  }
}
