import { readClassFile } from '../../../lib/classroom/class/class-file.ts';
import { lostByJoining } from '../../../lib/classroom/class/in-class.ts';
import { asCopy, conflictsBetween, mergedWith } from '../../../lib/classroom/class/merge.ts';
import type { WholeClass } from '../../../lib/classroom/class/school-class.ts';
import { loadAssignedExercises } from '../../../lib/classroom/grading/check.ts';
import type { Gradebook } from '../../../lib/classroom/grading/gradebook.ts';
import { InputError, messageOf } from '../../../lib/common/input-error.ts';
import { putClass, readWholeClass } from '../stored/classes.ts';
import { putGradebook, readGradebook } from '../stored/gradebooks.ts';
import { classSlot } from '../stored/places.ts';
import { readRecord } from '../stored/records.ts';
import type { Ask } from './choice.ts';
import type { Shown } from './use-gradebook.ts';

/** Whether a gradebook is to join a class. It asks only if the class's roster lacks its students. */
export async function agreesToJoin(
  classId: string,
  gradebook: Gradebook,
  ask: Ask,
): Promise<boolean> {
  const schoolClass = await readRecord(classSlot(classId));
  const lost = schoolClass ? lostByJoining(schoolClass, gradebook) : [];
  if (lost.length === 0) return true;
  const { assignment } = gradebook;
  return (
    (await ask<boolean>((answer) => ({ kind: 'join-class', assignment, lost, answer }))) === true
  );
}

/** Opens a gradebook's file, in a class or in none. Null if the teacher thinks better of it. */
export async function takeGradebookFile(
  offered: Gradebook,
  classId: string | null,
  ask: Ask,
): Promise<Shown | null> {
  await loadAssignedExercises(offered.assignment);
  const place = { classId, assignmentId: offered.assignment.id };
  const stored = await readGradebook(place);
  if (stored) {
    const takeOffered = await ask<boolean>((answer) => ({
      kind: 'replace-gradebook',
      offered: offered.assignment,
      kept: stored.assignment,
      answer,
    }));
    if (!takeOffered) return takeOffered === null ? null : { place, gradebook: stored };
  }
  if (classId !== null && !(await agreesToJoin(classId, offered, ask))) return null;
  return { place, gradebook: await putGradebook(place, offered) };
}

function readNamed(text: string, path: string): WholeClass {
  try {
    return readClassFile(text);
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
}

/** Opens a class's file, and gives the class's id. Nothing that is here is replaced unasked. */
export async function takeClassFile(text: string, path: string, ask: Ask): Promise<string | null> {
  const offered = readNamed(text, path);
  const { id } = offered.schoolClass;
  const before = await readWholeClass(id);
  const conflicts = before ? conflictsBetween(before, offered) : [];
  const chosen =
    conflicts.length > 0
      ? await ask<ReadonlySet<string> | 'copy'>((answer) => ({
          kind: 'merge-class',
          conflicts,
          answer,
        }))
      : new Set<string>();
  if (chosen === null) return null;
  // Another tab may have worked on the class while the teacher chose.
  const stored = conflicts.length > 0 ? await readWholeClass(id) : before;
  if (chosen === 'copy' || !stored) {
    const whole = chosen === 'copy' ? asCopy(offered, new Date()) : offered;
    await putClass(whole);
    return whole.schoolClass.id;
  }
  const { schoolClass, taken } = mergedWith(stored, offered, chosen);
  await putClass({ schoolClass, gradebooks: taken });
  return id;
}
