import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Draft } from '../../../lib/classroom/assign/draft.ts';
import { isOwnId } from '../../../lib/problems/lesson.ts';
import { LoadStatus } from '../../common/LoadStatus.tsx';
import { Modal } from '../../common/Modal.tsx';
import { useLazy } from '../../common/use-lazy.ts';
import { loadWidget } from '../../exercises/widgets/widget.ts';
import { factsOf, type OfferedExercise } from './ExerciseRow.tsx';
import { LanguageRadios } from './LanguageRadios.tsx';
import { messages } from './messages.ts';

const words = messages.preview;

interface ExercisePreviewProps {
  offered: OfferedExercise;
  draft: Draft;
  onClose: () => void;
}

/** One exercise as a student of this draft would get it. It holds a form, so keep it out of one. */
export function ExercisePreview({ offered, draft, onClose }: ExercisePreviewProps): JSX.Element {
  const { id, title, kind } = offered.entry;
  const [language, setLanguage] = useState(draft.language);
  const [student, setStudent] = useState(1);
  const loaded = useLazy(async () => {
    const [{ PreviewCard }, exercise, Widget] = await Promise.all([
      import('./PreviewCard.tsx'),
      offered.load(),
      loadWidget(kind),
    ]);
    return { PreviewCard, exercise, Widget };
  });

  function question(): JSX.Element {
    if (!loaded.value) return <LoadStatus lazy={loaded} what={words.theExercise} />;
    const { PreviewCard, ...parts } = loaded.value;
    const seed = `${draft.id} PREVIEW ${student}`;
    return (
      <PreviewCard
        key={seed + language}
        {...parts}
        {...{ draft, seed, language }}
        answers={offered.answers}
      />
    );
  }

  return (
    <Modal label={words.of(title)} class="exercise-preview" onClose={onClose}>
      {(close) => (
        <div class="column">
          <header class="row">
            <p>
              <strong>{factsOf(offered, true)}</strong>
              <small class="muted">{words.help}</small>
            </p>
            <button type="button" class="button" onClick={close}>
              {words.close}
            </button>
          </header>
          <div class="row">
            {draft.anyLanguage && !isOwnId(id) && (
              <LanguageRadios
                name="preview-language"
                label={words.language}
                value={language}
                onChange={setLanguage}
              />
            )}
            {!loaded.value?.exercise.hasOneVariant && (
              <button type="button" class="button small" onClick={() => setStudent(student + 1)}>
                {words.another}
              </button>
            )}
          </div>
          {question()}
        </div>
      )}
    </Modal>
  );
}
