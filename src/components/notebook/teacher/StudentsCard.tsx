import { useMemo } from 'preact/hooks';
import type { Exercise } from '../../../lib/exercises/exercise.ts';
import { courseLanguageOf } from '../../../lib/problems/checking.ts';
import { forStudents } from '../../../lib/problems/copies.ts';
import { ownExercise } from '../../../lib/problems/exercise.ts';
import { type Item, modelAnswers, type OwnLesson, promptOf } from '../../../lib/problems/lesson.ts';
import { emptyProgress } from '../../../lib/progress/progress.ts';
import { LoadStatus } from '../../common/LoadStatus.tsx';
import { memoryStore } from '../../common/store.ts';
import { useLazy } from '../../common/use-lazy.ts';
import { ExerciseCard } from '../../exercises/ExerciseCard.tsx';
import type { ExerciseSession } from '../../exercises/session.ts';
import { loadWidget } from '../../exercises/widgets/widget.ts';
import { messages } from './messages.ts';

interface CardProps {
  readonly exercise: Exercise;
  readonly session: ExerciseSession;
}

function Card(props: CardProps) {
  const widget = useLazy(() => loadWidget(props.exercise.kind));
  if (!widget.value) return <LoadStatus lazy={widget} what={messages.preview.part} />;
  return <ExerciseCard key={props.session} {...props} Widget={widget.value} />;
}

/** The real card, on the students' copy. What is typed in it lasts until the task changes. */
export function StudentsCard({
  lesson,
  item,
}: {
  readonly lesson: OwnLesson;
  readonly item: Item;
}) {
  const { title, points: _points, promptParts: _parts, ...rest } = item;
  const task = JSON.stringify([rest, lesson.language]);
  const answers = modelAnswers(lesson);
  const session = useMemo((): ExerciseSession => {
    const own = { seed: 'preview', language: courseLanguageOf(lesson.language) };
    return { store: memoryStore(emptyProgress), assigned: { own, graded: false, onAttempt() {} } };
  }, [task]);
  return useMemo(() => {
    const given = ownExercise(forStudents(lesson), item.name);
    // The teacher need not answer the earlier problems to try one that builds on them.
    const exercise: Exercise = { ...given, variant: (key) => given.variant({ ...key, answers }) };
    return <Card key={exercise.kind} {...{ exercise, session }} />;
  }, [session, title, promptOf(lesson, item), JSON.stringify(answers)]);
}
