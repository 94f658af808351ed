// Which variables point into a structure at a step, and which nodes the stack's frames are at.

import { lastStarted } from '../common/collections.ts';
import type { Place, Recording, Snapshot, Variable } from '../trace/timeline.ts';
import { isRef } from '../trace/values.ts';
import type { History } from './history.ts';
import { cellFinder, endOf, isOn, type ShapeNode, type Structure } from './structure.ts';
import { holdingsReader } from './wrappers.ts';

export interface Tag {
  readonly name: string;
  readonly place: Place;
  /** A variable of the running frame or of one that waits, or a part of some object. */
  readonly owner: 'current' | 'waiting' | 'field' | 'cell';
  /** How far under the running frame its owner is. An object is under them all. */
  readonly level: number;
  /** What it points at; or if it is null, a node by which to tell which end of a list it is at. */
  readonly node: ShapeNode;
  readonly isNull: boolean;
}

export interface Pointers {
  readonly tags: readonly Tag[];
  /** The node that each frame is at, from the running frame down. */
  readonly path: readonly (ShapeNode | undefined)[];
}

export type PointerReader = (step: number, snapshot: Snapshot) => Pointers;

/** No path through a picture is longer than this. */
const MOST_FRAMES = 30;
const CALLS_SEARCHED = 2000;

/** The variables of each of the top frames, and then the top level's. */
export function scopesOf(snapshot: Snapshot): (readonly Variable[])[] {
  const scopes: (readonly Variable[])[] = [];
  for (let level = 0; level < Math.min(snapshot.depth, MOST_FRAMES); level++) {
    const { variables, captured = [] } = snapshot.frame(snapshot.depth - 1 - level);
    scopes.push(level === 0 ? [...variables, ...captured] : variables);
  }
  return [...scopes, snapshot.globals];
}

function recursiveNames(recording: Recording): Set<string> {
  const length = Math.min(recording.callCount, CALLS_SEARCHED);
  const calls = Array.from({ length }, (_, id) => recording.call(id));
  const inner = calls.filter(({ name, parent }) => parent !== null && calls[parent].name === name);
  return new Set(inner.map(({ name }) => name));
}

export function pointerReader(
  recording: Recording,
  history: History,
  structure: Structure,
  all: readonly Structure[],
): PointerReader {
  const { nodeOf, vertexSlots, kind, indices } = structure;
  const cellOf = cellFinder(structure);
  const recursive = recursiveNames(recording);
  const holdingsAt = holdingsReader(history, structure);
  const slotOf = ({ place }: Variable): number =>
    place.kind === 'variable' ? history.variables.slotOf(place.scope) : -1;
  const nodeSlots = new Set(vertexSlots);
  for (const [slot, given] of history.given) if (given.some(nodeOf)) nodeSlots.add(slot);

  /** Two dicts of neighbours may have the same keys. A frame that was given one means that one's. */
  function isAboutAnother(variables: readonly Variable[]): boolean {
    const isGiven = ({ kind, holder }: Structure): boolean =>
      kind === 'graph' &&
      variables.some(
        ({ value, isParameter }) => isParameter && isRef(value) && value.ref === holder,
      );
    return (
      kind === 'graph' && structure.holder !== undefined && !isGiven(structure) && all.some(isGiven)
    );
  }

  function nodeIn(variable: Variable, step: number): ShapeNode | undefined {
    const { value } = variable;
    const node = nodeOf(value);
    if (!node || step < node.start) return undefined;
    if (isRef(value) && value.ref === node.object) return node;
    return vertexSlots?.has(slotOf(variable)) && step < node.end ? node : undefined;
  }

  function cellAt(variable: Variable, step: number): ShapeNode | undefined {
    const cell = indices?.has(slotOf(variable)) ? cellOf(variable.value) : undefined;
    return cell && isOn(cell, step) ? cell : undefined;
  }

  /** A variable that ran off a list is at that end. One that starts as null is where it will go. */
  function nearNull(variable: Variable, step: number): ShapeNode | undefined {
    const given = history.given.get(slotOf(variable)) ?? [];
    const at = lastStarted(given, step);
    const [before, after] = [given[at], given[at + 1]];
    const ranOff =
      variable.isParameter ||
      (variable.place.kind === 'variable' && before?.place === variable.place.scope);
    const choices = ranOff ? [before, after] : [after, before];
    return choices.flatMap((each) => (each && nodeOf(each)) ?? [])[0];
  }

  function isFirstValue(variable: Variable, step: number): boolean {
    const set =
      variable.isParameter && variable.value == null && recording.lastChange(variable.place, step);
    return typeof set === 'number' && recording.kindAt(set) === 'call';
  }

  /** A recursive call is about its first node. Any other is at the one that it last came to or linked. */
  function subjectOf(
    variables: readonly Variable[],
    isRecursive: boolean,
    step: number,
    ranUntil: number,
  ): ShapeNode | undefined {
    const pointers = variables.filter((variable) => nodeSlots.has(slotOf(variable)));
    const first =
      pointers.find(({ name }) => name === 'this') ??
      pointers.find(({ isParameter }) => isParameter);
    if (isRecursive && first) return nodeIn(first, step);
    let latest: { node?: ShapeNode; time: number } = { time: -1 };
    for (const variable of pointers) {
      const node = nodeIn(variable, step);
      if (!node) continue;
      const linked = node.out[lastStarted(node.out, ranUntil)]?.start ?? 0;
      const time = Math.max(recording.lastChange(variable.place, step) ?? 0, linked);
      if (time > latest.time) latest = { node, time };
    }
    return latest.node;
  }

  return (step, snapshot) => {
    const { depth } = snapshot;
    const scopes = scopesOf(snapshot).map((each) => (isAboutAnother(each) ? [] : each));
    const names = scopes.slice(0, -1).map((_, level) => snapshot.frame(depth - 1 - level).name);
    const recurses = names.map(
      (name, level) =>
        recursive.has(name) || name === names[level - 1] || name === names[level + 1],
    );
    const tags: Tag[] = [];
    for (const [level, variables] of scopes.entries()) {
      // Down a tree or through a graph, a caller's second name for a node is only clutter.
      const waits = level > 0 && level < scopes.length - 1;
      const isBrief = kind !== 'list' && waits;
      // Along a list the lit nodes show a recursion's way, so only its nearest caller has tags.
      if (kind === 'list' && waits && names.indexOf(names[level], 1) < level) continue;
      for (const variable of variables) {
        const { name, place, value } = variable;
        // A constructor's default belongs to no end of any list.
        const mayRunOff =
          kind === 'list' && level === 0 && (recurses[0] || !isFirstValue(variable, step));
        const isNull = value === endOf(structure) && mayRunOff;
        const node = isNull
          ? nearNull(variable, step)
          : (nodeIn(variable, step) ?? cellAt(variable, step));
        const isSaid = (tag: Tag): boolean =>
          tag.node === node && tag.isNull === isNull && (tag.name === name || isBrief);
        // The `u` and `v` of a loop that read a graph's edges would pass for those of its search.
        const isHidden =
          vertexSlots &&
          level > 0 &&
          level === scopes.length - 1 &&
          scopes[0].some((own) => own.name === name);
        if (!node || isHidden || tags.some(isSaid)) continue;
        tags.push({ name, place, owner: level === 0 ? 'current' : 'waiting', level, node, isNull });
      }
    }
    for (const { isCell, ...holding } of holdingsAt(step, snapshot, scopes.flat())) {
      tags.push({
        ...holding,
        owner: isCell ? 'cell' : 'field',
        level: scopes.length,
        isNull: false,
      });
    }
    // What a call links is no doing of the frame that waits for it.
    const ranUntil = (level: number): number =>
      level === 0 ? step : recording.call(snapshot.frame(depth - level).call).startStep;
    const path = recurses.map((isRecursive, level) =>
      subjectOf(scopes[level], isRecursive, step, ranUntil(level)),
    );
    return { tags, path: depth > 0 ? path : [subjectOf(scopes[0], false, step, step)] };
  };
}
