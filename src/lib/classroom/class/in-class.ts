import type { Attachment } from '../grading/decisions.ts';
import type { Gradebook } from '../grading/gradebook.ts';
import { matchSubmissions } from '../grading/match.ts';
import type { Person } from '../grading/people.ts';
import { tableOf } from '../grading/table.ts';
import { ROSTER_LIMITS, type Roster } from '../roster/roster.ts';
import { isSameData, type SchoolClass, withDetails, withGradebookDated } from './school-class.ts';

// A class keeps the roster and the answers to "Whose is this hand-in?" once, so no gradebook can
// fall out of step. They are put into a gradebook when it is read, and taken out when it changes.

/** A class, and one of its gradebooks as the class keeps it. */
export interface Kept {
  readonly schoolClass: SchoolClass;
  readonly gradebook: Gradebook;
}

function withAttachments(gradebook: Gradebook, attachments: readonly Attachment[]): Gradebook {
  return { ...gradebook, decisions: { ...gradebook.decisions, attachments } };
}

/** Those of `others` that `first` has no word on, and then `first`. */
export function overruling(
  first: readonly Attachment[],
  others: readonly Attachment[],
): Attachment[] {
  const decided = new Set(first.map(({ claim }) => claim));
  return [...others.filter(({ claim }) => !decided.has(claim)), ...first];
}

/**
 * Those that say who a student is. Work moved from a sure match, or given to someone other than
 * the platform's sender, is a ruling on that work alone, and must not move the rest of a term's.
 */
function aboutWhoIsWho(gradebook: Gradebook, attachments: readonly Attachment[]): Attachment[] {
  if (attachments.length === 0) return [];
  const { claims, directory } = matchSubmissions(withAttachments(gradebook, []));
  const byKey = new Map(claims.map((claim) => [claim.key, claim]));
  return attachments.filter((attachment) => {
    const claim = byKey.get(attachment.claim);
    if (claim?.doubt !== 'other-sender') return Boolean(claim?.doubt);
    const senders = directory.whoSent(claim.submissions[0].sender);
    return (
      attachment.as === 'student' && senders.some(({ keys }) => keys.includes(attachment.student))
    );
  });
}

/** A gradebook as the teacher sees it. The class's word is used only where there is a doubt. */
export function inClass({ schoolClass, gradebook }: Kept): Gradebook {
  const withRoster = { ...gradebook, roster: schoolClass.roster };
  const shared = aboutWhoIsWho(withRoster, schoolClass.attachments);
  return withAttachments(withRoster, overruling(gradebook.decisions.attachments, shared));
}

/** Changes a gradebook as the teacher sees it, and hands the class its part of the change. */
export function changedInClass(
  kept: Kept,
  change: (gradebook: Gradebook) => Gradebook,
  now: Date,
): Kept {
  const before = inClass(kept);
  const after = change(before);
  const [had, has] = [before, after].map(({ decisions }) => decisions.attachments);
  const own = kept.gradebook.decisions.attachments;
  const added = has.filter((one) => !had.some((old) => isSameData(old, one)));
  const shared = aboutWhoIsWho(after, added);
  const isUndone = (one: Attachment): boolean =>
    had.includes(one) && !has.some(({ claim }) => claim === one.claim);
  const attachments = overruling(
    shared,
    kept.schoolClass.attachments.filter((one) => !isUndone(one)),
  );
  const ownNow = overruling(added, own).filter((one) => !isUndone(one) && !shared.includes(one));
  const gradebook = withAttachments({ ...after, roster: null }, ownNow);
  const schoolClass = withDetails(kept.schoolClass, { roster: after.roster, attachments }, now);
  if (isSameData(gradebook, kept.gradebook)) return { schoolClass, gradebook: kept.gradebook };
  const { id } = gradebook.assignment;
  return { schoolClass: withGradebookDated(schoolClass, id, now.toISOString()), gradebook };
}

/** A later export of the same platform has columns for the assignments set since. */
function withColumnsOf(roster: Roster, other: Roster | null): Roster {
  const known = roster.gradeColumns ?? [];
  const more = (other?.gradeColumns ?? []).filter(
    ({ heading }) => !known.some((column) => column.heading === heading),
  );
  if (more.length === 0 || !isSameData(roster.students, other?.students)) return roster;
  return { ...roster, gradeColumns: [...known, ...more].slice(0, ROSTER_LIMITS.gradeColumns) };
}

/** Takes in a gradebook with all its marks and decisions. A class with no roster takes its one. */
export function joined(schoolClass: SchoolClass, joining: Gradebook, now: Date): Kept {
  const roster = schoolClass.roster
    ? withColumnsOf(schoolClass.roster, joining.roster)
    : joining.roster;
  const own = joining.decisions.attachments;
  const shared = aboutWhoIsWho({ ...joining, roster }, own).filter((one) =>
    schoolClass.attachments.every((other) => other.claim !== one.claim || isSameData(other, one)),
  );
  const attachments = overruling(schoolClass.attachments, shared);
  const taking = withDetails(schoolClass, { roster, attachments }, now);
  return {
    schoolClass: withGradebookDated(taking, joining.assignment.id, now.toISOString()),
    gradebook: withAttachments(
      { ...joining, roster: null },
      own.filter((one) => !shared.includes(one)),
    ),
  };
}

/** The students with work or a ruling in a gradebook whom the class's roster would not find. */
export function lostByJoining(schoolClass: SchoolClass, joining: Gradebook): Person[] {
  const after = tableOf(inClass(joined(schoolClass, joining, new Date())));
  if (!after.gradebook.roster) return [];
  const found = new Set(after.rows.flatMap(({ person, keys }) => (person.entry ? keys : [])));
  return tableOf(joining)
    .rows.filter(({ flags, total }) => total !== null || !flags.includes('missing'))
    .filter(
      ({ flags, keys }) => !flags.includes('unmatched') && !keys.some((key) => found.has(key)),
    )
    .map(({ person }) => person);
}
