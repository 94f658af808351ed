import type { Assignment } from '../../lib/classroom/assignment.ts';
import type { HandIn } from '../../lib/classroom/hand-in.ts';
import { resumeSitting } from '../../lib/classroom/sitting/resume.ts';
import { startSitting } from '../../lib/classroom/sitting/sitting.ts';
import type { Student } from '../../lib/classroom/student.ts';
import { runInSandbox } from '../editor/load-sandbox.ts';
import { browserDesk, type Desk, storedSitting } from './desk.ts';

/** Opens a student's work in this browser, joined with any that they have brought with them. */
export async function openDesk(
  assignment: Assignment,
  student: Student,
  brought?: HandIn,
): Promise<Desk> {
  const here = storedSitting(assignment.id, student.id);
  const isCurrent = JSON.stringify(here?.handIn.assignment) === JSON.stringify(assignment);
  if (here && isCurrent && !brought) {
    return browserDesk({ ...here, handIn: { ...here.handIn, student } });
  }
  const [first, ...others] = [brought, here?.handIn].filter((copy) => copy !== undefined);
  if (!first) return browserDesk(startSitting(assignment, student, new Date()));
  const copies = [{ ...first, student }, ...others] as const;
  return browserDesk(await resumeSitting(assignment, copies, runInSandbox));
}
