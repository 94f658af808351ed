import type { ClassTable } from '../../../lib/classroom/class/totals.ts';
import type { Table } from '../../../lib/classroom/grading/table.ts';
import { gradebookHash, type Place } from '../stored/places.ts';

export function placeIn({ schoolClass }: ClassTable, { gradebook }: Table): Place {
  return { classId: schoolClass.id, assignmentId: gradebook.assignment.id };
}

/** The address of one of a class's gradebooks, perhaps at a student's work. */
export function linkTo(
  term: ClassTable,
  table: Table,
  student?: string,
  exercise?: string | null,
): string {
  return gradebookHash(placeIn(term, table), student, exercise);
}
