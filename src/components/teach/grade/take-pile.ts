import type { Assignment } from '../../../lib/classroom/assignment.ts';
import { hasAssignment, type SchoolClass } from '../../../lib/classroom/class/school-class.ts';
import { type Share, shareOut } from '../../../lib/classroom/class/share-out.ts';
import type { SortedFiles } from '../../../lib/classroom/grading/sort-files.ts';
import type { Refusal } from '../../../lib/classroom/intake/input-files.ts';
import { type Batch, sortPile, titleOf } from '../../../lib/classroom/intake/pile.ts';
import type { Intake } from '../../../lib/classroom/intake/read-hand-ins.ts';
import { InputError, messageOf } from '../../../lib/common/input-error.ts';
import { changeClass, readClasses } from '../stored/classes.ts';
import { readGradebook } from '../stored/gradebooks.ts';
import type { Ask } from './choice.ts';
import { messages } from './messages.ts';
import {
  fill,
  knownAssignment,
  type Landed,
  offerToBring,
  settleAssignment,
  settleOffered,
} from './take-batch.ts';

/** Where files were dropped: on a class, a gradebook in a class or in none, or the Grade page. */
export interface DropSite {
  readonly classId: string | null;
  readonly assignmentId: string | null;
}

export interface LeftOut {
  readonly title: string;
  readonly count: number;
  /** Empty where it was the teacher's own choice. */
  readonly cause: string;
}

export interface Sorted {
  readonly landed: readonly (Landed & { readonly className: string })[];
  readonly leftOut: readonly LeftOut[];
  /** Those that no gradebook lists. */
  readonly refused: readonly Refusal[];
  readonly isRosterUnused: boolean;
}

const emptyBatch = (assignmentId: string): Batch => ({ assignmentId, found: [], refused: [] });

/**
 * On a class, every assignment is asked about. Elsewhere one hand-in for an assignment that is not
 * known here is a wrong file, and is refused in the gradebook at hand, as unreadable files are.
 */
async function batchesFor(
  intake: Intake,
  files: readonly Assignment[],
  { classId, assignmentId }: DropSite,
): Promise<{ batches: Batch[]; refused: readonly Refusal[] }> {
  const { batches, refused } = sortPile(intake);
  const [largest] = batches;
  const hostId =
    assignmentId ?? (classId || largest?.found.length < 2 ? null : largest?.assignmentId);
  if (!hostId) return { batches: [...batches], refused };
  const strays: Batch[] = [];
  for (const batch of batches) {
    const id = batch.assignmentId;
    if (id === hostId || batch.found.length > 1 || files.some((one) => one.id === id)) continue;
    if (!(await knownAssignment(id))) strays.push(batch);
  }
  const own = batches.find((batch) => batch.assignmentId === hostId);
  const others = batches.filter((batch) => batch !== own && !strays.includes(batch));
  const takesRefused = others.length === 0 && (own || files.length === 0);
  if (!own && strays.length === 0 && !takesRefused) return { batches: others, refused };
  const parts = [own ?? emptyBatch(hostId), ...strays];
  const host = {
    assignmentId: hostId,
    found: parts.flatMap(({ found }) => found),
    refused: [...parts.flatMap((part) => part.refused), ...(takesRefused ? refused : [])],
  };
  return { batches: [host, ...others], refused: takesRefused ? [] : refused };
}

/** Outside a class, a gradebook that is in none goes on taking its assignment's hand-ins. */
async function sharesOf(
  batch: Batch,
  classes: readonly SchoolClass[],
  { classId, assignmentId }: DropSite,
): Promise<Share[]> {
  const id = batch.assignmentId;
  const setTo = classes.filter((one) => hasAssignment(one, id));
  const hasLoose = classId === null && (await readGradebook({ classId, assignmentId: id }));
  if (hasLoose && (assignmentId === id || setTo.length === 0)) return [{ ...batch, classId }];
  if (batch.found.length > 0) return shareOut(batch, classes, classId);
  // An assignment's file or link, by itself, leads to the gradebooks that it already has.
  const homes = classId || hasLoose || setTo.length === 0 ? [classId] : setTo.map((one) => one.id);
  return homes.map((home) => ({ ...batch, classId: home }));
}

/** Sorts hand-ins into their assignments' gradebooks, and into the classes whose students made them. */
export async function takePile(
  { assignments: files, roster }: SortedFiles,
  intake: Intake,
  site: DropSite,
  ask: Ask,
): Promise<Sorted> {
  const { batches, refused } = await batchesFor(intake, files, site);
  if (batches.length + files.length === 0 && !(roster && site.classId)) {
    throw new InputError(messages.opening.nothingToGrade(refused, roster !== undefined));
  }
  if (roster && site.classId) await changeClass(site.classId, () => ({ roster }));
  const classes = await readClasses();
  // The only assignment file is taken to be meant for the only batch, whatever its id.
  const isPair = batches.length === 1 && files.length === 1;
  const unanswered = isPair
    ? []
    : files.filter(({ id }) => !batches.some(({ assignmentId }) => assignmentId === id));
  const all = [...batches, ...unanswered.map(({ id }) => emptyBatch(id))];
  const landed: Sorted['landed'][number][] = [];
  const leftOut: LeftOut[] = [];

  for (const batch of all) {
    const own = isPair ? files[0] : files.find(({ id }) => id === batch.assignmentId);
    const title = own?.title ?? titleOf(batch);
    let count = batch.found.length;
    try {
      const settled =
        own && intake.found.length === 0
          ? await settleOffered(own, ask)
          : await settleAssignment(batch, own, all.length > 1, ask);
      if (!settled) {
        leftOut.push({ title, count, cause: '' });
        continue;
      }
      const assignmentId = settled.assignment.id;
      for (const share of await sharesOf({ ...batch, assignmentId }, classes, site)) {
        const { classId } = share;
        if (await offerToBring(share, ask)) {
          const done = await fill(classId, settled, share, classId ? undefined : roster);
          landed.push({ ...done, className: classes.find(({ id }) => id === classId)?.name ?? '' });
        } else leftOut.push({ title, count: share.found.length, cause: '' });
        count -= share.found.length;
      }
    } catch (error) {
      // One assignment that cannot be opened must not cost the rest of the pile.
      if (all.length === 1) throw error;
      leftOut.push({ title, count, cause: messageOf(error) });
    }
  }
  const isRosterUnused =
    roster !== undefined && !site.classId && landed.some(({ place }) => place.classId);
  return { landed, leftOut, refused, isRosterUnused };
}
