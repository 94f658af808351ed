import { useEffect, useState } from 'preact/hooks';
import type { Assignment } from '../../../lib/classroom/assignment.ts';
import { canLoad } from '../../../lib/classroom/can-load.ts';
import { describeDifferences } from '../../../lib/classroom/differences.ts';
import { inPlaceOf, isNewer, latestEdition } from '../../../lib/classroom/editions.ts';
import type { Gradebook } from '../../../lib/classroom/grading/gradebook.ts';
import { withAssignment, withOwnEdition } from '../../../lib/classroom/grading/take-edition.ts';
import { requireTeachersCopy } from '../../../lib/classroom/grading/teachers-copy.ts';
import {
  saveAssignment,
  savedAssignment,
  watchAssignment,
} from '../../progress/saved-assignments.ts';
import type { Change } from '../stored/gradebooks.ts';
import { keyOf } from '../stored/places.ts';
import type { GradebookActions, Shown } from './use-gradebook.ts';

/** An edition, dated so that it follows both a gradebook's and the Teach page's. */
export function asLatest(edition: Assignment, { assignment }: Gradebook): Assignment {
  return inPlaceOf(latestEdition(assignment, savedAssignment(edition.id)), edition, new Date());
}

/**
 * Makes an edition the latest, in the open gradebook and on the Teach page. An edit there would
 * otherwise build on the edition that this replaces, and bring its points and due date back.
 */
export function takeAsLatest(edition: Assignment, actions: GradebookActions): void {
  const before = actions.current();
  if (before?.assignment.id !== edition.id) return;
  requireTeachersCopy(edition);
  const latest = asLatest(edition, before);
  actions.change((book) => withAssignment(book, latest));
  saveAssignment(actions.current()?.assignment ?? latest);
}

/** Keeps a gradebook and the Teach page at the same edition. Null if the gradebook had it already. */
export function takeUpEdit(
  before: Gradebook,
  change: (change: Change) => void,
): { readonly editedAt: string; readonly differences: string } | null {
  const own = savedAssignment(before.assignment.id);
  // The Teach page must know of an edit, or an old link opened there would pass for the latest.
  if (!own && before.assignment.editedAt) saveAssignment(before.assignment);
  if (!own?.exercises.every((one) => canLoad(own, one.id))) return null;
  const after = withOwnEdition(before, own);
  if (after !== before) change((book) => withOwnEdition(book, own));
  // A gradebook's file may bring a later edition than the Teach page has.
  if (isNewer(after.assignment, own)) saveAssignment(after.assignment);
  if (after === before) return null;
  const differences = describeDifferences(before.assignment, after.assignment);
  return { editedAt: own.editedAt ?? '', differences };
}

/**
 * Keeps the open gradebook up with the assignment as it is edited on the Teach page, in any tab.
 * Returns what the last edit that it took up has changed.
 */
export function useOwnEdition(shown: Shown | null, actions: GradebookActions): string {
  const [taken, setTaken] = useState({ key: '', editedAt: '', differences: '' });
  const { id, editedAt } = shown?.gradebook.assignment ?? {};
  const key = shown ? keyOf(shown.place) : '';

  useEffect(() => {
    if (id === undefined) return;
    const takeUp = (): void => {
      const before = actions.current();
      const edit = before?.assignment.id === id && takeUpEdit(before, actions.change);
      if (edit) setTaken({ key, ...edit });
    };
    takeUp();
    // An assignment that is removed from the Teach page is not put back there at once.
    return watchAssignment(id, () => savedAssignment(id) && takeUp());
  }, [key, editedAt]);

  const isFollowed = key === taken.key && editedAt === taken.editedAt;
  return isFollowed ? taken.differences : '';
}
