import type { Progress, VariantProgress } from './progress.ts';
import { withExercise } from './record.ts';
import { replaces, type Typing } from './typing.ts';
import { allWork, freshVariant, joinWork, withWork } from './work.ts';

/** One answer's place: an exercise, its variant, and the draft's name there. */
export interface DraftKey {
  readonly id: string;
  readonly seed: string;
  readonly name: string;
}

function latestOn(progress: Progress, id: string, seed: string, at: number): VariantProgress {
  return allWork(progress, id).find((work) => work.seed === seed) ?? freshVariant(seed, at);
}

/** Goes to a variant: a new one, or an earlier one as it was left. */
export function withVariant(progress: Progress, id: string, seed: string, at: number): Progress {
  return withWork(progress, id, { ...latestOn(progress, id, seed, at), at });
}

export function withRestored(
  progress: Progress,
  id: string,
  earlier: VariantProgress,
  at: number,
): Progress {
  const latest = latestOn(progress, id, earlier.seed, at);
  return withWork(progress, id, { ...joinWork(earlier, latest), at });
}

export function withoutAnswer(progress: Progress, key: DraftKey, at: number): Progress {
  const latest = latestOn(progress, key.id, key.seed, at);
  const { [key.name]: _replaced, ...drafts } = latest.drafts;
  return withWork(progress, key.id, { ...latest, drafts, at });
}

export function withAnswer(progress: Progress, key: DraftKey, typing: Typing): Progress {
  const { id, seed, name } = key;
  const { typed, at } = typing;
  const latest = latestOn(progress, id, seed, at);
  const work = { ...latest, drafts: { ...latest.drafts, [name]: typed }, at };
  const isOnScreen = latest === progress.exercises[id]?.work;
  if (!isOnScreen || replaces(typing, latest.drafts[name])) return withWork(progress, id, work);
  return withExercise(progress, id, () => ({ work }));
}

type Standing = Pick<VariantProgress, 'hints' | 'misses' | 'passed'>;

/** Counts a hint, a miss or a pass. None of them makes a draft any newer. */
export function withStanding(
  progress: Progress,
  { id, seed }: Omit<DraftKey, 'name'>,
  changes: (old: Standing) => Partial<Standing>,
  at: number,
): Progress {
  const work = progress.exercises[id]?.work ?? freshVariant(seed, at);
  // A slow check may end after "Try another", here or in another tab.
  if (work.seed !== seed) return progress;
  return withExercise(progress, id, () => ({ work: { ...work, ...changes(work) } }));
}
