import type { Attempt, ExerciseProgress, Progress, Work } from './progress.ts';

const untouched: ExerciseProgress = { attempts: 0 };

function change(
  progress: Progress,
  id: string,
  changes: (old: ExerciseProgress) => Partial<ExerciseProgress>,
): Progress {
  const old = progress.exercises[id] ?? untouched;
  return { ...progress, exercises: { ...progress.exercises, [id]: { ...old, ...changes(old) } } };
}

/** More practice never lowers a score, and of two equal scores the earlier stands. */
function better(a: Attempt | undefined, b: Attempt | undefined): Attempt | undefined {
  if (!a || !b) return a ?? b;
  if (a.score !== b.score) return a.score > b.score ? a : b;
  return a.at <= b.at ? a : b;
}

function earlier<T extends { readonly at: number }>(a?: T, b?: T): T | undefined {
  return a && b ? (a.at <= b.at ? a : b) : (a ?? b);
}

function later<T extends { readonly at: number }>(a?: T, b?: T): T | undefined {
  return a && b ? (a.at >= b.at ? a : b) : (a ?? b);
}

export function withWork(progress: Progress, id: string, work: Work): Progress {
  return change(progress, id, () => ({ work }));
}

export function withAttempt(progress: Progress, id: string, attempt: Attempt): Progress {
  return change(progress, id, (old) => ({
    attempts: old.attempts + 1,
    first: old.first ?? attempt,
    best: better(old.best, attempt),
  }));
}

/** Credit for work that is right so far, without counting it as an attempt. */
export function withCredit(progress: Progress, id: string, attempt: Attempt): Progress {
  return change(progress, id, (old) => ({ best: better(old.best, attempt) }));
}

/** Keeps the best and the first of each exercise, and the newer of everything else. */
export function mergeProgress(ours: Progress, theirs: Progress): Progress {
  let merged = ours;
  for (const [id, their] of Object.entries(theirs.exercises)) {
    merged = change(merged, id, (our) => ({
      work: later(our.work, their.work),
      attempts: Math.max(our.attempts, their.attempts),
      first: earlier(our.first, their.first),
      best: better(our.best, their.best),
    }));
  }
  const newerEdits = Object.entries(theirs.edits).filter(
    ([name, edit]) => later(ours.edits[name], edit) === edit,
  );
  return {
    ...merged,
    edits: { ...ours.edits, ...Object.fromEntries(newerEdits) },
    lastLesson: later(ours.lastLesson, theirs.lastLesson),
  };
}
