import { classFormat, type SchoolClass } from '../../../lib/classroom/class/school-class.ts';
import { type Gradebook, gradebookFormat } from '../../../lib/classroom/grading/gradebook.ts';
import type { Slot } from './records.ts';

// A gradebook's key is its assignment's id, after `CLASS:` if it is in a class. The class's own key
// is `CLASS:`. So two classes can each have a gradebook for one assignment.

/** Which gradebook: an assignment's, in one class or with null in none. */
export interface Place {
  readonly classId: string | null;
  readonly assignmentId: string;
}

export const classKey = (classId: string): string => `${classId}:`;

export function keyOf({ classId, assignmentId }: Place): string {
  return classId === null ? assignmentId : classKey(classId) + assignmentId;
}

/** A class's own key gives an empty `assignmentId`. */
export function placeOf(key: string): Place {
  const at = key.indexOf(':');
  return { classId: at < 0 ? null : key.slice(0, at), assignmentId: key.slice(at + 1) };
}

export const classSlot = (id: string): Slot<SchoolClass> => ({
  key: classKey(id),
  format: classFormat,
});

export const gradebookSlot = (place: Place): Slot<Gradebook> => ({
  key: keyOf(place),
  format: gradebookFormat,
});

export const classHash = (id: string): string => `#class=${id}`;

/** The `#` part of a gradebook's address, perhaps at one student's row and one exercise. */
export function gradebookHash(place: Place, student?: string, exercise?: string | null): string {
  const at = new URLSearchParams({ ...(student && { student }), ...(exercise && { exercise }) });
  return `#book=${keyOf(place)}${student ? `&${at}` : ''}`;
}

export interface Address {
  readonly classId: string | null;
  readonly place: Place | null;
  readonly student: string | null;
  readonly exercise: string | null;
}

export function readAddress(hash: string): Address {
  const parts = new URLSearchParams(hash.slice(1));
  const book = parts.get('book');
  const place = book ? placeOf(book) : null;
  return {
    classId: place ? place.classId : parts.get('class'),
    place,
    student: parts.get('student'),
    exercise: parts.get('exercise'),
  };
}
