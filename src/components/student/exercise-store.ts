import { gradedAttempts, recordOf, type Version } from '../../lib/classroom/hand-in.ts';
import { versionsIn, withVersions } from '../../lib/classroom/in-progress/answering.ts';
import { draftName, type Exercise, type VariantKey } from '../../lib/exercises/exercise.ts';
import { COURSE_LANGUAGES } from '../../lib/languages/languages.ts';
import { isSame } from '../../lib/progress/earlier.ts';
import type { Progress, VariantProgress } from '../../lib/progress/progress.ts';
import { allWork, freshVariant } from '../../lib/progress/work.ts';
import type { Json } from '../../lib/trace/values.ts';
import type { Store } from '../common/store.ts';
import type { AssignmentStore } from './stored-progress.ts';

/**
 * One exercise of an assignment, in the form that an exercise's card reads and writes. It keeps no
 * copy, so every tab sees the same drafts and attempts. `spare` holds what is not handed in: hints
 * and practice.
 */
export function exerciseStore(
  store: AssignmentStore,
  spare: Store<Progress>,
  exercise: Exercise,
  own: VariantKey,
): Store<Progress> {
  const { id, kind } = exercise;
  const { seed, language } = own;
  const { starter } = exercise.variant(own);
  const ownName = draftName(kind, language);

  /** Without the language switch, "Earlier work" is the way to code in another language. */
  const hasSwitch = (): boolean =>
    !exercise.language && store.read().handIn.assignment.anyLanguage === true;

  function read(): Progress {
    const { handIn, scores } = store.read();
    const record = recordOf(handIn, id);
    const { answer, attempts: misses = 0, language: answeredIn = language } = record ?? {};
    const attempts = gradedAttempts(record);
    const drafts: Record<string, Json> = {};
    const earlier: VariantProgress[] = [];
    for (const version of versionsIn(handIn, exercise)) {
      const name = draftName(kind, version.language);
      // Their times are not kept. One below zero is not shown, and holds their order.
      const at = -1 - earlier.length;
      // A teacher's exercise has one editor, so code from before its language changed comes back there.
      const place = exercise.language ? ownName : name;
      if (name in drafts || (name !== ownName && !hasSwitch()))
        earlier.push({ ...freshVariant(seed, at), drafts: { [place]: version.answer } });
      else drafts[name] = version.answer;
    }
    if (isSame(drafts[ownName], starter)) delete drafts[ownName];

    const rest = spare.read();
    const score = scores[id] ?? 0;
    const hints = rest.exercises[id]?.work?.hints ?? 0;
    const work = { seed, drafts, hints, misses, passed: score === 1, at: 0 };
    const best =
      answer === undefined ? undefined : { seed, language: answeredIn, answer, score, at: 0 };
    return { ...rest, exercises: { ...rest.exercises, [id]: { work, earlier, attempts, best } } };
  }

  function versionsOf(progress: Progress): Version[] {
    const [{ drafts }, ...earlier] = allWork(progress, id);
    const { [ownName]: inHand = starter, ...inOtherLanguages } = drafts;
    const shown = { [ownName]: inHand };
    // With no switch, code in another language has just been brought back, and goes on screen.
    const latest = hasSwitch() ? [shown, inOtherLanguages] : [inOtherLanguages, shown];
    return [...latest, ...earlier.map((one) => one.drafts)]
      .flatMap((some) => Object.entries(some))
      .map(([name, answer]) => ({
        answer,
        language: COURSE_LANGUAGES.find((one) => one === name) ?? language,
      }));
  }

  return {
    read,
    update(change) {
      const before = read();
      const after = change(before);
      const versions = versionsOf(after);
      spare.update(() => after);
      if (isSame(versions, versionsOf(before))) return;
      store.update((current) => withVersions(current, exercise, versions, new Date()));
    },
    subscribe(listener) {
      const stops = [store.subscribe(listener), spare.subscribe(listener)];
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}
