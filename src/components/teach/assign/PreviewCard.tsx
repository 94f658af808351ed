import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Draft, settingsOf } from '../../../lib/classroom/assign/draft.ts';
import { messageOf } from '../../../lib/common/input-error.ts';
import type { VariantKey } from '../../../lib/exercises/exercise.ts';
import { emptyProgress } from '../../../lib/progress/progress.ts';
import { memoryStore } from '../../common/store.ts';
import { ExerciseCard, type ExerciseCardProps } from '../../exercises/ExerciseCard.tsx';

type PreviewCardProps = Pick<ExerciseCardProps, 'exercise' | 'Widget'> &
  Pick<VariantKey, 'seed' | 'language' | 'answers'> & { draft: Draft };

/** The student's own card, with its answers kept only while it is on screen. */
export function PreviewCard({
  draft,
  seed,
  language,
  answers,
  ...card
}: PreviewCardProps): JSX.Element {
  const store = useMemo(() => memoryStore(emptyProgress), []);
  let own: VariantKey;
  try {
    own = { seed, language, answers, settings: settingsOf(draft) };
  } catch (error) {
    return (
      <p class="notice is-illegal" role="alert">
        {messageOf(error)}
      </p>
    );
  }
  const assigned = { own, graded: draft.mode === 'graded', onAttempt() {} };
  return <ExerciseCard {...card} session={{ store, assigned }} />;
}
