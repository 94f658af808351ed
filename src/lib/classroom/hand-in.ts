import * as v from 'valibot';
import { safeFileName } from '../common/file-name.ts';
import { InputError } from '../common/input-error.ts';
import { hashText } from '../common/random.ts';
import { type Format, readVersioned, readVersionedText, withVersion } from '../common/versioned.ts';
import { COURSE_LANGUAGES, type CourseLanguage } from '../languages/languages.ts';
import type { Json } from '../trace/values.ts';
import { ASSIGNMENT_LIMITS, type Assignment, assignmentSchema } from './assignment.ts';
import { findPasteCodes, fromPasteCode, toPasteCode } from './paste-code.ts';
import {
  answer,
  areDistinct,
  instant,
  listUpTo,
  onlyAddsFields,
  textUpTo,
  toFileText,
  wholeNumberFrom,
} from './schema-parts.ts';
import { ownSeed, STUDENT_LIMITS, type Student, tidyId, tidyName } from './student.ts';

/** Something that a student wrote, checked or not. */
export interface Version {
  readonly answer: Json;
  readonly language: CourseLanguage;
}

/**
 * A student's work on their own variant of one exercise. It holds no score. Where a language is
 * not given, it is the edition's.
 */
export interface AnswerRecord {
  readonly exercise: string;
  /** Names the variant that was answered, so that work moved under another id shows as such. */
  readonly stamp: string;
  /** The `questionsKey` of the edition that it was begun in, if that asks other questions. */
  readonly edition?: string;
  /** The answer to grade. */
  readonly answer?: Json;
  readonly language?: CourseLanguage;
  /** The first attempt, once `answer` has replaced it. */
  readonly first?: Json;
  readonly firstLanguage?: CourseLanguage;
  /** Unchecked work, kept only to resume from. */
  readonly draft?: Json;
  readonly draftLanguage?: CourseLanguage;
  /** Work in another language or from another device, latest first. It is not graded. */
  readonly setAside?: readonly Version[];
  readonly attempts: number;
  /** How many of the attempts were made before an edit turned practice into graded work. */
  readonly practiceAttempts?: number;
  readonly at: string;
}

export interface HandIn {
  readonly student: Student;
  readonly startedAt: string;
  /** When the file or code was made. Lateness is judged by it. */
  readonly savedAt: string;
  readonly work: readonly AnswerRecord[];
  /** Carried so that another device can resume. Grading uses the teacher's own copy. */
  readonly assignment: Assignment;
}

export const MAX_HAND_IN_BYTES = 4_000_000;

const language = v.picklist(COURSE_LANGUAGES);

/** The student's own part of a hand-in, which a gradebook stores too. */
export const studentsPart = {
  student: v.object({
    name: v.pipe(v.string(), v.transform(tidyName), textUpTo(STUDENT_LIMITS.name)),
    id: v.pipe(
      v.string(),
      v.transform(tidyId),
      textUpTo(STUDENT_LIMITS.id),
      v.nonEmpty('it needs an id.'),
    ),
  }),
  startedAt: instant,
  savedAt: instant,
  work: v.pipe(
    listUpTo<AnswerRecord>(
      ASSIGNMENT_LIMITS.exercises,
      v.object({
        exercise: textUpTo(100),
        stamp: textUpTo(20),
        edition: v.optional(textUpTo(40)),
        answer: v.optional(answer),
        language: v.optional(language),
        first: v.optional(answer),
        firstLanguage: v.optional(language),
        draft: v.optional(answer),
        draftLanguage: v.optional(language),
        setAside: v.optional(v.array(v.object({ answer, language }))),
        attempts: wholeNumberFrom(0, 1_000_000),
        practiceAttempts: v.optional(wholeNumberFrom(0, 1_000_000)),
        at: instant,
      }),
    ),
    v.check(
      (list) => areDistinct(list.map(({ exercise }) => exercise)),
      'an exercise is answered twice.',
    ),
  ),
};

export const handInFormat: Format<HandIn> = {
  name: 'stackbook-hand-in',
  noun: 'hand-in',
  version: 3,
  upgrades: { 1: onlyAddsFields, 2: onlyAddsFields },
  schema: v.object({ ...studentsPart, assignment: assignmentSchema }),
};

export function stampFor(assignment: Assignment, studentId: string, exerciseId: string): string {
  return hashText(ownSeed(assignment, studentId, exerciseId)).toString(36);
}

export function startHandIn(assignment: Assignment, student: Student, now: Date): HandIn {
  const startedAt = now.toISOString();
  return { student, startedAt, savedAt: startedAt, work: [], assignment };
}

export function recordOf(
  { work }: Pick<HandIn, 'work'>,
  exerciseId: string,
): AnswerRecord | undefined {
  return work.find(({ exercise }) => exercise === exerciseId);
}

/** The attempts that use up a graded prediction's one check. */
export function gradedAttempts(record: AnswerRecord | undefined): number {
  return Math.max(0, (record?.attempts ?? 0) - (record?.practiceAttempts ?? 0));
}

export function withRecord(
  handIn: HandIn,
  exercise: string,
  now: Date,
  change: (work: AnswerRecord) => AnswerRecord,
): HandIn {
  const at = now.toISOString();
  const stamp = stampFor(handIn.assignment, handIn.student.id, exercise);
  const before = recordOf(handIn, exercise);
  // Work on some other variant is not built upon.
  const changed = change({
    ...(before?.stamp === stamp ? before : { exercise, stamp, attempts: 0 }),
    at,
  });
  const work = before
    ? handIn.work.map((item) => (item === before ? changed : item))
    : [...handIn.work, changed];
  return { ...handIn, savedAt: at, work };
}

export interface Attempt {
  readonly answer: Json;
  readonly language?: CourseLanguage;
  /** Right so far, as after one step of many. It may earn credit, but is not yet an attempt. */
  readonly unfinished?: boolean;
  /**
   * False for one that is worse than the answer already there: it is then kept as the draft, so
   * that more practice never lowers a grade.
   */
  readonly counts: boolean;
}

/** Records a checked answer. */
export function withAttempt(
  handIn: HandIn,
  exerciseId: string,
  { answer, language, unfinished, counts }: Attempt,
  now: Date,
): HandIn {
  return withRecord(handIn, exerciseId, now, ({ draft: _, draftLanguage: __, ...work }) => {
    const tried = { ...work, attempts: work.attempts + (unfinished ? 0 : 1) };
    if (work.answer === undefined) return { ...tried, answer, language };
    if (!counts) {
      const isFirst = work.attempts === 0 && !unfinished;
      const first = isFirst && { first: answer, firstLanguage: language };
      return { ...tried, ...first, draft: answer, draftLanguage: language };
    }
    const replacesFirst = work.attempts > 0 && work.first === undefined;
    const first = replacesFirst && { first: work.answer, firstLanguage: work.language };
    return { ...tried, ...first, answer, language };
  });
}

function savedAs(handIn: HandIn, now: Date): object {
  return withVersion(handInFormat, { ...handIn, savedAt: now.toISOString() });
}

export function handInToFile(handIn: HandIn, now: Date): string {
  return toFileText(savedAs(handIn, now));
}

export function handInToCode(handIn: HandIn, now: Date): string {
  return toPasteCode(savedAs(handIn, now));
}

export function handInFileName({ student, assignment }: HandIn): string {
  return safeFileName(`${student.id} ${assignment.title}`, 'hand-in.json');
}

export function readHandInCode(body: string): HandIn {
  return readVersioned(handInFormat, fromPasteCode(body));
}

/** Reads a file's text, or the first code in pasted text. */
export function readHandIn(text: string): HandIn {
  if (text.length > MAX_HAND_IN_BYTES) {
    throw new InputError(`A hand-in holds at most ${MAX_HAND_IN_BYTES / 1e6} MB.`);
  }
  const [code] = text.trimStart().startsWith('{') ? [] : findPasteCodes(text);
  return code === undefined ? readVersionedText(handInFormat, text) : readHandInCode(code);
}
