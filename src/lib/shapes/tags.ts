// Which variables point into a structure at a step, and which nodes the stack's frames are at.
import type { Place, Recording, Snapshot, Variable } from '../trace/timeline.ts';
import { isRef, type Value } from '../trace/values.ts';
import { groupBy, lastStarted } from './collections.ts';
import { type History, isInstance, isPlain, keysOf, type Life } from './history.ts';
import { isOn, type ShapeNode, type Structure } from './structure.ts';

export interface Tag {
  readonly name: string;
  readonly place: Place;
  /** A variable of the running frame or of one that waits, or a field of an object such as a list. */
  readonly owner: 'current' | 'waiting' | 'field';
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

/** A picture holds fewer nodes than this. */
const MOST_FRAMES = 40;
const MOST_WRAPPERS = 6;
const CALLS_SEARCHED = 2000;

/** The variables of each of the top frames, and then the top level's. */
export function scopesOf(snapshot: Snapshot): (readonly Variable[])[] {
  const scopes: (readonly Variable[])[] = [];
  for (
    let level = snapshot.depth - 1;
    level >= Math.max(0, snapshot.depth - MOST_FRAMES);
    level--
  ) {
    const { variables, captured = [] } = snapshot.frame(level);
    scopes.push(scopes.length === 0 ? [...variables, ...captured] : variables);
  }
  return [...scopes, snapshot.globals];
}

function recursiveNames(recording: Recording): Set<string> {
  const calls = Array.from({ length: Math.min(recording.callCount, CALLS_SEARCHED) }, (_, id) =>
    recording.call(id),
  );
  return new Set(
    calls.flatMap(({ name, parent }) =>
      parent !== null && calls[parent].name === name ? name : [],
    ),
  );
}

/** Objects that are no nodes, but have fields that hold them, as a list has its head. */
function findWrappers({ lives }: History, structure: Structure): Map<Life, Value[]> {
  const wrappers = new Map<Life, Value[]>();
  for (const life of lives) {
    if (!life.held || structure.objects.has(life.id) || !(isInstance(life) || isPlain(life)))
      continue;
    const fields = new Set(
      life.writes.flatMap(({ key, value }) =>
        isRef(value) && structure.nodeOf(value) ? [key] : [],
      ),
    );
    // A dict that gains entries is an index of the nodes, and one with three ends is no list.
    const isFixed =
      isInstance(life) ||
      (fields.size <= 2 &&
        life.writes.every(({ key }) =>
          life.writes.some((first) => first.key === key && first.step === life.start),
        ));
    const isEdge = structure.kind === 'graph' && fields.size === 2;
    if (fields.size > 0 && isFixed && !isEdge)
      wrappers.set(
        life,
        keysOf(life).filter((key) => fields.has(key)),
      );
  }
  return wrappers;
}

export function pointerReader(
  recording: Recording,
  history: History,
  structure: Structure,
): (step: number) => Pointers {
  const { nodeOf, vertexSlots, kind } = structure;
  const { slotOf } = history.variables;
  const recursive = recursiveNames(recording);
  const wrappers = findWrappers(history, structure);
  const lasting = [...groupBy(wrappers.keys(), ({ typeName }) => typeName).values()]
    .filter(({ length }) => length <= MOST_WRAPPERS)
    .flat();

  function nodeIn({ place, value }: Variable, step: number): ShapeNode | undefined {
    const node = nodeOf(value);
    if (!node || place.kind !== 'variable' || step < node.start) return undefined;
    if (isRef(value) && value.ref === node.object) return node;
    return vertexSlots?.has(slotOf(place.scope)) && step < node.end ? node : undefined;
  }

  /** A variable that ran off a list is at that end. One that starts as null is at the end that it goes to. */
  function nearNull({ place, isParameter }: Variable, step: number): ShapeNode | undefined {
    const given = (place.kind === 'variable' && history.given.get(slotOf(place.scope))) || [];
    const at = lastStarted(given, step);
    const set = recording.lastChange(place, step);
    const isFresh =
      set === null ||
      recording
        .at(set)
        .changes.some((change) => change.kind === 'add' && samePlace(change.place, place));
    const choices =
      isFresh && !isParameter ? [given[at + 1], given[at]] : [given[at], given[at + 1]];
    return choices.flatMap((each) => (each && nodeOf(each)) ?? [])[0];
  }

  return (step) => {
    const snapshot = recording.at(step);
    const scopes = scopesOf(snapshot);
    const tags: Tag[] = [];
    const path: (ShapeNode | undefined)[] = [];
    const holders = new Map<Life, string>();
    for (const [level, variables] of scopes.entries()) {
      const owner = level === 0 ? 'current' : 'waiting';
      const here: { variable: Variable; node: ShapeNode }[] = [];
      for (const variable of variables) {
        const { name, place, value } = variable;
        const life = isRef(value) ? history.lives[value.ref] : undefined;
        if (life && wrappers.has(life)) holders.set(life, name);
        const isNull = value === null && kind === 'list' && level === 0;
        const node = isNull ? nearNull(variable, step) : nodeIn(variable, step);
        if (!node) continue;
        if (!isNull) here.push({ variable, node });
        if (tags.some((tag) => tag.name === name && tag.node === node && tag.isNull === isNull))
          continue;
        tags.push({ name, place, owner, level, node, isNull });
      }
      const isFrame = level < scopes.length - 1;
      if (!isFrame && level > 0) continue;
      // A recursive call is about its first node. Any other is at the one that it came to last.
      const first = isFrame && recursive.has(snapshot.frame(snapshot.depth - 1 - level).name);
      const time = ({ variable }: (typeof here)[number]) =>
        recording.lastChange(variable.place, step) ?? 0;
      const parameters = here.filter(
        ({ variable }) => variable.isParameter || variable.name === 'this',
      );
      const latest = () => here.toSorted((a, b) => time(b) - time(a))[0];
      const own = variables.find(({ name }) => name === 'this');
      const subject = parameters.find(({ variable }) => variable === own) ?? parameters[0];
      const hasNull = variables.some(({ isParameter, value }) => isParameter && value == null);
      path.push(
        (first && (subject || hasNull)
          ? hasNull &&
            variables.findIndex(({ value }) => value == null) < variables.indexOf(subject?.variable)
            ? undefined
            : subject
          : latest()
        )?.node,
      );
    }

    const shown = [...new Set([...lasting, ...holders.keys()])].filter((life) => isOn(life, step));
    for (const life of shown) {
      const fields = wrappers.get(life) as Value[];
      const hasRival = shown.some(
        (other) => other !== life && wrappers.get(other)?.includes(fields[0]),
      );
      for (const key of fields) {
        const node = nodeOf(snapshot.object({ ref: life.id }).get(key));
        const name = hasRival && holders.has(life) ? `${holders.get(life)}.${key}` : String(key);
        const place = { kind: 'cell', object: life.id, key } as const;
        if (node)
          tags.push({ name, place, owner: 'field', level: scopes.length, node, isNull: false });
      }
    }
    return { tags, path };
  };
}

export function samePlace(a: Place, b: Place): boolean {
  if (a.kind === 'variable') return b.kind === 'variable' && a.scope === b.scope;
  return b.kind === 'cell' && a.object === b.object && a.key === b.key;
}
