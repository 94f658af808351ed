import * as v from 'valibot';
import { safeFileName } from '../../common/file-name.ts';
import { because } from '../../common/reasons.ts';
import { type Format, type Upgrade, withVersion } from '../../common/versioned.ts';
import { type Assignment, assignmentSchema } from '../assignment.ts';
import { type HandIn, studentsPart } from '../hand-in.ts';
import type { Refusal } from '../intake/input-files.ts';
import type { Sender } from '../intake/sender.ts';
import { isTeachersAssignment } from '../own-material.ts';
import { type Roster, rosterSchema } from '../roster/roster.ts';
import { numberFrom, onlyAddsFields } from '../schema-parts.ts';
import { type Decisions, decisionsSchema, NO_DECISIONS } from './decisions.ts';
import { messages } from './messages.ts';
import { isTeachersCopy } from './teachers-copy.ts';

/** What checking one answer found. Its words are not kept: see `verdicts.ts`. */
export interface Mark {
  readonly exercise: string;
  /** From 0 to 1. */
  readonly score: number;
  /** The words that a version 1 gradebook kept with the score. */
  readonly said?: string;
  /** `stopped` is a program that reached a limit; `not-own` is work on another's variant. */
  readonly trouble?: 'stopped' | 'not-own' | 'unchecked';
  readonly firstScore: number;
  /** What the first attempt revealed. */
  readonly misconception?: string;
  /** A written answer, whose points the teacher gives. Its score says nothing. */
  readonly awaitsTeacher?: boolean;
}

/** A hand-in as a gradebook keeps it. */
export interface Submission extends Omit<HandIn, 'assignment'> {
  /** The same for the same contents, whatever the file is called. */
  readonly key: string;
  readonly path: string;
  readonly sender: Sender | null;
  /** The `questionsKey` of its copy of the assignment, and the exercises that the copy set. */
  readonly edition?: string;
  readonly exercisesSet?: readonly string[];
  /** All that older gradebooks kept of its copy: that it set other questions than theirs. */
  readonly otherEdition?: boolean;
  /** One for each exercise that it answers; null until it has been checked. */
  readonly marks: readonly Mark[] | null;
}

/** An edition of the assignment other than the one that the gradebook goes by. */
export interface OtherEdition {
  readonly assignment: Assignment;
  /** The teacher has had their say on it. */
  readonly isSettled: boolean;
  /** The keys of the submissions that brought it. */
  readonly carriedBy: readonly string[];
}

export interface GradeChange {
  /** One of the student's keys. */
  readonly student: string;
  readonly from: number;
  readonly to: number | null;
}

export interface Gradebook {
  /** The teacher's latest edition. Answers may also be to the questions that it remembers. */
  readonly assignment: Assignment;
  readonly roster: Roster | null;
  readonly decisions: Decisions;
  readonly submissions: readonly Submission[];
  readonly refused: readonly Refusal[];
  readonly otherEditions?: readonly OtherEdition[];
  /** Kept only while checking is under way: see `grade-changes.ts`. */
  readonly gradesBefore?: readonly { readonly student: string; readonly total: number }[];
  /** Listed until the teacher clears them. */
  readonly gradeChanges?: readonly GradeChange[];
}

export const MAX_GRADEBOOK_BYTES = 200_000_000;

const markSchema = v.object({
  exercise: v.string(),
  score: numberFrom(0, 1),
  said: v.optional(v.string()),
  trouble: v.optional(v.picklist(['stopped', 'not-own', 'unchecked'])),
  firstScore: numberFrom(0, 1),
  misconception: v.optional(v.string()),
  awaitsTeacher: v.optional(v.boolean()),
});

const reasonSchema = v.tupleWithRest([v.string()], v.union([v.string(), v.number()]));

/** Version 1 held sentences. They are kept as quotations, since their codes cannot be known. */
const fromVersion1: Upgrade = v.looseObject({
  submissions: v.array(
    v.looseObject({
      marks: v.nullable(
        v.array(
          v.pipe(
            v.looseObject({ message: v.string() }),
            v.transform(({ message, ...mark }) => ({ ...mark, said: message })),
          ),
        ),
      ),
    }),
  ),
  refused: v.array(
    v.looseObject({
      reason: v.pipe(
        v.string(),
        v.transform((text) => because('quoted', text)),
      ),
    }),
  ),
});

export const gradebookFormat: Format<Gradebook> = {
  name: 'stackbook-gradebook',
  noun: 'gradebook',
  version: 3,
  upgrades: { 1: fromVersion1, 2: onlyAddsFields },
  schema: v.object({
    assignment: v.pipe(assignmentSchema, v.check(isTeachersCopy, messages.holdsStudentsCopy)),
    roster: v.nullable(rosterSchema),
    decisions: decisionsSchema,
    submissions: v.array(
      v.object({
        ...studentsPart,
        key: v.string(),
        path: v.string(),
        sender: v.nullable(v.object({ name: v.string(), canvasId: v.string(), late: v.boolean() })),
        edition: v.optional(v.string()),
        exercisesSet: v.optional(v.array(v.string())),
        otherEdition: v.optional(v.boolean()),
        marks: v.nullable(v.array(markSchema)),
      }),
    ),
    refused: v.array(v.object({ path: v.string(), reason: reasonSchema })),
    otherEditions: v.optional(
      v.array(
        v.object({
          assignment: assignmentSchema,
          isSettled: v.boolean(),
          carriedBy: v.array(v.string()),
        }),
      ),
    ),
    gradesBefore: v.optional(v.array(v.object({ student: v.string(), total: v.number() }))),
    gradeChanges: v.optional(
      v.array(v.object({ student: v.string(), from: v.number(), to: v.nullable(v.number()) })),
    ),
  }),
};

export function newGradebook(assignment: Assignment): Gradebook {
  return { assignment, roster: null, decisions: NO_DECISIONS, submissions: [], refused: [] };
}

/** Whether its file has a teacher's solutions and hidden tests, in any edition. */
export function holdsOwnMaterial({ assignment, otherEditions = [] }: Gradebook): boolean {
  return [assignment, ...otherEditions.map((one) => one.assignment)].some(isTeachersAssignment);
}

export function gradebookToFile(gradebook: Gradebook): string {
  return `${JSON.stringify(withVersion(gradebookFormat, gradebook))}\n`;
}

export function gradebookFileName({ assignment }: Gradebook): string {
  return safeFileName(assignment.title, 'gradebook.json');
}

/** Whether a file says that it is a gradebook, sound or not. */
export function claimsToBeGradebook(text: string): boolean {
  return /"format"\s*:\s*"stackbook-gradebook"/.test(text);
}
