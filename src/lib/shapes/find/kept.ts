// The collections in which a program keeps something by node: a visited set, a queue, a table.
import type { Queues } from '../../arrays/find-queues.ts';
import { count } from '../../common/collections.ts';
import type { Recording } from '../../trace/timeline.ts';
import { isRef, type Value } from '../../trace/values.ts';
import {
  type History,
  isCollection,
  isPlain,
  keysOf,
  type Life,
  lifeOf,
  puts,
  type Write,
} from '../history.ts';
import { twinMark } from '../names.ts';
import { cellFinder, isOn, labelAt, type ShapeNode, type Structure } from '../structure.ts';
import { findIndices } from './indices.ts';
import { type Run, textOf } from './labels.ts';

/** How a collection speaks of nodes. In a queue of pairs, `part` is the place of the node in each. */
export type Kept =
  | { readonly as: 'table'; readonly widest: string }
  | { readonly as: 'flags' }
  | { readonly as: 'members'; readonly style: 'fill' | 'ring'; readonly part?: Value };

const MOST_NODES = 200;
const LONGEST = 9;
const FLAGS = new Set<Value>([true, false, 0, 1, undefined]);

export const shorten = (text: string): string => {
  const short = text.replace(/^(-?)(inf|Infinity)$/, '$1∞');
  return short.length > LONGEST ? `${short.slice(0, LONGEST - 1)}…` : short;
};
export const longest = (texts: readonly string[]): string =>
  texts.reduce((a, b) => (b.length > a.length ? b : a), '');

export function noteText(run: Run, { nodeOf }: Structure, value: Value, step: number): string {
  const node = isRef(value) && nodeOf(value);
  const label = node && labelAt(node, step);
  return shorten(label ? label.text + twinMark(label, step) : textOf(run, value, step));
}

/** By the id of each such collection. */
export function findKept(
  recording: Recording,
  history: History,
  structure: Structure,
  queues: Queues,
): Map<number, Kept> {
  const { nodes, nodeOf, objects, kind } = structure;
  const run = { recording, history, budget: 0 };

  /** As a search's `visited` is, beside adjacency lists. C has 0 and 1 for false and true. */
  function isFlagsByCell(life: Life, writes: readonly Write[]): boolean {
    const raised = writes.find(({ value, step }) => value && step > life.start);
    if (!raised || !writes.every(({ value }) => FLAGS.has(value))) return false;
    const sizeOf = (ref: number): number => recording.at(raised.step).object({ ref }).size;
    const holder = history.lives[structure.holder as number];
    if (!isOn(holder, raised.step) || sizeOf(life.id) !== sizeOf(holder.id)) return false;
    // Lengths match by chance, so the lists must name cells, or one variable must index both arrays.
    const cellOf = cellFinder(structure);
    const namesCell = ({ labels }: ShapeNode) => cellOf(Number(labels.at(-1)?.text || Number.NaN));
    const isShared = (slot: number) => structure.indices?.has(slot);
    return nodes.every(namesCell) || [...findIndices(run, life).keys()].some(isShared);
  }

  function keptIn(life: Life): Kept | null {
    // What a queue of a fixed size holds before anything has joined it says nothing.
    const hasJoined = ({ step }: Write): boolean => !!queues.waitingAt(life.id, step);
    const writes = queues.has(life.id) ? puts(life).filter(hasJoined) : puts(life);
    if (life.isCut || writes.length === 0 || writes.length > 20 * MOST_NODES) return null;
    const isArray = life.shape === 'array';
    const loses = queues.has(life.id) || life.writes.some(({ isGone }) => isGone);
    const keys = keysOf(life);
    const isRewritten = writes.length > keys.length;
    if (structure.chains && isArray && !loses && isFlagsByCell(life, writes))
      return { as: 'flags' };
    const isByNode = isArray
      ? !loses &&
        isRewritten &&
        count(keys, nodeOf) === nodes.length &&
        keys.length <= nodes.length + 1
      : isPlain(life) && keys.length > 1 && keys.every(nodeOf);
    if (isByNode) {
      // A `visited` may hold 0 and 1, and then it starts with no 1.
      const isFlag = ({ value, step }: Write): boolean =>
        typeof value === 'boolean' || value === 0 || (value === 1 && step > life.start);
      if (writes.every(isFlag) && writes.some(({ value }) => value !== 0)) return { as: 'flags' };
      if (
        writes.some(
          ({ key, value }) =>
            isRef(value) && (!nodeOf(value) || (!isRewritten && nodeOf(value) === nodeOf(key))),
        )
      )
        return null;
      return {
        as: 'table',
        widest: longest(writes.map(({ value, step }) => noteText(run, structure, value, step))),
      };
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
  return kept;
}
