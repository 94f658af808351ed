import { recordOf } from '../hand-in.ts';
import { ownItemOf } from '../own-items.ts';
import { versionsIn, withVerdict } from './answering.ts';
import type { AssignmentProgress } from './progress.ts';

/** Saves each written answer as it has been typed. It has no check to wait for, and only answers are graded. */
export function withWrittenSaved(progress: AssignmentProgress, now: Date): AssignmentProgress {
  const { assignment } = progress.handIn;
  return assignment.exercises.reduce((saved, { id }) => {
    const item = ownItemOf(assignment, id)?.item;
    const draft = recordOf(saved.handIn, id)?.draft;
    if (item?.kind !== 'written' || typeof draft !== 'string') return saved;
    if (['', item.starter.trim()].includes(draft.trim())) return saved;
    const asked = { id, kind: item.kind };
    return withVerdict(saved, asked, versionsIn(saved.handIn, asked)[0], { score: 0 }, now);
  }, progress);
}
