import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Assignment } from '../../../lib/classroom/assignment.ts';
import { assignmentsHolding } from '../../progress/saved-assignments.ts';
import { ownMessages } from './own-messages.ts';
import { changedNotebook } from './stored-lessons.ts';

interface Props {
  lessonId: string;
  onEdit: (assignment: Assignment) => void;
}

const words = ownMessages.alreadySet;

/** A teacher who has mended a lesson most likely wants the assignment that has it, and not a new one. */
export function AlreadySet({ lessonId, onEdit }: Props): JSX.Element | null {
  const holders = useMemo(() => assignmentsHolding(lessonId), [lessonId]);
  const notice = useRef<HTMLElement>(null);
  useEffect(() => notice.current?.focus(), [lessonId]);
  if (holders.length === 0) return null;
  const behind = holders.filter(({ own = [] }) =>
    own.some((lesson) => lesson.id === lessonId && changedNotebook(lesson)),
  );
  const titles = (some: Assignment[]): string[] => some.map(({ title }) => title);
  return (
    <section class="notice is-current column" aria-label={words.name} tabIndex={-1} ref={notice}>
      <p>
        <strong>{words.holders(titles(holders))}</strong>{' '}
        {behind.length > 0 && words.behind(titles(behind))}
      </p>
      <div class="row">
        {holders.map((one) => (
          <button key={one.id} type="button" class="button primary" onClick={() => onEdit(one)}>
            {words.update(one.title)}
          </button>
        ))}
      </div>
      <p>{words.orNew}</p>
    </section>
  );
}
