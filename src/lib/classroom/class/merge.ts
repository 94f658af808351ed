import type { Gradebook } from '../grading/gradebook.ts';
import { overruling } from './in-class.ts';
import { messages } from './messages.ts';
import {
  CLASS_LIMITS,
  isSameData,
  newClass,
  type SchoolClass,
  type WholeClass,
  withGradebookDated,
} from './school-class.ts';

// A class's file may be older than the class in this browser, or newer, or each in part. What only
// one of them has is kept, and the teacher chooses wherever they differ.

export interface Side {
  readonly schoolClass: SchoolClass;
  /** Null where the difference is in what the gradebooks share. */
  readonly gradebook: Gradebook | null;
  readonly changedAt: string;
}

export interface Conflict {
  /** An assignment's id, or `DETAILS`. */
  readonly part: string;
  readonly here: Side;
  readonly file: Side;
  readonly isFileNewer: boolean;
}

/** The name, the roster, who is who and the rule for falling behind. No assignment has this id. */
export const DETAILS = '';

const gradebookIn = ({ gradebooks }: WholeClass, id: string): Gradebook | null =>
  gradebooks.find(({ assignment }) => assignment.id === id) ?? null;

function sideOf(whole: WholeClass, part: string): Side {
  const { schoolClass } = whole;
  const { changedAt } = schoolClass.assignments.find(({ id }) => id === part) ?? schoolClass;
  return { schoolClass, gradebook: gradebookIn(whole, part), changedAt };
}

function contentsOf({ gradebook, schoolClass }: Side): unknown {
  const { name, roster, attachments, behind } = schoolClass;
  return gradebook ?? { name, roster, attachments, behind };
}

export function conflictsBetween(stored: WholeClass, offered: WholeClass): Conflict[] {
  const inBoth = offered.gradebooks
    .map(({ assignment }) => assignment.id)
    .filter((id) => gradebookIn(stored, id));
  return [DETAILS, ...inBoth].flatMap((part) => {
    const [here, file] = [sideOf(stored, part), sideOf(offered, part)];
    if (isSameData(contentsOf(here), contentsOf(file))) return [];
    const isFileNewer = Date.parse(file.changedAt) > Date.parse(here.changedAt);
    return { part, here, file, isFileNewer };
  });
}

/** The class once the file is opened, and the gradebooks that it takes from the file. */
export function mergedWith(
  stored: WholeClass,
  offered: WholeClass,
  chosen: ReadonlySet<string>,
): { readonly schoolClass: SchoolClass; readonly taken: readonly Gradebook[] } {
  const taken = offered.gradebooks.filter(
    ({ assignment: { id } }) => chosen.has(id) || !gradebookIn(stored, id),
  );
  const staying = stored.gradebooks.filter(
    (one) =>
      !chosen.has(one.assignment.id) && !isSameData(one, gradebookIn(offered, one.assignment.id)),
  );
  const [details, other, fromOther] = chosen.has(DETAILS)
    ? [offered.schoolClass, stored.schoolClass, staying]
    : [stored.schoolClass, offered.schoolClass, taken];
  const { roster, formerRoster, assignments } = stored.schoolClass;
  const merged: SchoolClass = {
    ...details,
    // A gradebook from the other side needs that side's word on who is who.
    attachments: overruling(details.attachments, fromOther.length > 0 ? other.attachments : []),
    formerRoster: isSameData(roster, details.roster) ? formerRoster : roster,
    assignments,
  };
  const schoolClass = taken.reduce(
    (dated, { assignment: { id } }) => withGradebookDated(dated, id, sideOf(offered, id).changedAt),
    merged,
  );
  return { schoolClass, taken };
}

/** The same class under another id and name, to stand beside the one that is here. */
export function asCopy({ schoolClass, gradebooks }: WholeClass, now: Date): WholeClass {
  const room = CLASS_LIMITS.name - messages.copyName('').length;
  const { id, name } = newClass(messages.copyName(schoolClass.name.slice(0, room)), now);
  return { schoolClass: { ...schoolClass, id, name }, gradebooks };
}
