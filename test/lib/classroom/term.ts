import { changedInClass, joined } from '../../../src/lib/classroom/class/in-class.ts';
import { newClass, withDetails } from '../../../src/lib/classroom/class/school-class.ts';
import { classTableOf } from '../../../src/lib/classroom/class/totals.ts';
import { newGradebook } from '../../../src/lib/classroom/grading/gradebook.ts';
import { startHandIn, withAttempt } from '../../../src/lib/classroom/hand-in.ts';
import { readRoster } from '../../../src/lib/classroom/roster/read-roster.ts';
import { readStudent } from '../../../src/lib/classroom/student.ts';
import { assignment, imported } from './class.ts';

/** After weeks 1 to 3 are due, and before week 4 is. */
export const NOW = new Date('2027-03-20T09:00:00Z');
export const LATER = new Date('2027-03-21T09:00:00Z');
export const ROSTER = 'Name,ID\nStudent 01,101\nStudent 02,102\nStudent 03,103';

/** One exercise of 10 points, due on 1, 8, 15 or 22 March. */
export function week(number, changes = {}) {
  const at = new Date(Date.UTC(2027, 2, 7 * number - 6, 17)).toISOString();
  return {
    ...assignment,
    id: `week-${number}`,
    title: `Week ${number}`,
    due: { at, zone: 'UTC' },
    exercises: [{ id: 'lesson/one', points: 10 }],
    ...changes,
  };
}

/** Student 01's work, under the id 101 unless another is given, which earns `score` of the points. */
export function work(set, number, score = 1, id = `${100 + number}`) {
  const now = new Date('2027-03-01T12:00:00Z');
  const student = readStudent(`Student ${String(number).padStart(2, '0')}`, id);
  const attempt = { answer: score, counts: true };
  return withAttempt(startHandIn(set, student, now), 'lesson/one', attempt, now);
}

export const bookOf = (set, ...handIns) => imported(newGradebook(set), handIns);

export function classOf(roster, ...books) {
  const empty = withDetails(newClass('Year 9', NOW), { roster: roster && readRoster(roster) }, NOW);
  return books.reduce(
    ({ schoolClass, gradebooks }, book) => {
      const kept = joined(schoolClass, book, NOW);
      return { schoolClass: kept.schoolClass, gradebooks: [...gradebooks, kept.gradebook] };
    },
    { schoolClass: empty, gradebooks: [] },
  );
}

/** Changes one gradebook as its page does. */
export function changed({ schoolClass, gradebooks }, index, change, now = LATER) {
  const kept = changedInClass({ schoolClass, gradebook: gradebooks[index] }, change, now);
  return { schoolClass: kept.schoolClass, gradebooks: gradebooks.with(index, kept.gradebook) };
}

export const decided = (whole, index, change) =>
  changed(whole, index, (book) => ({ ...book, decisions: change(book.decisions) }));

export const termOf = (whole) => classTableOf(whole, NOW);

/** Each row as its id and then its results: points where they were earned, or else the standing. */
export const gridOf = (whole) =>
  termOf(whole).rows.map(({ person, results }) => [
    person.id,
    ...results.map(({ standing, points }) => (standing === 'graded' ? points : standing)),
  ]);
