import { type Assignment, assignmentHash, readAssignment } from '../../lib/classroom/assignment.ts';
import { type HandIn, handInFormat, readHandIn } from '../../lib/classroom/hand-in.ts';
import { hasOwnMaterial, studentsCopy } from '../../lib/classroom/own-material.ts';
import { findPasteCodes } from '../../lib/classroom/paste-code.ts';
import type { Student } from '../../lib/classroom/student.ts';
import { messageOf } from '../../lib/common/input-error.ts';
import { otherNameOn } from './stored-progress.ts';

/** What this tab has open: always the students' copy, whichever it was given. */
export interface Visit {
  readonly assignment?: Assignment;
  readonly student?: Student;
  /** Work from another device. */
  readonly brought?: HandIn;
  /** Why the link could not be opened. */
  readonly error?: string;
}

// The student is kept in the tab's history entry. So a reload carries on, while the next person
// to open the link on this computer is asked who they are.
export function visitFromAddress(): Visit {
  if (!location.hash || location.hash === '#main') return {};
  try {
    const visit = {
      assignment: studentsCopy(readAssignment(location.hash)),
      student: history.state?.student,
    };
    // If it was the teacher's copy, it must not stay in the address either.
    if (hasOwnMaterial(visit.assignment)) rememberVisit(visit);
    return visit;
  } catch (error) {
    return { error: messageOf(error) };
  }
}

export function rememberVisit({ assignment, student }: Visit): void {
  history.replaceState({ student }, '', assignment && assignmentHash(assignment));
}

/** Reads an assignment or saved work, as a file's text, a link or a code. */
export function visitFromText(text: string, open?: Assignment): Visit {
  const isWork = text.includes(`"${handInFormat.name}"`) || findPasteCodes(text).length > 0;
  if (!isWork) return { assignment: studentsCopy(readAssignment(text)) };
  const handIn = readHandIn(text);
  const brought = { ...handIn, assignment: studentsCopy(handIn.assignment) };
  const assignment = open?.id === brought.assignment.id ? open : brought.assignment;
  // Where the id has work under another name here, the student is asked before the two are joined.
  const student =
    otherNameOn(assignment.id, brought.student) === null ? brought.student : undefined;
  return { assignment, student, brought };
}
