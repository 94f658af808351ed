import {
  classFormat,
  type SchoolClass,
  type WholeClass,
  withDetails,
  withoutGradebook,
} from '../../../lib/classroom/class/school-class.ts';
import { type Gradebook, gradebookFormat } from '../../../lib/classroom/grading/gradebook.ts';
import { classIn } from './gradebooks.ts';
import { classKey, classSlot, gradebookSlot, keyOf, placeOf } from './places.ts';
import { changeRecords, eraseRecords, type Listed, listRecords, readRecord } from './records.ts';

export async function listClasses(): Promise<Listed<SchoolClass>[]> {
  const all = await listRecords(classFormat, (key) => placeOf(key).assignmentId === '');
  return all.sort((a, b) =>
    (a.value?.name ?? '').localeCompare(b.value?.name ?? '', undefined, { numeric: true }),
  );
}

export async function readClasses(): Promise<SchoolClass[]> {
  return (await listClasses()).flatMap(({ value }) => value ?? []);
}

export function listGradebooksOf(classId: string): Promise<Listed<Gradebook>[]> {
  const own = classKey(classId);
  return listRecords(gradebookFormat, (key) => key.startsWith(own) && key !== own);
}

export async function readWholeClass(id: string): Promise<WholeClass | null> {
  const schoolClass = await readRecord(classSlot(id));
  const listed = await listGradebooksOf(id);
  return schoolClass && { schoolClass, gradebooks: listed.flatMap(({ value }) => value ?? []) };
}

/** Stores a class and some of its gradebooks. Any others that it has stay. */
export function putClass({ schoolClass, gradebooks }: WholeClass): Promise<void> {
  const own = classSlot(schoolClass.id);
  const slots = gradebooks.map(({ assignment }) =>
    gradebookSlot({ classId: schoolClass.id, assignmentId: assignment.id }),
  );
  return changeRecords([own, ...slots], (records) => {
    records.set(own, schoolClass);
    for (const [index, slot] of slots.entries()) records.set(slot, gradebooks[index]);
  });
}

export function changeClass(
  id: string,
  change: (schoolClass: SchoolClass) => Parameters<typeof withDetails>[1],
): Promise<void> {
  return changeRecords([classSlot(id)], (records) => {
    const stored = classIn(records, id);
    records.set(classSlot(id), withDetails(stored, change(stored), new Date()));
  });
}

export async function eraseGradebookOf(classId: string, assignmentId: string): Promise<void> {
  await eraseRecords([keyOf({ classId, assignmentId })]);
  await changeRecords([classSlot(classId)], (records) =>
    records.set(classSlot(classId), withoutGradebook(classIn(records, classId), assignmentId)),
  );
}

export async function eraseClass(id: string): Promise<void> {
  await eraseRecords([classKey(id), ...(await listGradebooksOf(id)).map(({ key }) => key)]);
}
