import { wallTimeIn } from '../due.ts';
import { messages } from '../grading/messages.ts';
import { overrideOf, roundPoints } from '../grading/score.ts';
import type { Row, Table } from '../grading/table.ts';
import { countToMark } from '../grading/written.ts';
import { ownItemOf } from '../own-items.ts';
import { type CsvCell, type Separator, toCsv } from './csv.ts';
import { onScale } from './scale.ts';

/** Without it, Excel reads UTF-8 as the computer's own code page, and breaks every accent. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** All that the teacher wrote to a student. */
export function commentsOn({ decisions, counted }: Row): string {
  const onExercises = counted.cells.map(({ override }, index) =>
    override?.comment ? `Exercise ${index + 1}: ${override.comment}` : '',
  );
  return [overrideOf(decisions)?.comment, ...onExercises].filter(Boolean).join(' ');
}

/** For any export of a gradebook. */
export function warningsOn(table: Table): string[] {
  const count = countToMark(table);
  return count > 0 ? [messages.toMark(count)] : [];
}

function statusOf(row: Row, hasRoster: boolean): string {
  const words = row.flags.map((flag) => messages.flags[flag](row));
  if (hasRoster && !row.person.entry) words.push('Not on the roster');
  if (row.counted.submission?.marks === null) words.push('Not checked');
  return words.join(', ') || 'Handed in';
}

/** Every student, in roster order, with their points on each exercise. `outOf` scales the total. */
export function plainCsv(table: Table, separator: Separator, outOf = table.possible): string {
  const { gradebook, rows, possible } = table;
  const isScaled = outOf !== possible;
  const { assignment, decisions, roster } = gradebook;
  const zone = assignment.due?.zone ?? 'UTC';
  const exercises = assignment.exercises.map(
    ({ id, points }) =>
      `${ownItemOf(assignment, id)?.item.title ?? id} (${decisions.voided.includes(id) ? 'void' : `out of ${points}`})`,
  );
  const header = [
    ...['Name', 'ID', 'Total', 'Out of', 'Percent', 'Status'],
    ...(isScaled ? [`Points (out of ${possible})`] : []),
    'Late penalty',
    ...exercises,
    ...[`Handed in (${zone})`, 'Comments'],
  ];
  const lines = rows.map((row): CsvCell[] => {
    const { person, total, counted } = row;
    const { submission, cells, penalty } = counted;
    const percent = total === null || possible === 0 ? null : roundPoints((100 * total) / possible);
    return [
      ...[person.name, person.id || (submission?.student.id ?? '')],
      ...[total === null ? null : onScale(total, possible, outOf), outOf, percent],
      statusOf(row, roster !== null),
      ...(isScaled ? [total] : []),
      penalty || null,
      ...cells.map(({ points, override, byHand }) =>
        submission?.marks && byHand !== 'waiting' ? points : (override?.points ?? null),
      ),
      submission && wallTimeIn(submission.savedAt, zone).replace('T', ' '),
      commentsOn(row),
    ];
  });
  return BYTE_ORDER_MARK + toCsv([header, ...lines], separator);
}
