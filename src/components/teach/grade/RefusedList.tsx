import type { JSX } from 'preact';
import type { Gradebook } from '../../../lib/classroom/grading/gradebook.ts';
import { reasonText } from '../../../lib/common/reasons.ts';
import { LONGEST_LIST } from './Notices.tsx';

/** Files that were not taken in, each with its reason. */
export function RefusedList({ refused }: Pick<Gradebook, 'refused'>): JSX.Element {
  return (
    <ul class="grade-list is-stacked">
      {refused.slice(0, LONGEST_LIST).map(({ path, reason }, index) => (
        <li key={index}>
          <code>{path}</code> <span>{reasonText(reason)}</span>
        </li>
      ))}
    </ul>
  );
}
