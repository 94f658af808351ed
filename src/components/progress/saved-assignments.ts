import { type Assignment, assignmentFormat } from '../../lib/classroom/assignment.ts';
import { isFromStudents } from '../../lib/classroom/own-material.ts';
import { readVersioned, withVersion } from '../../lib/common/versioned.ts';
import { type StoredValue, storedNames, storedValue } from '../common/storage.ts';

const PREFIX = 'assignment:';

function stored(name: string): StoredValue<Assignment> {
  return storedValue(name, (data) => readVersioned(assignmentFormat, data));
}

/** The assignments that the teacher has made or opened in this browser. */
export function savedAssignments(): Assignment[] {
  return storedNames(PREFIX)
    .flatMap((name) => stored(name).read() ?? [])
    .sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
}

/** Those that hold one of the teacher's own lessons. */
export function assignmentsHolding(lessonId: string): Assignment[] {
  return savedAssignments().filter(({ own = [] }) => own.some(({ id }) => id === lessonId));
}

export function savedAssignment(id: string): Assignment | null {
  return stored(PREFIX + id).read();
}

/** Calls back when an assignment is saved, in this tab or another. Returns how to stop. */
export function watchAssignment(id: string, listener: () => void): () => void {
  return stored(PREFIX + id).subscribe(listener);
}

/** A students' copy is never saved, so that it can never take the place of the teacher's. */
export function saveAssignment(assignment: Assignment): void {
  if (isFromStudents(assignment)) return;
  stored(PREFIX + assignment.id).update(() => withVersion(assignmentFormat, assignment));
}

export function removeAssignment({ id }: Assignment): void {
  stored(PREFIX + id).remove();
}
