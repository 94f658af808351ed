import * as v from 'valibot';
import { InputError } from '../../common/input-error.ts';
import type { Format } from '../../common/versioned.ts';
import { newAssignmentId } from '../assignment.ts';
import { type Attachment, attachmentSchema } from '../grading/decisions.ts';
import type { Gradebook } from '../grading/gradebook.ts';
import { type Roster, rosterSchema } from '../roster/roster.ts';
import { instant, listUpTo, textUpTo, wholeNumberFrom } from '../schema-parts.ts';
import { tidyName } from '../student.ts';
import { messages } from './messages.ts';

/** A student who meets either test is falling behind. A test that is 0 is not applied. */
export interface BehindRule {
  readonly belowPercent: number;
  readonly missing: number;
}

/** What a class's gradebooks share. `in-class.ts` puts it into each of them. */
export interface SchoolClass {
  readonly id: string;
  readonly name: string;
  readonly roster: Roster | null;
  /** The roster that this one replaced, as a way back. */
  readonly formerRoster: Roster | null;
  /** The teacher's word on who is who, which holds for every assignment. */
  readonly attachments: readonly Attachment[];
  readonly behind: BehindRule;
  /** When any of the above last changed. */
  readonly changedAt: string;
  /** One for each gradebook, in the order in which they joined. */
  readonly assignments: readonly { readonly id: string; readonly changedAt: string }[];
}

/** A class with its gradebooks as it keeps them: without the roster, or anything else they share. */
export interface WholeClass {
  readonly schoolClass: SchoolClass;
  readonly gradebooks: readonly Gradebook[];
}

export const CLASS_LIMITS = { name: 80, assignments: 200 } as const;

export const classFormat: Format<SchoolClass> = {
  name: 'stackbook-class',
  noun: 'class',
  version: 1,
  schema: v.object({
    id: v.pipe(textUpTo(100), v.regex(/^[\w-]+$/, 'it must be letters, digits and dashes.')),
    name: v.pipe(textUpTo(CLASS_LIMITS.name), v.trim(), v.nonEmpty('it needs a name.')),
    roster: v.nullable(rosterSchema),
    formerRoster: v.nullable(rosterSchema),
    attachments: v.array(attachmentSchema),
    behind: v.object({
      belowPercent: wholeNumberFrom(0, 100),
      missing: wholeNumberFrom(0, CLASS_LIMITS.assignments),
    }),
    changedAt: instant,
    assignments: listUpTo(
      CLASS_LIMITS.assignments,
      v.object({ id: v.string(), changedAt: instant }),
    ),
  }),
};

/** Tidies a name that the teacher typed, or says what is wrong with it. */
export function readClassName(typed: string, others: readonly SchoolClass[]): string {
  const name = tidyName(typed);
  if (name === '') throw new InputError(messages.noName);
  if (name.length > CLASS_LIMITS.name) throw new InputError(messages.longName(CLASS_LIMITS.name));
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase())) {
    throw new InputError(messages.nameTaken(name));
  }
  return name;
}

export function newClass(name: string, now: Date): SchoolClass {
  return {
    id: newAssignmentId(),
    name,
    roster: null,
    formerRoster: null,
    attachments: [],
    behind: { belowPercent: 60, missing: 2 },
    changedAt: now.toISOString(),
    assignments: [],
  };
}

export function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const [a, b] = [one, other] as Record<string, unknown>[];
  return Object.keys({ ...a, ...b }).every((key) => isSameData(a[key], b[key]));
}

/** It gives the very same class where nothing changes, so that its date tells of real work. */
export function withDetails(
  schoolClass: SchoolClass,
  details: Partial<Pick<SchoolClass, 'name' | 'roster' | 'attachments' | 'behind'>>,
  now: Date,
): SchoolClass {
  const changed = { ...schoolClass, ...details };
  if (isSameData(changed, schoolClass)) return schoolClass;
  const { roster, formerRoster } = schoolClass;
  const isReplaced = roster !== null && !isSameData(roster, changed.roster);
  return {
    ...changed,
    formerRoster: isReplaced ? roster : formerRoster,
    changedAt: now.toISOString(),
  };
}

export function hasAssignment({ assignments }: SchoolClass, id: string): boolean {
  return assignments.some((one) => one.id === id);
}

/** Notes when an assignment's gradebook changed, and lists it if it is new to the class. */
export function withGradebookDated(
  schoolClass: SchoolClass,
  id: string,
  changedAt: string,
): SchoolClass {
  const { assignments, name } = schoolClass;
  if (hasAssignment(schoolClass, id)) {
    const dated = assignments.map((one) => (one.id === id ? { id, changedAt } : one));
    return { ...schoolClass, assignments: dated };
  }
  if (assignments.length >= CLASS_LIMITS.assignments) {
    throw new InputError(messages.full(name, CLASS_LIMITS.assignments));
  }
  return { ...schoolClass, assignments: [...assignments, { id, changedAt }] };
}

export function withoutGradebook(schoolClass: SchoolClass, id: string): SchoolClass {
  return { ...schoolClass, assignments: schoolClass.assignments.filter((one) => one.id !== id) };
}
