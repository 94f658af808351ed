import { changedInClass, inClass, joined } from '../../../lib/classroom/class/in-class.ts';
import { messages } from '../../../lib/classroom/class/messages.ts';
import { type SchoolClass, withoutGradebook } from '../../../lib/classroom/class/school-class.ts';
import { type Gradebook, gradebookFormat } from '../../../lib/classroom/grading/gradebook.ts';
import { InputError } from '../../../lib/common/input-error.ts';
import { classSlot, gradebookSlot, type Place, placeOf } from './places.ts';
import {
  changeRecords,
  type Listed,
  listRecords,
  readRecord,
  type Transaction,
} from './records.ts';

export type Change = (gradebook: Gradebook) => Gradebook;

export function classIn(records: Transaction, id: string): SchoolClass {
  const schoolClass = records.get(classSlot(id));
  if (!schoolClass) throw new InputError(messages.gone);
  return schoolClass;
}

/** As the teacher sees it: in a class, with the class's roster and its word on who is who. */
export async function readGradebook(place: Place): Promise<Gradebook | null> {
  const gradebook = await readRecord(gradebookSlot(place));
  if (!gradebook || place.classId === null) return gradebook;
  const schoolClass = await readRecord(classSlot(place.classId));
  return schoolClass && inClass({ schoolClass, gradebook });
}

/** Those that are in no class. */
export function listGradebooks(): Promise<Listed<Gradebook>[]> {
  return listRecords(gradebookFormat, (key) => placeOf(key).classId === null);
}

/** Any class's gradebook for an assignment, or the one that is in none. */
export async function anyGradebookFor(assignmentId: string): Promise<Gradebook[]> {
  const all = await listRecords(
    gradebookFormat,
    (key) => placeOf(key).assignmentId === assignmentId,
  );
  return all.flatMap(({ value }) => value ?? []);
}

/** Changes what is stored, or `base` where nothing is. Gives the result as the teacher sees it. */
export function changeGradebook(place: Place, base: Gradebook, change: Change): Promise<Gradebook> {
  const { classId } = place;
  const slot = gradebookSlot(place);
  return changeRecords(classId === null ? [slot] : [slot, classSlot(classId)], (records) => {
    const stored = records.get(slot);
    if (classId === null) {
      const changed = change(stored ?? base);
      records.set(slot, changed);
      return changed;
    }
    const now = new Date();
    const schoolClass = classIn(records, classId);
    const before = stored ? { schoolClass, gradebook: stored } : joined(schoolClass, base, now);
    const after = changedInClass(before, change, now);
    records.set(slot, after.gradebook);
    records.set(classSlot(classId), after.schoolClass);
    return inClass(after);
  });
}

/** Puts a gradebook in a place, instead of any that is there. A class keeps its own roster. */
export function putGradebook(place: Place, gradebook: Gradebook): Promise<Gradebook> {
  const { classId } = place;
  if (classId === null) return changeGradebook(place, gradebook, () => gradebook);
  return changeRecords([gradebookSlot(place), classSlot(classId)], (records) => {
    const kept = joined(classIn(records, classId), gradebook, new Date());
    records.set(gradebookSlot(place), kept.gradebook);
    records.set(classSlot(classId), kept.schoolClass);
    return inClass(kept);
  });
}

/** Moves a gradebook into a class or out of it, unless its assignment has one there already. */
export function moveGradebook(
  assignmentId: string,
  classId: string,
  way: 'in' | 'out',
): Promise<boolean> {
  const [inside, outside] = [classId, null].map((id) =>
    gradebookSlot({ classId: id, assignmentId }),
  );
  const [from, to] = way === 'in' ? [outside, inside] : [inside, outside];
  return changeRecords([from, to, classSlot(classId)], (records) => {
    const schoolClass = classIn(records, classId);
    const gradebook = records.get(from);
    if (!gradebook || records.get(to)) return false;
    const moved =
      way === 'in'
        ? joined(schoolClass, gradebook, new Date())
        : {
            schoolClass: withoutGradebook(schoolClass, assignmentId),
            gradebook: inClass({ schoolClass, gradebook }),
          };
    records.set(from, null);
    records.set(to, moved.gradebook);
    records.set(classSlot(classId), moved.schoolClass);
    return true;
  });
}
