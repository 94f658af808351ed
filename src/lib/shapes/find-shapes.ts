import { GrowingRecording } from '../trace/growing-recording.ts';
import type { Place, Recording } from '../trace/timeline.ts';
import type { Ref } from '../trace/values.ts';
import { findStructures } from './find/structures.ts';
import { type History, readHistory } from './history.ts';
import { nameNode } from './names.ts';
import { findNotes, type Notes } from './notes.ts';
import type { Structure } from './structure.ts';
import { type Pointers, pointerReader, samePlace } from './tags.ts';

/** The lists, trees and graphs of a run. */
export interface Shapes {
  readonly structures: readonly Structure[];
  /** For each structure. */
  readonly notes: readonly Notes[];
  readonly history: History;
  /** Whether a picture accounts for an object. None does past the part of the run that was read. */
  draws(id: number, step?: number): boolean;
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
    const isFull = last.shapes.history.until < last.length;
    const hasGrown =
      length > last.length && (isOver || length < SHORT_RUN || length >= 2 * last.length);
    if (isFull || !hasGrown) return last.shapes;
  }
  const shapes = readShapes(recording);
  known.set(recording, { length, isOver, shapes });
  return shapes;
}

function readShapes(recording: Recording): Shapes {
  const { store } =
    recording instanceof GrowingRecording ? recording : new GrowingRecording(recording.language);
  const history = readHistory(store);
  const structures = findStructures({ recording, history, budget: ENTRIES_LOOKED_AT });
  const readers = structures.map((structure) => pointerReader(recording, history, structure));
  let latest = { step: -1, pointers: [] as Pointers[] };

  function pointersAt(step: number): Pointers[] {
    if (latest.step !== step) {
      const snapshot = recording.at(step);
      latest = {
        step,
        pointers: step < history.until ? readers.map((read) => read(step, snapshot)) : [],
      };
    }
    return latest.pointers;
  }

  return {
    structures,
    notes: structures.map((structure) => findNotes(recording, history, structure)),
    // The history of a run with no shapes is of no more use.
    history:
      structures.length > 0 ? history : { ...history, lives: [], uses: [], given: new Map() },
    draws: (id, step = 0) =>
      step < history.until && structures.some(({ objects }) => objects.has(id)),
    isTag: (place, step) =>
      pointersAt(step).some(({ tags }) =>
        tags.some((tag) => tag.owner !== 'cell' && samePlace(tag.place, place)),
      ),
    nameOf(object, step) {
      for (const structure of step < history.until ? structures : []) {
        const node = structure.nodeOf(object);
        if (node?.object === object.ref) return nameNode(structure, node, step);
      }
      return null;
    },
    pointersAt,
  };
}
