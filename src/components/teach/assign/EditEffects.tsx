import type { JSX } from 'preact';
import { assignmentOf, type Draft } from '../../../lib/classroom/assign/draft.ts';
import type { Outline } from '../../../lib/classroom/assign/outline.ts';
import type { Assignment } from '../../../lib/classroom/assignment.ts';
import { differenceSentence, differencesBetween } from '../../../lib/classroom/differences.ts';
import { localZone } from '../../../lib/classroom/due.ts';
import { messages } from './messages.ts';

const words = messages.edit;

interface Change {
  before: Assignment;
  after: Assignment;
}

/** Each difference between two editions, and what it means for students who have begun. */
export function Effects({ before, after }: Change): JSX.Element {
  return (
    <ul class="edit-effects">
      {differencesBetween(before, after).map((kind) => (
        <li key={kind}>
          <strong>{differenceSentence(kind, before, after)}</strong>{' '}
          {kind === 'mode' ? words.modeEffects[after.mode] : words.effects[kind]}
        </li>
      ))}
    </ul>
  );
}

function editionOf(draft: Draft, outline: Outline): Assignment | null {
  try {
    return assignmentOf(draft, outline, localZone());
  } catch {
    // The form says what is wrong when it is submitted.
    return null;
  }
}

export function EditEffects(props: {
  before: Assignment;
  draft: Draft;
  outline: Outline;
}): JSX.Element {
  const after = editionOf(props.draft, props.outline);
  return (
    <div class="notice is-waiting" role="status">
      <p>{words.editing}</p>
      {after && <Effects before={props.before} after={after} />}
    </div>
  );
}
