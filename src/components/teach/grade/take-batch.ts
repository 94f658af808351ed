import type { Assignment } from '../../../lib/classroom/assignment.ts';
import { lostByJoining } from '../../../lib/classroom/class/in-class.ts';
import { isSameEdition } from '../../../lib/classroom/differences.ts';
import { asAccepted, isNewer, latestEdition } from '../../../lib/classroom/editions.ts';
import { loadAssignedExercises } from '../../../lib/classroom/grading/check.ts';
import { type Gradebook, newGradebook } from '../../../lib/classroom/grading/gradebook.ts';
import { withIntake } from '../../../lib/classroom/grading/import.ts';
import { withAssignment, withOwnEdition } from '../../../lib/classroom/grading/take-edition.ts';
import { asCarried, isTeachersCopy } from '../../../lib/classroom/grading/teachers-copy.ts';
import type { Batch } from '../../../lib/classroom/intake/pile.ts';
import { editionsIn, type Intake } from '../../../lib/classroom/intake/read-hand-ins.ts';
import { hasOwnMaterial } from '../../../lib/classroom/own-material.ts';
import type { Roster } from '../../../lib/classroom/roster/roster.ts';
import { saveAssignment, savedAssignment } from '../../progress/saved-assignments.ts';
import {
  anyGradebookFor,
  type Change,
  changeGradebook,
  moveGradebook,
  readGradebook,
} from '../stored/gradebooks.ts';
import { classSlot, type Place } from '../stored/places.ts';
import { readRecord } from '../stored/records.ts';
import type { Ask, Choice } from './choice.ts';
import type { Shown } from './use-gradebook.ts';
import { asLatest } from './use-own-edition.ts';

// Every gradebook that is made for hand-ins is made here, from the teacher's copy of the assignment.

/** What one gradebook made of its part of the files. */
export interface Landed extends Shown {
  readonly added: number;
  readonly known: number;
  readonly refused: number;
}

/** The teacher's copy of an assignment, and what must be done to a gradebook to go by it. */
export interface Settled {
  readonly assignment: Assignment;
  readonly update?: Change;
  /** Whether it becomes the latest on the Teach page too. */
  readonly isLatest?: boolean;
}

const isSame = (a: Assignment, b: Assignment): boolean => a.id === b.id && isSameEdition(a, b);

/** The latest edition that the teacher has made or accepted in this browser, in any class. */
export async function knownAssignment(id: string): Promise<Assignment | null> {
  const graded = (await anyGradebookFor(id)).map(({ assignment }) => assignment);
  const made = savedAssignment(id);
  const [first, ...others] = made ? [...graded, made] : graded;
  return first ? latestEdition(first, ...others) : null;
}

async function askForTeachersFile(
  asked: Omit<Extract<Choice, { kind: 'teachers-file' }>, 'kind' | 'answer'>,
  ask: Ask,
): Promise<Settled | null> {
  const teachers = await ask<Assignment | null>((answer) => ({
    kind: 'teachers-file',
    ...asked,
    answer,
  }));
  return teachers && settleOffered(teachers, ask);
}

/** Goes by an edition that the teacher has offered, asking first if another is here. */
export async function settleOffered(offered: Assignment, ask: Ask): Promise<Settled | null> {
  if (!isTeachersCopy(offered)) {
    const known = await knownAssignment(offered.id);
    if (known) return { assignment: known };
    return askForTeachersFile({ copy: offered, own: undefined, waiting: 0, canSkip: false }, ask);
  }
  const kept = (await knownAssignment(offered.id)) ?? offered;
  if (isSame(kept, offered)) {
    const remember: Change = (book) => withOwnEdition(book, offered);
    return { assignment: kept, ...(offered.earlier && { update: remember }) };
  }
  const takeOffered = await ask<boolean>((answer) => ({
    kind: 'update-assignment',
    ...{ offered, kept, answer },
  }));
  if (!takeOffered) return takeOffered === null ? null : { assignment: kept };
  await loadAssignedExercises(offered);
  const made = savedAssignment(offered.id);
  const update: Change = (book) => {
    const known = made ? withOwnEdition(book, made) : book;
    return withAssignment(known, asLatest(offered, known));
  };
  return { assignment: kept, update, isLatest: true };
}

/** Finds the teacher's copy of what some hand-ins answer. Null if they leave the hand-ins out. */
export async function settleAssignment(
  batch: Batch,
  file: Assignment | undefined,
  canSkip: boolean,
  ask: Ask,
): Promise<Settled | null> {
  const carried = editionsIn(batch).filter(
    ({ assignment }) => assignment.id === batch.assignmentId,
  );
  const commonest = carried.at(0)?.assignment;
  const own = file && isTeachersCopy(file) ? file : undefined;
  const known = await knownAssignment(batch.assignmentId);
  if (known && !own) return { assignment: known };
  // No hand-in has the hidden tests, so none can vouch for a file's, or stand in for it.
  const copy = commonest ?? file;
  const named = own?.id === copy?.id ? own : undefined;
  if (copy && [named, known, copy].some((one) => one && hasOwnMaterial(one))) {
    if (known) return named ? settleOffered(named, ask) : { assignment: known };
    return askForTeachersFile({ copy, own: named, waiting: batch.found.length, canSkip }, ask);
  }
  // A student can upload an assignment file too, so one that most hand-ins differ from is shown
  // first. So is one that a single hand-in in a larger pile vouches for.
  const isCarried = own && commonest && isSame(own, commonest);
  const isAlone = canSkip && !known && batch.found.length < 2;
  if (isCarried && !isAlone) return settleOffered(own, ask);
  const editions = carried.filter(({ assignment }) => isTeachersCopy(asCarried(assignment)));
  // A student can edit the copy that a hand-in carries, so none is used unseen.
  const chosen = await ask<Assignment | null>((answer) => ({
    kind: 'assignment',
    editions: isCarried ? [] : editions,
    ...{ own, canSkip, answer },
  }));
  return chosen && settleOffered(chosen === own ? own : asAccepted(chosen, new Date()), ask);
}

/** The teacher's decisions may be in a gradebook that was made before the class. False to stop. */
export async function offerToBring({ classId, assignmentId }: Place, ask: Ask): Promise<boolean> {
  if (classId === null || (await readGradebook({ classId, assignmentId }))) return true;
  const loose = await readGradebook({ classId: null, assignmentId });
  const schoolClass = await readRecord(classSlot(classId));
  if (!loose || !schoolClass) return true;
  const joins = await ask<boolean>((answer) => ({
    kind: 'bring-gradebook',
    assignment: loose.assignment,
    lost: lostByJoining(schoolClass, loose),
    answer,
  }));
  if (joins) await moveGradebook(assignmentId, classId, 'in');
  return joins !== null;
}

/** Adds hand-ins to a gradebook, which is made if it is not there. */
export async function fill(
  classId: string | null,
  { assignment, update, isLatest }: Settled,
  intake: Intake,
  roster?: Roster,
): Promise<Landed> {
  await loadAssignedExercises(assignment);
  const place = { classId, assignmentId: assignment.id };
  let added = 0;
  const gradebook = await changeGradebook(place, newGradebook(assignment), (book): Gradebook => {
    const filled = withIntake({ ...book, roster: roster ?? book.roster }, intake);
    added = filled.submissions.length - book.submissions.length;
    if (update) return update(filled);
    // An edit that was made here is taken up, with a notice, once the gradebook is open.
    const isElsewhere = isNewer(assignment, book.assignment) && !savedAssignment(assignment.id);
    return isElsewhere ? withOwnEdition(filled, assignment) : filled;
  });
  if (isLatest) saveAssignment(gradebook.assignment);
  const own = intake.found.filter(({ handIn }) => handIn.assignment.id === assignment.id).length;
  const refused = intake.refused.length + intake.found.length - own;
  return { place, gradebook, added, known: own - added, refused };
}
