// A teacher's own material in a package, which is marked in the student's browser and by nobody else.

import { InputError } from '../../common/input-error.ts';
import { courseLanguageOf } from '../../problems/checking.ts';
import type { OwnLesson } from '../../problems/lesson.ts';
import { assignmentOf, emptyDraft } from '../assign/draft.ts';
import { withOwnChosen } from '../assign/own-draft.ts';
import type { Assignment } from '../assignment.ts';
import { givenByQuestions } from '../given-away.ts';
import { messages } from '../messages.ts';
import { ownItemOf } from '../own-items.ts';
import { canGradeFrom, givesSolutions, studentsCopy } from '../own-material.ts';

const words = messages.scorm;

/** The students' copy with the hidden tests, less the written answers, which nobody would read. */
export function packagedCopy(assignment: Assignment): Assignment {
  if (!canGradeFrom(assignment)) throw new InputError(words.studentsCopy);
  const exercises = assignment.exercises.filter(
    ({ id }) => ownItemOf(assignment, id)?.item.kind !== 'written',
  );
  if (exercises.length === 0) throw new InputError(words.onlyWritten);
  return studentsCopy({ ...assignment, exercises }, { hiddenTests: true });
}

/** What to tell the teacher before a package is made. */
export function packageNotices(assignment: Assignment): string[] {
  const items = assignment.exercises.flatMap(({ id }) => ownItemOf(assignment, id)?.item ?? []);
  const problems = items.filter((item) => item.kind === 'problem');
  const hidden = problems.reduce((sum, { hiddenCount }) => sum + hiddenCount, 0);
  const written = items.filter(({ kind }) => kind === 'written').length;
  const byQuestions = givenByQuestions(assignment);
  return [
    hidden > 0 && words.hidden(hidden),
    problems.length > 0 && givesSolutions(assignment) && words.solutions,
    ...byQuestions,
    written > 0 && words.written(written),
  ].filter((notice) => notice !== false);
}

/** All of a lesson, as practice. Its id is the lesson's, so a package made again asks the same. */
export function assignmentOfLesson(lesson: OwnLesson): Assignment {
  const blank = { ...emptyDraft(courseLanguageOf(lesson.language)), anyLanguage: false };
  return assignmentOf(withOwnChosen({ ...blank, id: lesson.id }, lesson), [], 'UTC');
}
