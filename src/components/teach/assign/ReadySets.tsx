import type { JSX } from 'preact';
import { withSet } from '../../../lib/classroom/assign/draft.ts';
import { coreExercises, readySets } from '../../../lib/classroom/assign/ready-sets.ts';
import { isOwnId } from '../../../lib/problems/lesson.ts';
import type { DraftProps } from './AssignForm.tsx';
import { messages } from './messages.ts';

export function ReadySets({ outline, draft, onChange }: DraftProps): JSX.Element {
  const sets = readySets(outline);
  const chosen = Object.keys(draft.points).filter((id) => !isOwnId(id));
  return (
    <fieldset>
      <legend>{messages.work.sets}</legend>
      <div class="ready-sets">
        {sets.map((set) => {
          const exercises = set.lessons.flatMap(coreExercises);
          const isChosen =
            chosen.length === exercises.length && exercises.every(({ id }) => id in draft.points);
          return (
            <button
              key={set.title}
              type="button"
              aria-pressed={isChosen}
              onClick={() => onChange(withSet(draft, set, sets))}
            >
              <strong>{set.title}</strong>
              <span>{set.summary}</span>
              <small>{messages.work.setSize(exercises.length)}</small>
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
