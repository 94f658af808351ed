import { inClass } from '../lib/classroom/class/in-class.ts';
import { messages } from '../lib/classroom/class/messages.ts';
import { hasAssignment, type WholeClass } from '../lib/classroom/class/school-class.ts';
import { type ClassTable, classTableOf } from '../lib/classroom/class/totals.ts';
import { checkAll } from '../lib/classroom/grading/check.ts';
import type { Gradebook } from '../lib/classroom/grading/gradebook.ts';
import { withIntake, withoutMarks } from '../lib/classroom/grading/import.ts';
import { sortPile, titleOf } from '../lib/classroom/intake/pile.ts';
import type { Intake } from '../lib/classroom/intake/read-hand-ins.ts';
import type { Roster } from '../lib/classroom/roster/roster.ts';
import { InputError } from '../lib/common/input-error.ts';
import { runCode } from '../lib/engines/node.ts';
import { reportDoubts, reportRefused, warn } from './grade-report.ts';

/**
 * Checks a saved class again, with any more hand-ins for its assignments. There is nobody to ask
 * whether an assignment is the teacher's, so hand-ins for any other are left out.
 */
export async function gradeClass(
  saved: WholeClass,
  intake: Intake,
  roster?: Roster,
): Promise<ClassTable> {
  const schoolClass = { ...saved.schoolClass, ...(roster && { roster }) };
  const { batches, refused } = sortPile(intake);
  reportRefused(refused);
  for (const batch of batches.filter((one) => !hasAssignment(schoolClass, one.assignmentId))) {
    warn(messages.unknownAssignment(batch.found.length, titleOf(batch)));
    reportRefused(batch.refused);
  }

  const gradebooks: Gradebook[] = [];
  for (const gradebook of saved.gradebooks) {
    const batch = batches.find(({ assignmentId }) => assignmentId === gradebook.assignment.id);
    const unchecked = withoutMarks(inClass({ schoolClass, gradebook }));
    const filled = batch ? withIntake(unchecked, batch) : unchecked;
    reportRefused(filled.refused);
    gradebooks.push(await checkAll(filled, runCode));
  }

  const term = classTableOf({ schoolClass, gradebooks }, new Date());
  if (!term.rows.some(({ results }) => results.some(({ standing }) => standing === 'graded'))) {
    throw new InputError('Nothing was graded.');
  }
  for (const table of term.tables) reportDoubts(table);
  return term;
}
