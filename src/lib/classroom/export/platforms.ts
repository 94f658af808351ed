import { nameAndId } from '../grading/messages.ts';
import { isSentByItsAuthor, type Person } from '../grading/people.ts';
import type { Row, Table } from '../grading/table.ts';
import type { Platform, RosterEntry } from '../roster/roster.ts';
import { type Column, type Entered, LAYOUTS, type Line } from './layouts.ts';
import { commentsOn, warningsOn } from './plain.ts';
import { platformMessages as messages } from './platform-messages.ts';
import { onScale, type Target, targetOf } from './scale.ts';

export interface PlatformExport {
  readonly csv: string;
  /** The column by which the platform is to find the students: every row has it. */
  readonly matchBy: string;
  /** The scale, who was left out and why, and anything else to know before importing. */
  readonly warnings: readonly string[];
}

/** One student's result in one assignment, in the assignment's own points. */
export interface Grade {
  readonly total: number | null;
  readonly isExcused: boolean;
  readonly comment: string;
}

interface Student {
  readonly person: Person;
  readonly entry: RosterEntry;
  readonly isMatched: boolean;
  /** One for each column. */
  readonly grades: readonly Grade[];
}

/** Students by assignments: one gradebook's, or a whole class's. */
export interface Grades {
  readonly hasRoster: boolean;
  readonly columns: readonly { readonly table: Table; readonly target: Target }[];
  readonly students: readonly Student[];
}

/** With no roster, what a student typed is all that there is to go by. */
export function entryFor(person: Person, rows: readonly Row[]): RosterEntry {
  if (person.entry) return person.entry;
  const isEmail = person.id.includes('@');
  const canvasIds = rows.map(({ counted: { submission } }) =>
    submission && isSentByItsAuthor(submission) ? submission.sender?.canvasId : '',
  );
  return {
    name: person.name,
    id: isEmail ? '' : person.id,
    login: '',
    email: isEmail ? person.id : '',
    canvasId: canvasIds.find(Boolean) ?? '',
    section: '',
  };
}

export function gradeOf(row: Row | null): Grade {
  if (!row) return { total: null, isExcused: false, comment: '' };
  return { total: row.total, isExcused: row.decisions.excused, comment: commentsOn(row) };
}

/** Two columns under one heading would be one to the platform, so the later gets a number. */
function columnsFor(platform: Platform, { columns }: Grades): Column[] {
  const used = new Set<string>();
  return columns.map(({ table, target: { column, outOf } }) => {
    const own = column?.title ?? table.gradebook.assignment.title;
    const heading = column?.platform === platform ? column.heading : undefined;
    let title = own;
    if (heading && !used.has(heading)) {
      used.add(heading).add(title);
      return { title, heading, outOf };
    }
    for (let number = 2; used.has(title); number++) title = `${own} [${number}]`;
    used.add(title);
    return { title, outOf };
  });
}

function scaleAdvice(platform: Platform, grades: Grades, written: readonly Column[]): string[] {
  const isAlone = written.length === 1;
  const known = grades.columns.flatMap(({ target: { column, outOf } }, at) => {
    if (!column || !written[at].heading) return [];
    if (column.outOf !== outOf) return messages.otherScale(column, outOf);
    return isAlone ? messages.intoColumn(column) : [];
  });
  const unknown = written.filter(({ heading }) => !heading);
  if (unknown.length === 0) return known;
  return [
    ...known,
    isAlone
      ? messages.checkScale(platform, unknown[0].outOf)
      : messages.checkScales(platform, unknown),
  ];
}

/** The file to import into a platform. It has a row only for those who have some grade. */
export function exportGrades(platform: Platform, grades: Grades): PlatformExport {
  const layout = LAYOUTS[platform];
  const { hasRoster } = grades;
  const columns = columnsFor(platform, grades);
  const warnings = scaleAdvice(platform, grades, columns);
  if (!hasRoster) warnings.push(messages.noRoster);
  let { students } = grades;

  function warnOf(applies: (one: Student) => boolean, say: (who: string[]) => string): void {
    const who = students.filter(applies).map(({ person }) => nameAndId(person));
    if (who.length > 0) warnings.push(say(who));
  }

  function leaveOut(applies: (one: Student) => boolean, say: (who: string[]) => string): void {
    warnOf(applies, say);
    students = students.filter((one) => !applies(one));
  }

  const isUngraded = ({ total, isExcused }: Grade): boolean => total === null && !isExcused;
  // A platform refuses, or misfiles, a student whom it does not know.
  leaveOut(({ isMatched }) => !isMatched, messages.leftOutUnmatched);
  leaveOut((one) => one.grades.every(isUngraded), messages.leftOutUngraded);
  leaveOut(
    (one) => !layout.excuses && one.grades.every(({ total }) => total === null),
    (who) => messages.leftOutExcused(platform, who),
  );
  const key = layout.keyFor(students.map(({ entry }) => entry));
  if (key.warning && students.length > 0) warnings.push(key.warning);
  leaveOut(
    ({ entry }) => !key.of(entry),
    (who) => messages.leftOutLacking(platform, key.name, who),
  );
  warnOf(
    (one) => one.grades.some(isUngraded),
    (who) => messages.emptyCells(platform, who),
  );
  warnOf(
    (one) => !layout.excuses && one.grades.some(({ isExcused }) => isExcused),
    (who) => messages.emptyExcused(platform, who),
  );

  const scaled = ({ total }: Grade, at: number): number | null =>
    total === null ? null : onScale(total, grades.columns[at].table.possible, columns[at].outOf);
  const isCapped = (grade: Grade, at: number): boolean =>
    layout.refusesExtra === true &&
    columns[at].outOf > 0 &&
    (scaled(grade, at) ?? 0) > columns[at].outOf;
  warnOf(
    (one) => one.grades.some(isCapped),
    (who) => messages.capped(columns.length === 1 ? columns[0].outOf : null, who),
  );
  const entered = (grade: Grade, at: number): Entered => ({
    ...grade,
    grade: isCapped(grade, at) ? columns[at].outOf : scaled(grade, at),
  });
  const lines = students.map(
    (one): Line => ({ entry: one.entry, isTyped: !hasRoster, cells: one.grades.map(entered) }),
  );
  const isPartlyCommented = (_: Column, at: number): boolean =>
    new Set(lines.map(({ cells }) => cells[at].comment === '')).size > 1;
  if (layout.takesComments && columns.some(isPartlyCommented)) warnings.push(messages.someFeedback);

  return { csv: layout.write(lines, columns, key), matchBy: key.name, warnings };
}

/** One gradebook's file. */
export function exportFor(
  platform: Platform,
  table: Table,
  target: Target = targetOf(table),
): PlatformExport {
  const hasRoster = table.gradebook.roster !== null;
  const students = table.rows.map((row) => ({
    person: row.person,
    entry: entryFor(row.person, [row]),
    isMatched: hasRoster ? row.person.entry !== null : !row.flags.includes('unmatched'),
    grades: [gradeOf(row)],
  }));
  const file = exportGrades(platform, { hasRoster, columns: [{ table, target }], students });
  return { ...file, warnings: [...warningsOn(table), ...file.warnings] };
}
