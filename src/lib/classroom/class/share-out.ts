import { saidBy } from '../grading/match.ts';
import { directoryOf, indexBy } from '../grading/people.ts';
import type { Batch } from '../intake/pile.ts';
import type { FoundHandIn } from '../intake/read-hand-ins.ts';
import { namesAgree } from '../roster/names.ts';
import { hasAssignment, type SchoolClass } from './school-class.ts';

/** The part of an assignment's hand-ins that goes to one class, or with null to none. */
export interface Share extends Batch {
  readonly classId: string | null;
}

/** The hand-ins that bear the id and name of a class's student, or that it has ruled on. */
function knownTo({ roster, attachments }: SchoolClass, { found }: Batch): Set<FoundHandIn> {
  const directory = directoryOf(roster, []);
  const ruledOn = new Set(attachments.flatMap(({ claim, as }) => (as === 'ignored' ? [] : claim)));
  return new Set(
    found.filter(
      ({ handIn: { student } }) =>
        ruledOn.has(saidBy(student)) ||
        directory.withId(student.id).some(({ name }) => namesAgree(name, student.name)) ||
        directory.withName(student.name).some(({ id }) => id === ''),
    ),
  );
}

/**
 * Shares one assignment's hand-ins among classes, by their rosters. What no other class surely owns
 * goes to the class that it was dropped on, or else to the class that owns the most.
 */
export function shareOut(
  batch: Batch,
  classes: readonly SchoolClass[],
  droppedOn: string | null,
): Share[] {
  const { assignmentId, found, refused } = batch;
  const isSet = (one: SchoolClass): boolean => hasAssignment(one, assignmentId);
  const owners = classes
    .map((schoolClass) => ({ schoolClass, known: knownTo(schoolClass, batch) }))
    .sort(
      (a, b) =>
        Number(isSet(b.schoolClass) && b.known.size > 0) -
          Number(isSet(a.schoolClass) && a.known.size > 0) || b.known.size - a.known.size,
    );
  const owned = found.filter((one) => owners.some(({ known }) => known.has(one)));
  const home = droppedOn
    ? owners.find(({ schoolClass }) => schoolClass.id === droppedOn)
    : owners.find(() => owned.length * 2 > found.length);
  if (!home?.schoolClass.roster) return [{ ...batch, classId: droppedOn }];

  const ownerOf = (one: FoundHandIn): SchoolClass =>
    ([home, ...owners].find(({ known }) => known.has(one)) ?? home).schoolClass;
  const claimed = indexBy(found, (one) => [ownerOf(one)]);
  // One student who has changed class must not set the assignment to all of their old one.
  const takes = (owner: SchoolClass): boolean => isSet(owner) || claimed(owner).length > 1;
  const given = indexBy(found, (one) => [takes(ownerOf(one)) ? ownerOf(one) : home.schoolClass]);
  return [...new Set([home, ...owners])]
    .filter(({ schoolClass }) => given(schoolClass).length > 0)
    .map(({ schoolClass }, index) => ({
      assignmentId,
      classId: schoolClass.id,
      found: given(schoolClass),
      refused: index === 0 ? refused : [],
    }));
}
