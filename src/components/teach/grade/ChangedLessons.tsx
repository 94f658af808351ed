import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Assignment } from '../../../lib/classroom/assignment.ts';
import { siteUrl } from '../../../lib/common/site-url.ts';
import { saveAssignment, savedAssignment } from '../../progress/saved-assignments.ts';
import { ownMessages } from '../assign/own-messages.ts';
import { changedNotebook } from '../assign/stored-lessons.ts';
import { messages } from './messages.ts';

/** Says when a lesson's notebook is no longer what the marks come from. */
export function ChangedLessons({ assignment }: { assignment: Assignment }): JSX.Element | null {
  const [look, lookAgain] = useState({});
  useEffect(() => {
    const again = (): void => lookAgain({});
    const events = ['storage', 'pageshow'];
    for (const name of events) addEventListener(name, again);
    return () => {
      for (const name of events) removeEventListener(name, again);
    };
  }, []);
  const changed = useMemo(
    () => (assignment.own ?? []).filter((lesson) => changedNotebook(lesson)),
    [assignment, look],
  );
  if (changed.length === 0) return null;

  // A gradebook that came in a file may be the only place here that has its assignment.
  function keep(): void {
    if (!savedAssignment(assignment.id)) saveAssignment(assignment);
  }

  return (
    <p class="notice is-current no-print">
      {messages.gradebook.lessonsChanged(changed.map(({ title }) => title))}{' '}
      <a href={`${siteUrl('teach/')}#edit=${assignment.id}`} onClick={keep} onAuxClick={keep}>
        {ownMessages.alreadySet.update(assignment.title)}
      </a>
    </p>
  );
}
