import { InputError } from '../common/input-error.ts';
import type { VariantKey } from '../exercises/exercise.ts';
import type { Assignment } from './assignment.ts';

export interface Student {
  readonly name: string;
  readonly id: string;
}

export const STUDENT_LIMITS = { name: 200, id: 120 } as const;

/** Ids that differ only in case, spaces or invisible marks are one id. Leading zeros count. */
export function tidyId(id: string): string {
  return id
    .normalize('NFKC')
    .replace(/[\s\p{Cc}\p{Cf}]/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .toLowerCase()
    .normalize('NFKC');
}

export function tidyName(name: string): string {
  // Joiners stay, as some scripts spell with them; marks that reverse a line's direction go.
  return name
    .normalize('NFC')
    .replace(/[\u200b\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Tidies what a student typed, or says what is wrong with it. */
export function readStudent(name: string, id: string): Student {
  const student = { name: tidyName(name), id: tidyId(id) };
  for (const field of ['name', 'id'] as const) {
    if (student[field] === '') throw new InputError(`Give your ${field}.`);
    if (student[field].length > STUDENT_LIMITS[field]) {
      throw new InputError(`Your ${field} can have at most ${STUDENT_LIMITS[field]} characters.`);
    }
  }
  return student;
}

/** The seed of the one variant that is graded. Nothing else in a hand-in can change it. */
export function ownSeed(assignment: Assignment, studentId: string, exerciseId: string): string {
  return `${assignment.id} ${tidyId(studentId)} ${exerciseId}`;
}

/** What `exercise.variant` takes to make a student's own variant. */
export function ownVariantKey(
  assignment: Assignment,
  studentId: string,
  exerciseId: string,
): VariantKey {
  const seed = ownSeed(assignment, studentId, exerciseId);
  return { seed, language: assignment.language, settings: assignment.custom };
}
