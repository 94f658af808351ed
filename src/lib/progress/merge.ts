import { newestFirst } from './earlier.ts';
import { earlierEdits, withEdit } from './edits.ts';
import type { Progress } from './progress.ts';
import { better, withExercise } from './record.ts';
import { allWork, hasDrafts, joinWork, withWork } from './work.ts';

function byAge<T extends { readonly at: number }>(a?: T, b?: T): (T | undefined)[] {
  return newestFirst([a, b].filter((each) => each !== undefined));
}

function mergeExercise(ours: Progress, theirs: Progress, id: string): Progress {
  const their = theirs.exercises[id];
  const scored = withExercise(ours, id, (our) => ({
    attempts: Math.max(our.attempts, their.attempts),
    first: byAge(our.first, their.first).at(-1),
    best: better(our.best, their.best),
  }));
  const [newer, older] = byAge(allWork(ours, id).at(0), allWork(theirs, id).at(0));
  if (!newer) return scored;
  // Taking a hint, or looking at another variant, does not push an answer off the screen.
  const [shown, other] =
    older && hasDrafts(older) && !hasDrafts(newer) ? [older, newer] : [newer, older];
  return withWork(scored, id, joinWork(shown, other), allWork(theirs, id));
}

function mergeListing(ours: Progress, theirs: Progress, name: string): Progress {
  const [newer = null, older] = byAge(ours.edits[name], theirs.edits[name]);
  return withEdit(ours, name, newer, [...(older ? [older] : []), ...earlierEdits(theirs, name)]);
}

/** Keeps each exercise's best and first attempts, and every draft, with the newest on screen. */
export function mergeProgress(ours: Progress, theirs: Progress): Progress {
  let merged = ours;
  for (const id of Object.keys(theirs.exercises)) merged = mergeExercise(merged, theirs, id);
  for (const name of Object.keys({ ...theirs.edits, ...theirs.earlierEdits })) {
    merged = mergeListing(merged, theirs, name);
  }
  return { ...merged, lastLesson: byAge(ours.lastLesson, theirs.lastLesson)[0] };
}
