import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { anotherSeed } from '../../lib/exercises/another-seed.ts';
import {
  BOOK_SEED,
  draftName,
  type Exercise,
  type Variant,
  type Verdict,
} from '../../lib/exercises/exercise.ts';
import type { CourseLanguage } from '../../lib/languages/languages.ts';
import {
  withAnswer,
  withoutAnswer,
  withRestored,
  withStanding,
  withVariant,
} from '../../lib/progress/answering.ts';
import type { ExerciseProgress, Progress, VariantProgress } from '../../lib/progress/progress.ts';
import { withAttempt, withCredit } from '../../lib/progress/record.ts';
import { freshVariant, hasDrafts } from '../../lib/progress/work.ts';
import type { Json } from '../../lib/trace/values.ts';
import { useLanguage } from '../language/use-language.ts';
import type { ExerciseSession } from './session.ts';

export interface ExerciseState {
  readonly variant: Variant;
  readonly answer: Json;
  readonly work: VariantProgress;
  readonly stored?: ExerciseProgress;
  /** What the learner can go back to, the newest first. */
  readonly earlier: readonly VariantProgress[];
  /** The last answer to this variant that was replaced, while nothing stands in its place. */
  readonly discarded?: VariantProgress;
  /** Beside an assigned variant, on one that does not count. */
  readonly isPractising: boolean;
  /** On another variant than the book's, or than the one that was assigned. */
  readonly isAway: boolean;
  variantOf(seed: string, language: CourseLanguage): Variant;
  setAnswer(answer: Json): void;
  startAgain(): void;
  restore(earlier: VariantProgress): void;
  takeHint(): void;
  record(answer: Json, verdict: Verdict): void;
  tryAnother(): void;
  goBack(): void;
}

/** A variant with nothing written is worth listing only where nothing else leads to it. */
function worthListing(earlier: readonly VariantProgress[]): VariantProgress[] {
  const reached = new Set([BOOK_SEED, ...earlier.filter(hasDrafts).map(({ seed }) => seed)]);
  return earlier.filter((work) => hasDrafts(work) || !reached.has(work.seed));
}

/** The variant on screen and the learner's work on it, kept in their store. */
export function useExercise(
  exercise: Exercise,
  session?: ExerciseSession,
  builtIn?: CourseLanguage,
): ExerciseState {
  const readersLanguage = useLanguage(builtIn);
  const [isPractising, setPractising] = useState(false);
  const [, redraw] = useState({});
  useLayoutEffect(() => session?.store.subscribe(() => redraw({})), [session?.store]);

  const assigned = isPractising ? undefined : session?.assigned;
  const own = assigned?.own;
  const spareId = `${exercise.id} practice`;
  const id = isPractising ? spareId : exercise.id;

  const stored = session?.store.read().exercises[id];
  const isMine = ({ seed }: VariantProgress): boolean => !own || seed === own.seed;
  const work =
    stored?.work && isMine(stored.work) ? stored.work : freshVariant(own?.seed ?? BOOK_SEED, 0);
  const earlier = worthListing(stored?.earlier ?? []).filter(isMine);
  const { seed } = work;
  const { language = readersLanguage, settings, answers } = session?.assigned?.own ?? {};
  const variantOf: ExerciseState['variantOf'] = (seed, language) =>
    exercise.variant({ seed, language, settings, answers });
  const variant = useMemo(
    () => variantOf(seed, language),
    [exercise, seed, language, JSON.stringify([settings, answers])],
  );
  const name = draftName(exercise.kind, language);
  const key = { id, seed, name };
  const draft: Json | undefined = work.drafts[name];
  // An action that has waited for its check is kept by a callback from an earlier drawing.
  const seen = useRef<Json | undefined>(draft);
  seen.current = draft;

  function update(change: (progress: Progress, at: number) => Progress): void {
    session?.store.update((progress) => change(progress, Date.now()));
  }
  const count = (changes: Parameters<typeof withStanding>[2]): void =>
    update((progress, at) => withStanding(progress, key, changes, at));

  return {
    variant,
    work,
    stored,
    earlier,
    isPractising,
    isAway: session?.assigned ? isPractising : seed !== BOOK_SEED,
    answer: draft ?? variant.starter,
    discarded:
      draft === undefined
        ? earlier.find((each) => each.seed === seed && name in each.drafts)
        : undefined,
    variantOf,
    setAnswer(typed) {
      update((progress, at) => withAnswer(progress, key, { seen: seen.current, typed, at }));
      seen.current = typed;
    },
    startAgain() {
      update((progress, at) => withoutAnswer(progress, key, at));
    },
    restore(chosen) {
      update((progress, at) => withRestored(progress, id, chosen, at));
    },
    takeHint: () => count(({ hints }) => ({ hints: Math.min(hints + 1, variant.hints.length) })),
    record(answer, verdict) {
      const { score, misconception, unfinished } = verdict;
      if (unfinished && score === 0) return;
      const keep = unfinished ? withCredit : withAttempt;
      update((progress, at) =>
        keep(progress, id, { seed, language, answer, score, misconception, at }),
      );
      if (score === 1) count(() => ({ passed: true }));
      else if (!unfinished) count(({ misses }) => ({ misses: misses + 1 }));
      assigned?.onAttempt(answer, verdict);
    },
    tryAnother() {
      const next = anotherSeed((seed) => variantOf(seed, language), session?.assigned?.own.seed);
      update((progress, at) => withVariant(progress, session?.assigned ? spareId : id, next, at));
      setPractising(session?.assigned !== undefined);
    },
    goBack() {
      if (session?.assigned) setPractising(false);
      else update((progress, at) => withVariant(progress, id, BOOK_SEED, at));
    },
  };
}
