import { daysLate } from '../due.ts';
import type { Gradebook } from '../grading/gradebook.ts';
import { directoryOf, type Person } from '../grading/people.ts';
import { roundPoints } from '../grading/score.ts';
import { byName, type Row, type Table, tableOf } from '../grading/table.ts';
import { pointsWaiting } from '../grading/written.ts';
import { inClass } from './in-class.ts';
import type { BehindRule, SchoolClass, WholeClass } from './school-class.ts';

/** Only `graded` and `missing` count towards a total. `none` is work that is not expected. */
export type Standing =
  'graded' | 'missing' | 'excused' | 'not-due' | 'not-collected' | 'unchecked' | 'none';

/** One student on one assignment. */
export interface Result {
  readonly table: Table;
  /** Null where the gradebook does not list the student. */
  readonly row: Row | null;
  readonly standing: Standing;
  /** Null unless it counts. */
  readonly points: number | null;
  /** Less what its written answers could earn, until they are marked. */
  readonly outOf: number;
}

export interface ClassRow {
  /** The same as their row's in each gradebook. */
  readonly key: string;
  readonly person: Person;
  /** `unlisted` is a student whom the teacher knows not to be on the roster. */
  readonly status: 'member' | 'unlisted' | 'unmatched';
  readonly results: readonly Result[];
  readonly earned: number;
  readonly possible: number;
  /** Null until something counts. */
  readonly percent: number | null;
  readonly missing: number;
  /** Which of the rule's tests they meet; empty for a student who is keeping up. */
  readonly behind: readonly (keyof BehindRule)[];
}

/** Students by assignments. */
export interface ClassTable {
  readonly schoolClass: SchoolClass;
  /** By due date, and then those that have none. */
  readonly tables: readonly Table[];
  /** In roster order, then those who are not on it, by name. */
  readonly rows: readonly ClassRow[];
}

// One gradebook changes at a time, and a term has many.
const known = new WeakMap<Gradebook, { shared: string; table: Table }>();

function tablesOf({ schoolClass, gradebooks }: WholeClass): Table[] {
  const shared = JSON.stringify([schoolClass.roster, schoolClass.attachments]);
  const tables = gradebooks.map((gradebook) => {
    const last = known.get(gradebook);
    if (last?.shared === shared) return last.table;
    const table = tableOf(inClass({ schoolClass, gradebook }));
    known.set(gradebook, { shared, table });
    return table;
  });
  const dueTime = ({ gradebook: { assignment } }: Table): number =>
    assignment.due ? Date.parse(assignment.due.at) : Number.MAX_SAFE_INTEGER;
  return tables.sort(
    (a, b) =>
      dueTime(a) - dueTime(b) ||
      byName.compare(a.gradebook.assignment.title, b.gradebook.assignment.title),
  );
}

/** Whether there is work, or the teacher's own score in its place. */
function hasWork({ scores, decisions }: Row): boolean {
  return scores.length > 0 || decisions.overrides.some(({ points }) => points !== null);
}

interface Column {
  readonly table: Table;
  readonly rows: ReadonlyMap<string, Row>;
  readonly isCollected: boolean;
}

function standingOf(column: Column, row: Row | null, isMember: boolean, now: Date): Standing {
  if (row?.decisions.excused) return 'excused';
  if (row && hasWork(row)) return row.total === null ? 'unchecked' : 'graded';
  if (!isMember) return 'none';
  const deadline = row?.decisions.extension ?? column.table.gradebook.assignment.due?.at;
  if (deadline && daysLate(now.toISOString(), deadline) === 0) return 'not-due';
  return column.isCollected ? 'missing' : 'not-collected';
}

function classRowOf(
  { roster, behind: rule }: SchoolClass,
  columns: readonly Column[],
  person: Person,
  now: Date,
): ClassRow {
  const [key] = person.keys;
  const own = columns.map(({ rows }) => rows.get(key) ?? null);
  const isUnmatched = own.some((row) => row?.flags.includes('unmatched'));
  const status = isUnmatched ? 'unmatched' : roster && !person.entry ? 'unlisted' : 'member';
  const results = columns.map((column, index): Result => {
    const row = own[index];
    const standing = standingOf(column, row, status === 'member', now);
    const counts = standing === 'graded' || standing === 'missing';
    const { table } = column;
    const outOf = roundPoints(table.possible - (row ? pointsWaiting(row) : 0));
    return { table, row, standing, points: counts ? (row?.total ?? 0) : null, outOf };
  });
  const counted = results.filter(({ points }) => points !== null);
  const earned = roundPoints(counted.reduce((sum, { points }) => sum + (points ?? 0), 0));
  const possible = roundPoints(counted.reduce((sum, { outOf }) => sum + outOf, 0));
  const percent = possible > 0 ? roundPoints((100 * earned) / possible) : null;
  const missing = results.filter(({ standing }) => standing === 'missing').length;
  const behind: (keyof BehindRule)[] = [];
  if (status === 'member') {
    if (percent !== null && percent < rule.belowPercent) behind.push('belowPercent');
    if (rule.missing > 0 && missing >= rule.missing) behind.push('missing');
  }
  return { key, person, status, results, earned, possible, percent, missing, behind };
}

export function classTableOf(whole: WholeClass, now: Date): ClassTable {
  const { schoolClass } = whole;
  const tables = tablesOf(whole);
  const columns = tables.map((table) => ({
    table,
    rows: new Map(table.rows.map((row) => [row.key, row])),
    isCollected: table.rows.some(hasWork),
  }));
  const listed = directoryOf(schoolClass.roster, []).people;
  const others = new Map(
    tables.flatMap(({ rows }) =>
      rows.flatMap(({ key, person }) => (person.entry ? [] : [[key, person] as const])),
    ),
  );
  const people = [
    ...listed,
    ...[...others.values()].sort((a, b) => byName.compare(a.name, b.name)),
  ];
  const rows = people.map((person) => classRowOf(schoolClass, columns, person, now));
  return { schoolClass, tables, rows };
}
