import type { ComponentChildren, JSX } from 'preact';
import type { Assignment } from '../../lib/classroom/assignment.ts';
import { formatInstant, isOverdue, localZone } from '../../lib/classroom/due.ts';
import { ClassNote } from './ClassNote.tsx';
import { LanguageChoice } from './LanguageChoice.tsx';
import { messages } from './messages.ts';

interface AssignmentHeadProps {
  assignment: Assignment;
  children?: ComponentChildren;
}

export function AssignmentHead({ assignment, children }: AssignmentHeadProps): JSX.Element {
  const { title, note, due, mode, exercises } = assignment;
  const isLate = isOverdue(due, new Date());
  return (
    <header class="assignment-head">
      <h1>{title}</h1>
      <p class="row">
        <span class="badge">{messages.mode[mode]}</span>
        <span class="badge">{messages.exercises(exercises.length)}</span>
        <LanguageChoice assignment={assignment} />
        {due && (
          <span class={`badge ${isLate ? 'is-illegal' : 'is-current'}`}>
            {(isLate ? messages.overdue : messages.due)(formatInstant(due.at, localZone()))}
          </span>
        )}
        {children}
      </p>
      <ClassNote note={note} />
    </header>
  );
}
