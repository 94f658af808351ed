import { findQueues } from '../arrays/find-queues.ts';
import { samePlace } from '../arrays/paths.ts';
import type { GrowingRecording } from '../trace/growing-recording.ts';
import type { Place, Recording } from '../trace/timeline.ts';
import type { Ref } from '../trace/values.ts';
import { findStructures } from './find/structures.ts';
import { readHistory } from './history.ts';
import { nameNode } from './names.ts';
import { findNotes, type Notes } from './notes.ts';
import { isOn, type Structure } from './structure.ts';
import { type Pointers, pointerReader } from './tags.ts';

/** The lists, trees and graphs of a run. */
export interface Shapes {
  readonly structures: readonly Structure[];
  /** For each structure. */
  readonly notes: readonly Notes[];
  /** The structures count steps from the start of the whole run, where step 0 here is `first`. */
  readonly first: number;
  /** The first step that was not read. */
  readonly until: number;
  /** Whether a picture accounts for an object. None does past the part of the run that was read. */
  draws(id: number, step?: number): boolean;
  /** Whether its key names one: a graph's neighbours, an array of list heads, or a part or a wrapper of that array. */
  namesInKey(id: number, step: number): boolean;
  /** Whether a variable, or a field such as a list's `head`, is shown as a tag. */
  isTag(place: Place, step: number): boolean;
  /** A node's short name, or null for any other object. */
  nameOf(object: Ref, step: number): string | null;
  /** For each structure. */
  pointersAt(step: number): readonly Pointers[];
}

const ENTRIES_LOOKED_AT = 400_000;
/** A growing run is read again at each new length up to this, and then each time that it doubles. */
const SHORT_RUN = 2000;

const known = new WeakMap<Recording, { length: number; isOver: boolean; shapes: Shapes }>();

export function findShapes(recording: Recording): Shapes {
  const { length } = recording;
  const isOver = recording.outcome !== null;
  const last = known.get(recording);
  if (last) {
    const isFull = last.shapes.until < last.length;
    const hasGrown =
      length > last.length && (isOver || length < SHORT_RUN || length >= 2 * last.length);
    if (isFull || !hasGrown) return last.shapes;
  }
  const shapes = readShapes(recording);
  known.set(recording, { length, isOver, shapes });
  return shapes;
}

function readShapes(part: Recording): Shapes {
  // A notebook's cell goes on with what the cells above it built.
  const { whole: recording, first } = part.partOf ?? { whole: part, first: 0 };
  const history = readHistory((recording as GrowingRecording).store, recording.language === 'c');
  const structures = findStructures({ recording, history, budget: ENTRIES_LOOKED_AT }).filter(
    ({ nodes }) => history.until > first && nodes.some(({ end }) => end > first),
  );
  const readers = structures.map((structure) =>
    pointerReader(recording, history, structure, structures),
  );
  const until = history.until - first;
  const queues = structures.length > 0 ? findQueues(recording) : null;
  let latest = { step: -1, pointers: [] as Pointers[] };

  function pointersAt(step: number): Pointers[] {
    if (latest.step !== step) {
      const snapshot = recording.at(first + step);
      const pointers = step < until ? readers.map((read) => read(first + step, snapshot)) : [];
      latest = { step, pointers };
    }
    return latest.pointers;
  }

  return {
    structures,
    notes: queues
      ? structures.map((each, at) => findNotes(recording, history, each, readers[at], queues))
      : [],
    first,
    until,
    draws: (id, step = 0) => step < until && structures.some(({ objects }) => objects.has(id)),
    namesInKey: (ref, step) =>
      step < until &&
      structures.some(
        ({ holder, nodes, chains, objects, nodeOf }) =>
          (holder === ref && nodes.some((node) => isOn(node, first + step))) ||
          (chains && objects.has(ref) && !nodeOf({ ref })),
      ),
    isTag: (place, step) =>
      readers.length > 0 &&
      pointersAt(step).some(({ tags }) =>
        tags.some((tag) => tag.owner !== 'cell' && !tag.node.cell && samePlace(tag.place, place)),
      ),
    nameOf(object, step) {
      for (const structure of step < until ? structures : []) {
        const node = structure.nodeOf(object);
        if (node?.object === object.ref) return nameNode(structure, node, first + step);
      }
      return null;
    },
    pointersAt,
  };
}
