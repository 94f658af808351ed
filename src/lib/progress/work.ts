import { isSame, newestFirst } from './earlier.ts';
import type { Progress, VariantProgress } from './progress.ts';
import { withExercise } from './record.ts';

export function freshVariant(seed: string, at: number): VariantProgress {
  return { seed, drafts: {}, hints: 0, misses: 0, passed: false, at };
}

export function hasDrafts(work: VariantProgress): boolean {
  return Object.keys(work.drafts).length > 0;
}

/** The work on screen, and then the earlier work. */
export function allWork(progress: Progress, id: string): VariantProgress[] {
  const { work, earlier = [] } = progress.exercises[id] ?? {};
  return work ? [work, ...earlier] : [...earlier];
}

/** `work`, with what only `other` has of the same variant. */
export function joinWork(work: VariantProgress, other?: VariantProgress): VariantProgress {
  if (other?.seed !== work.seed) return work;
  return {
    ...work,
    drafts: { ...other.drafts, ...work.drafts },
    hints: Math.max(work.hints, other.hints),
    misses: Math.max(work.misses, other.misses),
    passed: work.passed || other.passed,
  };
}

/** Every variant and every draft of `others` that `shown` lacks, each once. */
function notShown(shown: VariantProgress, others: readonly VariantProgress[]): VariantProgress[] {
  const kept = [shown];
  for (const other of newestFirst(others)) {
    const alike = kept.filter(({ seed }) => seed === other.seed);
    const drafts = Object.entries(other.drafts).filter(
      ([name, answer]) => !alike.some((each) => isSame(each.drafts[name], answer)),
    );
    if (drafts.length > 0 || alike.length === 0) {
      kept.push({ ...other, drafts: Object.fromEntries(drafts) });
    }
  }
  return kept.slice(1);
}

/** Puts work on screen. The work that was there becomes earlier work, and so do `others`. */
export function withWork(
  progress: Progress,
  id: string,
  work: VariantProgress,
  others: readonly VariantProgress[] = [],
): Progress {
  const earlier = notShown(work, [...allWork(progress, id), ...others]);
  return withExercise(progress, id, () => ({
    work,
    earlier: earlier.length > 0 ? earlier : undefined,
  }));
}
