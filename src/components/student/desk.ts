import type { Assignment } from '../../lib/classroom/assignment.ts';
import { type Sitting, sittingFormat } from '../../lib/classroom/sitting/sitting.ts';
import { readVersioned, withVersion } from '../../lib/common/versioned.ts';
import { type StoredValue, storedNames, storedValue } from '../common/storage.ts';

/** Where one student's work on one assignment is kept: the browser, a platform, or nowhere. */
export interface Desk {
  read(): Sitting;
  update(change: (sitting: Sitting) => Sitting): void;
  subscribe(listener: () => void): () => void;
}

const PREFIX = 'sitting:';

function stored(name: string): StoredValue<Sitting> {
  return storedValue(name, (data) => readVersioned(sittingFormat, data));
}

const nameOf = (assignmentId: string, studentId: string): string =>
  `${PREFIX}${assignmentId}:${studentId}`;

export function storedSitting(assignmentId: string, studentId: string): Sitting | null {
  return stored(nameOf(assignmentId, studentId)).read();
}

/** Stores a sitting in the browser, under its student's id so that two students stay apart. */
export function browserDesk(opened: Sitting): Desk {
  const { assignment, student } = opened.handIn;
  const store = stored(nameOf(assignment.id, student.id));
  const update: Desk['update'] = (change) => {
    store.update((current) => withVersion(sittingFormat, change(current ?? opened)));
  };
  update(() => opened);
  return { read: () => store.read() ?? opened, update, subscribe: store.subscribe };
}

export function memoryDesk(opened: Sitting): Desk {
  let sitting = opened;
  const listeners = new Set<() => void>();
  return {
    read: () => sitting,
    update(change) {
      sitting = change(sitting);
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function assignmentsStartedHere(): Assignment[] {
  const all = storedNames(PREFIX).flatMap((name) => stored(name).read()?.handIn.assignment ?? []);
  return [...new Map(all.map((assignment) => [assignment.id, assignment])).values()];
}
