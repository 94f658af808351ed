import type { JSX } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import { languagesOf } from '../../lib/classroom/assignment.ts';
import { canLoad } from '../../lib/classroom/can-load.ts';
import { settingsKey } from '../../lib/classroom/editions.ts';
import { type HandIn, recordOf } from '../../lib/classroom/hand-in.ts';
import {
  variantKeyToShow,
  withLanguageShown,
  withVerdict,
} from '../../lib/classroom/in-progress/answering.ts';
import type { AssignmentProgress } from '../../lib/classroom/in-progress/progress.ts';
import { loadAssigned } from '../../lib/classroom/own-material.ts';
import { type Exercise, runsLearnersCode } from '../../lib/exercises/exercise.ts';
import { type CourseLanguage, LANGUAGES } from '../../lib/languages/languages.ts';
import { emptyProgress } from '../../lib/progress/progress.ts';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { memoryStore } from '../common/store.ts';
import { useLazy } from '../common/use-lazy.ts';
import { ExerciseCard } from '../exercises/ExerciseCard.tsx';
import type { Assigned } from '../exercises/session.ts';
import { loadWidget, type Widget } from '../exercises/widgets/widget.ts';
import { exerciseStore } from './exercise-store.ts';
import { messages } from './messages.ts';
import type { AssignmentStore } from './stored-progress.ts';

interface QuestionProps {
  id: string;
  store: AssignmentStore;
  progress: AssignmentProgress;
  /** The student's choice, where the assignment leaves it to them. */
  language: CourseLanguage;
}

interface Loaded {
  exercise: Exercise;
  Widget: Widget;
}

async function load(handIn: HandIn, id: string): Promise<Loaded> {
  const exercise = await loadAssigned(handIn.assignment, id, handIn);
  return { exercise, Widget: await loadWidget(exercise.kind) };
}

function OwnExercise(props: QuestionProps & Loaded): JSX.Element {
  const { id, exercise, Widget, store, progress } = props;
  const { handIn } = progress;
  const { assignment } = handIn;
  const own = variantKeyToShow(handIn, exercise, props.language);
  const { language } = own;
  const spare = useMemo(() => memoryStore(emptyProgress), []);
  const cardStore = useMemo(
    () => exerciseStore(store, spare, exercise, own),
    [JSON.stringify(own)],
  );
  const assigned: Assigned = {
    own,
    graded: assignment.mode === 'graded',
    onAttempt: (answer, verdict) =>
      store.update((now) => withVerdict(now, exercise, { answer, language }, verdict, new Date())),
  };
  const { language: answeredIn = language } = recordOf(handIn, id) ?? {};
  const isTeachers = exercise.language !== undefined;
  const isLanguageSet = isTeachers || languagesOf(assignment).includes(language);
  const isPuzzleSet = isTeachers
    ? recordOf(handIn, id)?.edition === undefined
    : settingsKey({ language, custom: own.settings ?? {} }) === settingsKey(assignment);

  function showSetLanguage(event: JSX.TargetedEvent<HTMLButtonElement>): void {
    const key = { ...own, language: assignment.language, settings: assignment.custom };
    const starter = { answer: exercise.variant(key).starter, language: key.language };
    // The button leaves with its notice, and would drop the focus.
    event.currentTarget.closest('.workspace-question')?.querySelector('h2')?.focus();
    store.update((now) => withLanguageShown(now, exercise, starter, new Date()));
  }

  return (
    <>
      {!(isLanguageSet && isPuzzleSet) && (
        <div class="notice is-waiting row workspace-spread">
          <span>{messages.earlierEdition}</span>
          {!isLanguageSet && runsLearnersCode(exercise.kind) && (
            <button type="button" class="button small" onClick={showSetLanguage}>
              {messages.answerIn(LANGUAGES[assignment.language].name)}
            </button>
          )}
        </div>
      )}
      {!isTeachers && runsLearnersCode(exercise.kind) && answeredIn !== language && (
        <p class="notice is-waiting">{messages.answeredIn(LANGUAGES[answeredIn].name)}</p>
      )}
      <ExerciseCard exercise={exercise} Widget={Widget} session={{ store: cardStore, assigned }} />
    </>
  );
}

/** The student's own variant of one exercise, with each answer kept in their store. */
export function Question(props: QuestionProps): JSX.Element {
  const { handIn } = props.progress;
  const isKnown = canLoad(handIn.assignment, props.id);
  const loaded = useLazy(() => load(handIn, props.id), isKnown);
  // A teacher's exercise comes from a link, and one that is unsound must not take the others with it.
  const [fault] = useErrorBoundary();
  if (fault) return <p class="notice is-illegal">{messages.damagedExercise}</p>;
  if (!isKnown) return <p class="notice is-illegal">{messages.unknownExercise(props.id)}</p>;
  if (!loaded.value) return <LoadStatus lazy={loaded} what={messages.theExercise} />;
  return <OwnExercise {...props} {...loaded.value} />;
}
