import type { JSX } from 'preact';
import type { Assignment } from '../../../lib/classroom/assignment.ts';
import { messages } from './messages.ts';

export function Facts({ assignment }: { readonly assignment: Assignment }): JSX.Element {
  return (
    <p>
      <strong>{assignment.title}</strong>
      <br />
      {messages.facts(assignment)}
    </p>
  );
}
