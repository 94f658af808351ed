import type { JSX } from 'preact';
import { withDraft, workOn } from '../../lib/classroom/hand-in.ts';
import { type Sitting, withScoredAttempt } from '../../lib/classroom/sitting/sitting.ts';
import { ownVariantKey } from '../../lib/classroom/student.ts';
import { exerciseIds, loadExercise } from '../../lib/exercises/catalogue.ts';
import { LoadStatus } from '../common/LoadStatus.tsx';
import { useLazy } from '../common/use-lazy.ts';
import { AssignedExercise } from '../exercises/AssignedExercise.tsx';
import type { Desk } from './desk.ts';
import { messages } from './messages.ts';

interface QuestionProps {
  id: string;
  desk: Desk;
  sitting: Sitting;
}

/** The student's own variant of one exercise, with each answer kept at their desk. */
export function Question({ id, desk, sitting }: QuestionProps): JSX.Element {
  const isKnown = exerciseIds().includes(id);
  const exercise = useLazy(() => loadExercise(id), isKnown);
  if (!isKnown) return <p class="notice is-illegal">{messages.unknownExercise(id)}</p>;
  if (!exercise.value) return <LoadStatus lazy={exercise} what={messages.theExercise} />;
  const { assignment, student } = sitting.handIn;
  const work = workOn(sitting.handIn, id);
  return (
    <AssignedExercise
      exercise={exercise.value}
      own={ownVariantKey(assignment, student.id, id)}
      graded={assignment.mode === 'graded'}
      saved={work && { ...work, score: sitting.scores[id] }}
      onAttempt={(answer, { score }) =>
        desk.update((current) => withScoredAttempt(current, id, { answer, score }, new Date()))
      }
      onDraft={(draft) =>
        desk.update((current) => ({
          ...current,
          handIn: withDraft(current.handIn, id, draft, new Date()),
        }))
      }
    />
  );
}
