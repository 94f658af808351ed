import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  ASSIGNMENT_LIMITS,
  type Assignment,
  readAssignment,
} from '../../../lib/classroom/assignment.ts';
import { OpenText } from '../../common/OpenText.tsx';
import {
  removeAssignment,
  saveAssignment,
  savedAssignments,
} from '../../progress/saved-assignments.ts';
import { messages } from './messages.ts';

const words = messages.saved;

export function SavedList({ onOpen }: { onOpen: (assignment: Assignment) => void }): JSX.Element {
  const [saved, setSaved] = useState(savedAssignments);
  const [removed, setRemoved] = useState<Assignment | null>(null);

  function change(assignment: Assignment, isKept: boolean): void {
    (isKept ? saveAssignment : removeAssignment)(assignment);
    setRemoved(isKept ? null : assignment);
    setSaved(savedAssignments());
  }

  return (
    <section class="column saved-assignments">
      <h2>{words.title}</h2>
      {saved.length === 0 ? (
        <p class="muted">{words.none}</p>
      ) : (
        <ul class="picker">
          {saved.map((assignment) => (
            <li key={assignment.id} class="picker-lesson picker-row">
              <button type="button" class="button quiet" onClick={() => onOpen(assignment)}>
                {assignment.title}
              </button>
              <button
                type="button"
                class="button small quiet"
                aria-label={words.removeNamed(assignment.title)}
                onClick={() => change(assignment, false)}
              >
                {words.remove}
              </button>
            </li>
          ))}
        </ul>
      )}
      {removed && (
        <p class="row" role="status">
          {words.removed(removed.title)}
          <button
            type="button"
            class="button small"
            ref={(button) => button?.focus()}
            onClick={() => change(removed, true)}
          >
            {words.undo}
          </button>
        </p>
      )}
      <details>
        <summary>{words.open}</summary>
        <OpenText
          pasteLabel={words.paste}
          maxBytes={ASSIGNMENT_LIMITS.fileBytes}
          onText={(text) => onOpen(readAssignment(text))}
        />
      </details>
    </section>
  );
}
