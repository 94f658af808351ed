import { type CsvCell, type Separator, toCsv } from '../export/csv.ts';
import { BYTE_ORDER_MARK, warningsOn } from '../export/plain.ts';
import { entryFor, exportGrades, gradeOf, type PlatformExport } from '../export/platforms.ts';
import { type Target, targetOf } from '../export/scale.ts';
import { editionsInQuestion } from '../grading/other-editions.ts';
import type { Table } from '../grading/table.ts';
import type { Platform } from '../roster/roster.ts';
import { messages } from './messages.ts';
import type { ClassRow, ClassTable, Result } from './totals.ts';

export interface ClassExportOptions {
  /** The ids of assignments to leave out. */
  readonly without?: readonly string[];
  /** Whether missing work is sent as 0 even where its gradebook gives no grade. */
  readonly missingIsZero?: boolean;
  /** The platform's maximum for every column, in place of each gradebook's own. */
  readonly outOf?: number;
}

/** Why an assignment is not sent to a platform. Empty if it is ready. */
export function whyHeldBack({ tables, rows }: ClassTable, table: Table): string {
  const { gradebook } = table;
  const { title } = gradebook.assignment;
  if (gradebook.submissions.some(({ marks }) => !marks)) return messages.heldChecking(title);
  if (editionsInQuestion(gradebook).length > 0) return messages.heldEdition(title);
  const at = tables.indexOf(table);
  const isGraded = rows.some(({ results }) => results[at].standing === 'graded');
  return isGraded ? '' : messages.heldEmpty(title);
}

/** What is not final in some of a class's gradebooks. */
export function warningsOnAll(tables: readonly Table[]): string[] {
  return tables.flatMap((table) =>
    warningsOn(table).map((warning) => messages.about(table.gradebook.assignment.title, warning)),
  );
}

/** One file for a platform, with a column for each assignment that is ready. */
export function exportClassFor(
  platform: Platform,
  term: ClassTable,
  { without = [], missingIsZero = false, outOf }: ClassExportOptions = {},
): PlatformExport {
  const { schoolClass, tables, rows } = term;
  const wanted = tables.filter(({ gradebook }) => !without.includes(gradebook.assignment.id));
  const whyNot = (table: Table): string => whyHeldBack(term, table);
  const sent = wanted.filter((table) => !whyNot(table));
  const targetFor = (table: Table): Target => ({ ...targetOf(table), ...(outOf && { outOf }) });

  function totalOf({ table, standing, points }: Result): number | null {
    const sendsZero = missingIsZero || table.gradebook.decisions.missingIsZero;
    return standing === 'missing' && !sendsZero ? null : points;
  }

  const file = exportGrades(platform, {
    hasRoster: schoolClass.roster !== null,
    columns: sent.map((table) => ({ table, target: targetFor(table) })),
    students: rows.map(({ person, status, results }) => ({
      person,
      entry: entryFor(
        person,
        results.flatMap(({ row }) => row ?? []),
      ),
      isMatched: status === 'member',
      grades: results
        .filter(({ table }) => sent.includes(table))
        .map((result) => ({ ...gradeOf(result.row), total: totalOf(result) })),
    })),
  });
  const held = wanted.map(whyNot).filter(Boolean);
  return { ...file, warnings: [...held, ...warningsOnAll(sent), ...file.warnings] };
}

function statusOf({ status, results }: ClassRow): string {
  const waiting = results
    .filter(({ row }) => row?.flags.includes('unmarked'))
    .map(({ table }) => table.gradebook.assignment.title);
  return [messages.statuses[status], waiting.length > 0 && messages.toMark(waiting)]
    .filter(Boolean)
    .join(', ');
}

/** The class's table as it is shown: totals, and then each assignment's points or a word. */
export function classCsv(
  { schoolClass, tables, rows }: ClassTable,
  separator: Separator,
): Pick<PlatformExport, 'csv' | 'warnings'> {
  const header = [
    ...messages.headings,
    ...tables.map(({ gradebook, possible }) =>
      messages.columnHeading(gradebook.assignment.title, possible),
    ),
  ];
  const cellOf = ({ standing, points }: Result): CsvCell => {
    if (standing === 'graded') return points;
    return standing === 'none' ? null : messages.standings[standing];
  };
  const lineOf = (row: ClassRow): CsvCell[] => [
    ...[row.person.name, row.person.id, row.earned, row.possible, row.percent, row.missing],
    ...[messages.whyBehind(row, schoolClass.behind), statusOf(row)],
    ...row.results.map(cellOf),
  ];
  const warnings = tables.flatMap(({ gradebook }) =>
    editionsInQuestion(gradebook).length > 0 ? messages.mayChange(gradebook.assignment.title) : [],
  );
  return {
    csv: BYTE_ORDER_MARK + toCsv([header, ...rows.map(lineOf)], separator),
    warnings: [...warnings, ...warningsOnAll(tables)],
  };
}
