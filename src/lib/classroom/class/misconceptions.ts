import type { MisconceptionId } from '../../exercises/misconceptions.ts';
import { classViewOf, exerciseShowing } from '../grading/class-view.ts';
import { indexBy } from '../grading/people.ts';
import type { Row, Table } from '../grading/table.ts';

/** One student's first attempt that suggests a misconception. */
export interface Evidence {
  readonly table: Table;
  readonly row: Row;
  readonly exercise: string | null;
}

export interface ClassMisconception {
  readonly id: MisconceptionId;
  readonly tables: readonly Table[];
  /** Each student's latest evidence. Those who showed it in the most assignments come first. */
  readonly students: readonly (Evidence & { readonly times: number })[];
}

/** Across all of a class's assignments, commonest first. */
export function misconceptionsAcross(tables: readonly Table[]): ClassMisconception[] {
  const all = tables.flatMap((table) =>
    classViewOf(table).misconceptions.flatMap(({ id, students }) =>
      students.map((row) => ({ id, table, row, exercise: exerciseShowing(row, id) })),
    ),
  );
  const showing = indexBy(all, ({ id }) => [id]);
  return [...new Set(all.map(({ id }) => id))]
    .map((id) => {
      const byStudent = indexBy(showing(id), ({ row }) => [row.key]);
      const latest = new Map(showing(id).map((one) => [one.row.key, one]));
      const students = [...latest].map(([key, one]) => ({ ...one, times: byStudent(key).length }));
      return {
        id,
        tables: [...new Set(showing(id).map(({ table }) => table))],
        students: students.sort((a, b) => b.times - a.times),
      };
    })
    .sort((a, b) => b.students.length - a.students.length);
}
