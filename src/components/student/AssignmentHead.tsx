import type { ComponentChildren, JSX } from 'preact';
import type { Assignment } from '../../lib/classroom/assignment.ts';
import { daysLate, formatInstant, localZone } from '../../lib/classroom/due.ts';
import { messages } from './messages.ts';

interface AssignmentHeadProps {
  assignment: Assignment;
  children?: ComponentChildren;
}

export function AssignmentHead({ assignment, children }: AssignmentHeadProps): JSX.Element {
  const { title, note, due, mode, exercises } = assignment;
  const isOverdue = due !== null && daysLate(new Date().toISOString(), due.at) > 0;
  return (
    <header class="assignment-head">
      <h1>{title}</h1>
      <p class="row">
        <span class="badge">{messages.mode[mode]}</span>
        <span class="badge">{messages.exercises(exercises.length)}</span>
        {due && (
          <span class={`badge ${isOverdue ? 'is-illegal' : 'is-current'}`}>
            {(isOverdue ? messages.overdue : messages.due)(formatInstant(due.at, localZone()))}
          </span>
        )}
        {children}
      </p>
      {note && <p class="assignment-note">{note}</p>}
    </header>
  );
}
