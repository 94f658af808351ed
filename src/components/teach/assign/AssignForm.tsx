import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { assignmentOf, type Draft } from '../../../lib/classroom/assign/draft.ts';
import type { Outline } from '../../../lib/classroom/assign/outline.ts';
import {
  type Assignment,
  assignmentToFile,
  readAssignment,
} from '../../../lib/classroom/assignment.ts';
import { localZone } from '../../../lib/classroom/due.ts';
import { readPoints } from '../../../lib/classroom/points.ts';
import { InputError, messageOf } from '../../../lib/common/input-error.ts';
import { Details } from './Details.tsx';
import { EditEffects } from './EditEffects.tsx';
import { ExercisePreview } from './ExercisePreview.tsx';
import type { OfferedExercise } from './ExerciseRow.tsx';
import { LessonPicker } from './LessonPicker.tsx';
import { messages } from './messages.ts';
import { OwnPuzzles } from './OwnPuzzles.tsx';
import { ownMessages } from './own-messages.ts';
import { ReadySets } from './ReadySets.tsx';
import { useOwnLessons } from './use-own-lessons.ts';

export interface DraftProps {
  outline: Outline;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

interface AssignFormProps extends DraftProps {
  onFinish: (assignment: Assignment) => void;
  /** The latest edition, when a finished assignment is being edited. */
  editing?: Assignment;
  onCancel: () => void;
}

/** A browser gives half a date, or a number that is none, as an empty field. */
function refuseHalfTyped(form: HTMLFormElement): void {
  const field = [...form.querySelectorAll('input')].find(({ validity }) => validity.badInput);
  if (!field) return;
  field.focus();
  const label = field.ariaLabel ?? field.labels?.[0]?.firstChild?.textContent ?? '';
  throw new InputError(messages.details.halfTyped(label));
}

export function AssignForm({
  editing,
  onFinish,
  onCancel,
  ...parts
}: AssignFormProps): JSX.Element {
  const { outline, draft } = parts;
  const [refusal, setRefusal] = useState<{ of: Draft; message: string } | null>(null);
  const [previewed, setPreviewed] = useState<OfferedExercise | null>(null);
  const points = Object.values(draft.points).map((text) => readPoints(text) || 0);
  const words = messages.details;
  const own = useOwnLessons(draft, parts.onChange);

  function submit(event: JSX.TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    try {
      refuseHalfTyped(event.currentTarget);
      if (own.isPending()) throw new InputError(ownMessages.pending);
      const made = assignmentOf(draft, outline, localZone());
      // Lessons can make it too large to open again, which must be found now.
      onFinish(made.own ? readAssignment(assignmentToFile(made)) : made);
    } catch (error) {
      setRefusal({ of: draft, message: messageOf(error) });
    }
  }

  return (
    <>
      <form class="assign-form" noValidate onSubmit={submit}>
        <section class="column">
          <h2 id="assign-start" tabIndex={-1} data-step="1">
            {messages.work.title}
          </h2>
          <ReadySets {...parts} />
          <LessonPicker {...parts} own={own} onPreview={setPreviewed} />
          <OwnPuzzles {...parts} />
        </section>
        <section class="card column assign-details">
          <h2 data-step="2">{words.title}</h2>
          <Details {...parts} />
          <p role="status">
            <strong>
              {words.total(
                draft.lessons.length,
                points.length,
                points.reduce((a, b) => a + b, 0),
              )}
            </strong>
          </p>
          {editing && <EditEffects before={editing} draft={draft} outline={outline} />}
          {refusal?.of === draft && (
            <p class="notice is-illegal" role="alert">
              {refusal.message}
            </p>
          )}
          <div class="row">
            <button type="submit" class="button primary">
              {words.make}
            </button>
            {editing && (
              <button type="button" class="button quiet" onClick={onCancel}>
                {words.cancel}
              </button>
            )}
          </div>
        </section>
      </form>
      {previewed && (
        <ExercisePreview offered={previewed} draft={draft} onClose={() => setPreviewed(null)} />
      )}
    </>
  );
}
