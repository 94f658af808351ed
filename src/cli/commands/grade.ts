import { type Assignment, readAssignment } from '../../lib/classroom/assignment.ts';
import { readClassFile } from '../../lib/classroom/class/class-file.ts';
import { classCsv, exportClassFor } from '../../lib/classroom/class/export-class.ts';
import type { WholeClass } from '../../lib/classroom/class/school-class.ts';
import { isNewer } from '../../lib/classroom/editions.ts';
import { plainCsv, warningsOn } from '../../lib/classroom/export/plain.ts';
import { platformMessages } from '../../lib/classroom/export/platform-messages.ts';
import { exportFor } from '../../lib/classroom/export/platforms.ts';
import { columnsTitled, readOutOf, targetOf } from '../../lib/classroom/export/scale.ts';
import { checkAll, loadAssignedExercises } from '../../lib/classroom/grading/check.ts';
import {
  claimsToBeGradebook,
  type Gradebook,
  gradebookFormat,
  MAX_GRADEBOOK_BYTES,
  newGradebook,
} from '../../lib/classroom/grading/gradebook.ts';
import { withIntake, withoutMarks } from '../../lib/classroom/grading/import.ts';
import { messages } from '../../lib/classroom/grading/messages.ts';
import { claimsToBeClass } from '../../lib/classroom/grading/sort-files.ts';
import { tableOf } from '../../lib/classroom/grading/table.ts';
import { isTeachersCopy, withTeachersLessons } from '../../lib/classroom/grading/teachers-copy.ts';
import { type Intake, readHandIns } from '../../lib/classroom/intake/read-hand-ins.ts';
import { codePageMessages } from '../../lib/classroom/roster/messages.ts';
import { readRosterFile } from '../../lib/classroom/roster/read-roster.ts';
import { PLATFORMS, ROSTER_LIMITS, type Roster } from '../../lib/classroom/roster/roster.ts';
import { CODE_PAGES, type CodePage } from '../../lib/common/code-pages.ts';
import { oneOf } from '../../lib/common/counted.ts';
import { InputError } from '../../lib/common/input-error.ts';
import { readVersionedText } from '../../lib/common/versioned.ts';
import { runCode } from '../../lib/engines/node.ts';
import type { OwnLesson } from '../../lib/problems/lesson.ts';
import { type Command, readArguments } from '../command.ts';
import { inFile, readInputBytes, readInputText } from '../files.ts';
import { gradeClass } from '../grade-class.ts';
import { reportDoubts, reportRefused, warn } from '../grade-report.ts';
import { filesAt } from '../hand-in-files.ts';
import { printable, readTeachersLesson } from '../teachers-lesson.ts';

const USAGE =
  `grade ASSIGNMENT HAND-IN... [--roster FILE] [--for ${PLATFORMS.join('|')}] ` +
  '[--out-of N] [--column TITLE] [--encoding NAME] [--lesson FILE]...';

function oneAmong<T extends string>(
  flag: string,
  allowed: readonly T[],
  given?: string,
): T | undefined {
  const found = allowed.find((name) => name === given?.toLowerCase());
  if (found || given === undefined) return found;
  throw new InputError(`--${flag} takes ${oneOf(allowed)}, not "${given}".`);
}

function outOfFrom(given?: string): number | undefined {
  if (given === undefined) return undefined;
  const outOf = readOutOf(given);
  if (outOf === null)
    throw new InputError(`--out-of cannot be "${given}". ${platformMessages.badOutOf}`);
  return outOf;
}

function headingTitled(roster: Roster | null, title?: string): string | undefined {
  if (title === undefined) return undefined;
  const found = columnsTitled(roster, title);
  if (found.length === 1) return found[0].heading;
  const headings = (roster?.gradeColumns ?? []).map(({ heading }) => `"${heading}"`);
  throw new InputError(
    headings.length > 0
      ? `--column takes one of the roster's columns: ${oneOf(headings)}.`
      : '--column needs a roster that lists columns of grades.',
  );
}

const ONLY_WITH_COPY =
  '--lesson goes with the students’ copy of an assignment that has your own lessons.';

/** A lesson is named by an option, as one among the hand-ins could be a student's. */
async function withLessonsAt(paths: readonly string[], copy: Assignment): Promise<Assignment> {
  if (isTeachersCopy(copy)) throw new InputError(ONLY_WITH_COPY);
  const lessons: OwnLesson[] = [];
  for (const path of paths) lessons.push(await readTeachersLesson(path));
  const teachers = withTeachersLessons(copy, lessons);
  if (isNewer(teachers, copy)) warn(messages.testsEdited);
  return teachers;
}

async function openFirst(
  path: string,
  lessons: readonly string[],
): Promise<Gradebook | WholeClass> {
  if (/\.(py|ipynb|[jt]s)$/i.test(path)) {
    throw new InputError(
      `${path} is a lesson, not an assignment. Name the students’ assignment file first, and give the lesson with --lesson.`,
    );
  }
  const text = await readInputText(path, MAX_GRADEBOOK_BYTES);
  const isClass = claimsToBeClass(text);
  if (isClass || claimsToBeGradebook(text)) {
    if (lessons.length > 0) throw new InputError(ONLY_WITH_COPY);
    return inFile(path, () =>
      isClass ? readClassFile(text) : withoutMarks(readVersionedText(gradebookFormat, text)),
    );
  }
  const assignment = inFile(path, () => readAssignment(text));
  if (lessons.length > 0) return newGradebook(await withLessonsAt(lessons, assignment));
  if (isTeachersCopy(assignment)) return newGradebook(assignment);
  const why = printable(messages.studentsCopy(assignment.title));
  throw new InputError(`${path}: ${why} Or give each of its lessons with --lesson.`);
}

async function handInsAt(paths: readonly string[]): Promise<Intake> {
  return readHandIns((await Promise.all(paths.map(filesAt))).flat());
}

function print({ csv, warnings }: { csv: string; warnings: readonly string[] }): void {
  for (const warning of warnings) warn(warning);
  process.stdout.write(csv);
}

async function openRoster(path: string, codePage?: CodePage): Promise<Roster> {
  const bytes = await readInputBytes(path, ROSTER_LIMITS.bytes);
  const roster = inFile(path, () => readRosterFile(bytes, codePage));
  if (roster.codePage && !codePage) {
    warn(`${path}: ${codePageMessages.readAs(roster, roster.codePage)} If not, give --encoding.`);
  }
  for (const note of roster.notes) warn(`${path}: ${note}`);
  return roster;
}

export const command: Command = {
  usage: [USAGE],
  summary:
    'Checks hand-ins (files, folders, zips or codes in text) and prints the grades as CSV. ' +
    'ASSIGNMENT may be a saved gradebook or class, whose decisions then apply. ' +
    'Your own problems need the teacher’s file, or the students’ file and --lesson.',
  async run(args: string[]): Promise<void> {
    const { values, positionals } = readArguments(args, {
      roster: { type: 'string' },
      for: { type: 'string' },
      'out-of': { type: 'string' },
      column: { type: 'string' },
      encoding: { type: 'string' },
      lesson: { type: 'string', multiple: true },
    });
    const [first, ...paths] = positionals;
    const platform = oneAmong('for', PLATFORMS, values.for);
    const codePage = oneAmong('encoding', CODE_PAGES, values.encoding);
    const outOf = outOfFrom(values['out-of']);
    const opened = first === undefined ? null : await openFirst(first, values.lesson ?? []);
    if (opened && 'schoolClass' in opened) {
      if (values.column !== undefined) {
        throw new InputError('--column is for one assignment. In a class, each keeps its own.');
      }
      if (outOf && !platform) throw new InputError('With a class, --out-of needs --for.');
      const roster =
        values.roster === undefined ? undefined : await openRoster(values.roster, codePage);
      const term = await gradeClass(opened, await handInsAt(paths), roster);
      return print(platform ? exportClassFor(platform, term, { outOf }) : classCsv(term, ','));
    }
    if (!opened || paths.length + opened.submissions.length === 0) {
      throw new InputError(`Name an assignment and its hand-ins: stackbook ${USAGE}`);
    }
    await loadAssignedExercises(opened.assignment);
    const roster =
      values.roster === undefined ? opened.roster : await openRoster(values.roster, codePage);
    const heading = headingTitled(roster, values.column);

    const gradebook = withIntake({ ...opened, roster }, await handInsAt(paths));
    reportRefused(gradebook.refused);
    if (gradebook.submissions.length === 0) {
      if (gradebook.refused.length === 0) warn(`There are no hand-ins in ${paths.join(', ')}.`);
      throw new InputError('Nothing was graded.');
    }

    const table = tableOf(await checkAll(gradebook, runCode));
    reportDoubts(table);
    // A column that is named here brings its own maximum, in place of a gradebook's saved one.
    const choice = heading === undefined ? opened.decisions.exportAs : { heading };
    const target = targetOf(table, { ...choice, ...(outOf && { outOf }) });
    print(
      platform
        ? exportFor(platform, table, target)
        : { csv: plainCsv(table, ',', target.outOf), warnings: warningsOn(table) },
    );
  },
};
