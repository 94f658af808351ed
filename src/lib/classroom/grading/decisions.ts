import * as v from 'valibot';
import { instant, numberFrom, textUpTo } from '../schema-parts.ts';

/** Stands for the whole grade where an exercise's id would be. */
export const TOTAL = 'total';
export const MAX_COMMENT = 2000;
export const MAX_OVERRIDE = 1_000_000;

export interface Override {
  /** An exercise's id, or `TOTAL`. */
  readonly of: string;
  /** Null leaves the score as it was checked, and only comments on it. */
  readonly points: number | null;
  /** What `points` were out of, once an edit has changed that. They keep their share. */
  readonly outOf?: number;
  readonly comment: string;
  /** For a written answer, the `answerKey` of the one that the teacher read. */
  readonly answer?: string;
}

export interface StudentDecisions {
  /** Any one of the student's ids, so that the decision finds them with or without a roster. */
  readonly student: string;
  readonly excused: boolean;
  readonly extension: string | null;
  readonly overrides: readonly Override[];
}

/** The teacher's word on whose some hand-ins are. */
export type Attachment = { readonly claim: string } & (
  | { readonly as: 'student'; readonly student: string }
  | { readonly as: 'separate' | 'ignored' }
);

/** Where the teacher says that the grades go. The roster and the assignment give the rest. */
export interface ExportChoice {
  /** The heading of one of the roster's columns; empty for none of them. */
  readonly heading?: string;
  readonly outOf?: number;
}

/** All that the teacher has decided. None of it refers to a file, so it survives any import. */
export interface Decisions {
  readonly count: 'latest' | 'best';
  /** A share of the points earned. */
  readonly latePenalty: { readonly percent: number; readonly per: 'day' | 'hand-in' };
  readonly missingIsZero: boolean;
  readonly voided: readonly string[];
  readonly students: readonly StudentDecisions[];
  readonly attachments: readonly Attachment[];
  readonly exportAs?: ExportChoice;
}

export const NO_DECISIONS: Decisions = {
  count: 'latest',
  latePenalty: { percent: 0, per: 'day' },
  missingIsZero: false,
  voided: [],
  students: [],
  attachments: [],
};

export const attachmentSchema: v.GenericSchema<unknown, Attachment> = v.variant('as', [
  v.object({ claim: v.string(), as: v.literal('student'), student: v.string() }),
  v.object({ claim: v.string(), as: v.picklist(['separate', 'ignored']) }),
]);

export const decisionsSchema: v.GenericSchema<unknown, Decisions> = v.object({
  count: v.picklist(['latest', 'best']),
  latePenalty: v.object({ percent: numberFrom(0, 100), per: v.picklist(['day', 'hand-in']) }),
  missingIsZero: v.boolean(),
  voided: v.array(v.string()),
  students: v.array(
    v.object({
      student: v.string(),
      excused: v.boolean(),
      extension: v.nullable(instant),
      overrides: v.array(
        v.object({
          of: v.string(),
          points: v.nullable(numberFrom(0, MAX_OVERRIDE)),
          outOf: v.optional(numberFrom(0, MAX_OVERRIDE)),
          comment: textUpTo(MAX_COMMENT),
          answer: v.optional(textUpTo(20)),
        }),
      ),
    }),
  ),
  attachments: v.array(attachmentSchema),
  exportAs: v.optional(
    v.object({ heading: v.optional(v.string()), outOf: v.optional(numberFrom(0, MAX_OVERRIDE)) }),
  ),
});

/** What was decided under any of a student's keys, as one record under the first of them. */
export function decisionsAbout({ students }: Decisions, keys: readonly string[]): StudentDecisions {
  const found = students.filter(({ student }) => keys.includes(student));
  const overrides = new Map(found.flatMap((one) => one.overrides).map((one) => [one.of, one]));
  return {
    student: keys[0],
    excused: found.some(({ excused }) => excused),
    extension: found.findLast(({ extension }) => extension)?.extension ?? null,
    overrides: [...overrides.values()],
  };
}

export function decideAbout(
  decisions: Decisions,
  keys: readonly string[],
  change: Partial<Omit<StudentDecisions, 'student'>>,
): Decisions {
  const others = decisions.students.filter(({ student }) => !keys.includes(student));
  return { ...decisions, students: [...others, { ...decisionsAbout(decisions, keys), ...change }] };
}

/** An override with neither points nor a comment removes the one that was there. */
export function withOverride(
  decisions: Decisions,
  keys: readonly string[],
  override: Override,
): Decisions {
  const others = decisionsAbout(decisions, keys).overrides.filter(({ of }) => of !== override.of);
  const isEmpty = override.points === null && override.comment === '';
  return decideAbout(decisions, keys, { overrides: isEmpty ? others : [...others, override] });
}

export function withVoid(decisions: Decisions, exerciseId: string, isVoid: boolean): Decisions {
  const others = decisions.voided.filter((id) => id !== exerciseId);
  return { ...decisions, voided: isVoid ? [...others, exerciseId] : others };
}

export function withoutAttachment(decisions: Decisions, claim: string): Decisions {
  return { ...decisions, attachments: decisions.attachments.filter((one) => one.claim !== claim) };
}

export function withAttachment(decisions: Decisions, attachment: Attachment): Decisions {
  const { attachments } = withoutAttachment(decisions, attachment.claim);
  return { ...decisions, attachments: [...attachments, attachment] };
}
